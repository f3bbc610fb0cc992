#pragma once

#include <filesystem>
#include <span>

#include "cli/command.hpp"
#include "platform/file_watch.hpp"
#include "settings/table.hpp"

namespace wallslide::cli {

/// The config file of a running game: it follows the user's saves, and takes the game's own.
class LiveConfig {
 public:
  /// By --config and --set.
  static Result<LiveConfig> open(const Arguments& arguments);

  /// The file's settings with --set on top, as last read or saved.
  [[nodiscard]] const Settings& stored() const { return stored_; }

  [[nodiscard]] bool changed(double seconds) { return watch_.changed(seconds); }
  /// Copies into `settings` those that were edited in the file, so that other changes stay. Returns what to tell.
  Result<std::string> reload(Settings& settings);

  /// The file in use, or the user's own if that one is installed or read-only. Empty if the user has no home.
  [[nodiscard]] const std::filesystem::path& tuning_file() const { return tuning_file_; }
  /// The same, but never the shipped file: a player's volume is no business of a checkout.
  [[nodiscard]] const std::filesystem::path& preference_file() const { return preference_file_; }
  /// Into one of those. Returns what to tell, if anything.
  Result<std::string> save(const std::filesystem::path& file, std::span<const settings::Setting* const> changed,
                           const Settings& settings);

 private:
  LiveConfig() = default;
  Status find_files();
  Status read();

  Arguments arguments_;
  platform::FileWatch watch_;
  Settings in_file_;
  Settings stored_;
  std::filesystem::path in_use_;
  std::filesystem::path tuning_file_;
  std::filesystem::path preference_file_;
};

}  // namespace wallslide::cli
