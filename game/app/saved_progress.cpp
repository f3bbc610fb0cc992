#include "app/saved_progress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/console.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "core/toml_text.hpp"

namespace wallslide::app {
namespace {
namespace fs = std::filesystem;

constexpr double kLongestTime = 1e9;  // Seconds.

Status read_times(const toml::node& node, const std::string& campaign, const std::string& file,
                  SavedProgress& progress) {
  if (!node.is_table()) return core::error_at(node.source(), file, "best_times must be a table");
  for (const auto& [level, time] : *node.as_table()) {
    const double seconds = core::toml_number(time).value_or(-1);
    if (seconds < 0 || seconds > kLongestTime) {
      return core::error_at(time.source(), file,
                            "a time must be a number of seconds; found " + core::describe_value(time));
    }
    progress.best_times.emplace(std::pair(campaign, level.str()), seconds);
  }
  return {};
}

Result<SavedProgress> progress_from(const toml::table& table, const std::string& file) {
  if (table["format"].value_exact<std::int64_t>() < 1) {
    return Error{fmt::format("it should begin with 'format = {}'", kProgressFormat), file, 1};
  }
  SavedProgress progress;
  for (const auto& [key, node] : table) {
    if (key == "best_times") {
      WS_CHECK(read_times(node, "", file, progress));
    } else if (key == "campaigns" && node.is_table()) {
      for (const auto& [folder, times] : *node.as_table())
        WS_CHECK(read_times(times, std::string(folder.str()), file, progress));
    } else if (key == "recent" && node.is_array()) {
      for (const toml::node& level : *node.as_array()) progress.recent.emplace_back(level.value_or(""));
    } else if (key == "mazes") {
      const std::int64_t count = node.value_exact<std::int64_t>().value_or(-1);
      if (count < 0 || count > kMostMazes) {
        return core::error_at(node.source(), file, "mazes must be a count; found " + core::describe_value(node));
      }
      progress.mazes = static_cast<int>(count);
    } else if (key != "format") {
      return core::error_at(key.source(), file, fmt::format("unknown key '{}'", key.str()));
    }
  }
  return progress;
}

/// Renames the file to a name that is free, and adds that to the Error.
Error set_aside(const fs::path& file, Error damage) {
  std::error_code code;
  fs::path aside = file.string() + ".damaged";
  for (int count = 2; exists(symlink_status(aside, code)); ++count) {
    aside = fmt::format("{}.damaged-{}", file.string(), count);
  }
  fs::rename(file, aside, code);
  damage.message += code ? "; it cannot be set aside: " + code.message()
                         : "; the damaged file is kept as " + aside.filename().string();
  return damage;
}

}  // namespace

std::optional<double> SavedProgress::best_time(const std::string& campaign, const std::string& level) const {
  const auto found = best_times.find({campaign, level});
  return found == best_times.end() ? std::nullopt : std::optional(found->second);
}

void SavedProgress::merge(const SavedProgress& other) {
  constexpr std::size_t kMostRecent = 8;
  for (const std::string& file : other.recent) {
    if (recent.size() < kMostRecent && std::ranges::count(recent, file) == 0) recent.push_back(file);
  }
  mazes = std::max(mazes, other.mazes);
  for (const auto& [level, seconds] : other.best_times) {
    double& best = best_times.try_emplace(level, seconds).first->second;
    best = std::min(best, seconds);
  }
}

Result<SavedProgress> read_progress(const fs::path& file) {
  std::error_code code;
  if (!exists(file, code) && !code) return SavedProgress{};
  WS_TRY(const std::string bytes, core::read_file(file));
  const Result<toml::table> table = core::parse_toml(core::decode_text(bytes), file.string());
  if (!table) return set_aside(file, table.error());
  if (const std::int64_t format = (*table)["format"].value_exact<std::int64_t>().value_or(0);
      format > kProgressFormat) {
    return Error{fmt::format("this program reads progress formats up to {}; found {}, so the file is left as it is",
                             kProgressFormat, format),
                 file.string()};
  }
  Result<SavedProgress> progress = progress_from(*table, file.string());
  if (!progress) return set_aside(file, progress.error());
  return progress;
}

Status save_progress(const fs::path& file, SavedProgress& progress) {
  std::error_code code;
  if (const Result<SavedProgress> stored = read_progress(file)) {
    progress.merge(*stored);
  } else if (exists(file, code) || code) {
    return stored.error();
  } else {
    print_warning(core::describe(stored.error()));
  }
  std::string text = fmt::format("format = {}\nmazes = {}\nrecent = [\n", kProgressFormat, progress.mazes);
  for (const std::string& level : progress.recent) text += fmt::format("  {},\n", core::toml_string(level));
  text += "]\n\n[best_times]\n";
  std::string section;
  for (const auto& [key, seconds] : progress.best_times) {
    if (std::exchange(section, key.first) != key.first)
      text += fmt::format("\n[campaigns.{}]\n", core::toml_string(section));
    text += fmt::format("{} = {}\n", core::toml_string(key.second), seconds);
  }
  create_directories(file.parent_path(), code);  // Writing the file reports a failure.
  return core::write_file(file, text);
}

}  // namespace wallslide::app
