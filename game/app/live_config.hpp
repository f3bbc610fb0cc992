#pragma once

#include <filesystem>
#include <span>

#include "app/loading.hpp"
#include "platform/file_watch.hpp"

namespace wallslide::app {

/// The layers of config in a running game: it follows the user's saves, and takes the game's own.
class LiveConfig {
 public:
  /// With no files: nothing is watched, and nothing can be saved.
  LiveConfig() = default;
  static Result<LiveConfig> open(const ConfigRequest& request);

  [[nodiscard]] const settings::Config& layers() const { return config_; }
  /// The settings as the layers have them, without what has been changed in the game and not saved.
  [[nodiscard]] Settings stored() const { return config_.resolved(); }

  // These two copy into `settings` only what they change, so that unsaved changes stay.
  void set_level(settings::Layer layer, Settings& settings);
  /// Returns what to tell.
  Result<std::string> reload(Settings& settings);
  [[nodiscard]] bool changed(double seconds) { return watch_.changed(seconds); }

  /// The file for the tuning panel: the last that is read, or the user's own if that is installed or read-only.
  [[nodiscard]] std::filesystem::path tuning_file() const;
  /// The file for the menu, which is never the shipped one: a player's volume is no business of a checkout.
  [[nodiscard]] std::filesystem::path preference_file() const;
  /// Writes only the changed keys into one of those. Returns what to tell, if anything.
  Result<std::string> save(const std::filesystem::path& file, std::span<const settings::Setting* const> changed,
                           const Settings& settings);

 private:
  [[nodiscard]] const settings::Layer* last_file() const;
  Status read_files();

  ConfigRequest request_;
  settings::Config config_;
  platform::FileWatch watch_;
};

}  // namespace wallslide::app
