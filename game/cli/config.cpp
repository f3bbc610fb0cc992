#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/settings_input.hpp"
#include "settings/config_file.hpp"
#include "settings/reference.hpp"

namespace wallslide::cli {
namespace {

Result<ExitStatus> run_config(const Arguments& arguments) {
  if (arguments.has("--reference")) {
    fmt::print("{}", settings::settings_reference());
    return ExitStatus::success;
  }
  WS_TRY(const auto path, config_path(arguments));
  WS_TRY(const Settings settings, read_settings(arguments));
  std::error_code ignored;
  print_note("The config file in use is " + weakly_canonical(path, ignored).string());
  fmt::print("{}", settings::format_config(settings));
  return ExitStatus::success;
}

}  // namespace

CliCommand config_command() {
  return {.name = "config",
          .summary = "Print the settings in force, as commented TOML",
          .example = "wallslide config --set collision.push_factor=0.2 > mine.toml",
          .options = {{"--reference", "", "Describe every setting instead, as Markdown"}},
          .run = run_config};
}

}  // namespace wallslide::cli
