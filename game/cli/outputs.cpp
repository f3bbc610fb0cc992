#include "cli/outputs.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace wallslide::cli {
namespace fs = std::filesystem;
namespace {

/// Neither need exist. A device such as /dev/null can serve twice.
bool is_same_file(const fs::path& first, const fs::path& second) {
  std::error_code ignored;
  if (fs::exists(first, ignored)) return fs::is_regular_file(first, ignored) && fs::equivalent(first, second, ignored);
  return fs::absolute(first, ignored).lexically_normal() == fs::absolute(second, ignored).lexically_normal();
}

}  // namespace

Status check_outputs(const CliCommand& command, const Arguments& arguments) {
  std::vector<std::pair<std::string_view, std::optional<std::string>>> taken{
      {"LEVEL", command.may_replace_level ? std::nullopt : arguments.level},
      {"--config", arguments.text("--config")},
      {"--replay", arguments.text("--replay")}};
  for (const std::string_view output : {"--output", "--map", "--plot", "--record", "--trace"}) {
    const std::optional<std::string> file = arguments.text(output);
    for (const auto& [name, other] : taken) {
      if (file && other && is_same_file(*other, *file))
        return Error{fmt::format("{} would overwrite this file, which is also given as {}", output, name), *file};
    }
    taken.emplace_back(output, file);
  }
  return {};
}

}  // namespace wallslide::cli
