#include "cli/play/live_config.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/settings_input.hpp"
#include "core/disk.hpp"
#include "core/text.hpp"
#include "settings/config_edit.hpp"

namespace wallslide::cli {
namespace fs = std::filesystem;
namespace {

/// Root may write to anything, but a file that is marked read-only is meant to stay as it is.
bool is_read_only(const fs::path& file) {
  constexpr fs::perms kWriting = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  std::error_code ignored;
  return (fs::status(file, ignored).permissions() & kWriting) == fs::perms::none || !core::may_write(file) ||
         !core::may_write(file.parent_path());
}

}  // namespace

Result<LiveConfig> LiveConfig::open(const Arguments& arguments) {
  LiveConfig config;
  config.arguments_ = arguments;
  WS_TRY(const fs::path in_use, config_path(arguments));
  // The user may yet make a config of their own.
  config.watch_ = platform::FileWatch({in_use, arguments.has("--config") ? in_use : own_config_path()});
  WS_CHECK(config.read());
  return config;
}

Result<std::string> LiveConfig::reload(Settings& settings) {
  const Settings in_file = in_file_;
  WS_CHECK(read());
  std::vector<std::string> news;
  for (const settings::Setting* setting : settings::differing_settings(in_file, in_file_)) {
    const std::string value = settings::value_text(*setting, in_file_);
    const bool applies = value == settings::value_text(*setting, stored_);
    if (applies) settings::copy_value(*setting, in_file_, settings);
    news.push_back(fmt::format("{} {}", setting->key, applies ? "= " + value : "stays as --set has it"));
  }
  return fmt::format("{}", fmt::join(news, ", "));
}

Result<std::string> LiveConfig::save(const fs::path& file, std::span<const settings::Setting* const> changed,
                                     const Settings& settings) {
  if (file.empty()) return Error{"there is no home folder to keep a config in"};
  WS_TRY(const fs::path shipped, shipped_config_path());
  WS_CHECK(settings::save_settings(file, changed, settings, shipped));
  const fs::path before = in_use_;
  WS_CHECK(find_files());
  std::error_code ignored;
  const bool is_in_use = fs::equivalent(file, in_use_, ignored);
  for (const settings::Setting* setting : changed) {
    settings::copy_value(*setting, settings, stored_);
    if (is_in_use) settings::copy_value(*setting, settings, in_file_);
    std::erase_if(arguments_.options["--set"], [&](const std::string& assignment) {
      return core::trimmed(core::split(assignment, '=').front()) == setting->key;
    });
  }
  if (in_use_ != before) return "From now on, the settings are read from " + in_use_.string();
  return is_in_use ? "" : fmt::format("{} is read-only, so that went into {}", in_use_.string(), file.string());
}

Status LiveConfig::find_files() {
  WS_TRY(const fs::path shipped, shipped_config_path());
  WS_TRY(const fs::path named, config_path(arguments_));
  std::error_code ignored;
  in_use_ = fs::weakly_canonical(fs::absolute(named, ignored), ignored);
  const bool is_shipped = fs::equivalent(in_use_, shipped, ignored);
  const bool is_installed =
      is_shipped && !fs::is_symlink(shipped.parent_path(), ignored);  // A build links to its sources.
  tuning_file_ = is_installed || is_read_only(in_use_) ? own_config_path() : in_use_;
  preference_file_ = is_shipped && !arguments_.has("--config") ? own_config_path() : tuning_file_;
  return {};
}

/// It changes nothing unless all is well.
Status LiveConfig::read() {
  WS_TRY(const Settings in_file, read_config(arguments_));
  WS_TRY(const Settings stored, with_assignments(in_file, arguments_));
  WS_CHECK(find_files());
  in_file_ = in_file;
  stored_ = stored;
  return {};
}

}  // namespace wallslide::cli
