#pragma once

#include <map>
#include <memory>
#include <optional>

#include "app/campaign.hpp"
#include "app/input_source.hpp"
#include "app/live_config.hpp"
#include "replay/recorder.hpp"
#include "view/hud.hpp"
#include "view/prompts.hpp"
#include "view/soundscape.hpp"

namespace wallslide::app {

/// What can be wrong until it is mended, and is shown for so long.
enum class Fault { config, level, shaders, replay, recording };

/// What the parts of a running game share: the frame loop, the menus, hot reload and tuning.
struct Game {
  rules::Run& run;
  Settings settings = {};  // In force, saved or not.
  LiveConfig config = {};
  Campaign campaign = {};
  LevelRequest place = {};  // What the run is of.
  bool is_import = false;   // Its file is in somebody else's format, even while the editor shows it as a native level.
  std::unique_ptr<InputSource> source = std::make_unique<LiveSource>(run);
  const replay::Recorder* recorder = nullptr;
  std::optional<view::Soundscape> sounds = {};

  view::Hud hud = {};
  view::Prompts prompts = {};
  std::map<Fault, std::string> faults = {};

  /// A replay keeps the rules that it was recorded with.
  void apply(const Settings& changed);
  /// Adds `step` to a number, within its range, or turns a flag over.
  void step_setting(const settings::Setting& setting, double step);
  /// True if it went as expected, and nothing has been told.
  bool save(const std::filesystem::path& file, std::span<const settings::Setting* const> changed);

  /// Shows a message for a few seconds.
  void announce(const std::string& message);
  /// Shows it for longer, and prints it.
  void warn(const std::string& message);
  void set_fault(Fault kind, const Status& status);
  void play_sound(const char* file, double gain);
};

/// Puts the settings of a level that is about to be played in force, and fits its world to them.
void adopt_settings(Game& game, LoadedLevel& level);

}  // namespace wallslide::app
