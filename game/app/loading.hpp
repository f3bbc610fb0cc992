#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "level/load_options.hpp"
#include "rules/world.hpp"
#include "settings/layers.hpp"

// From files to a world and its settings, for the game and for every command.
namespace wallslide::app {

/// --config and --set.
struct ConfigRequest {
  std::optional<std::string> file = {};
  std::vector<std::string> assignments = {};
};

/// Where the user's own config is, or would be. Empty if the user has no home.
[[nodiscard]] std::filesystem::path user_config_path();

/// Every layer but a level's.
Result<settings::Config> read_config(const ConfigRequest& request);

/// Something to play: a level file, or a maze of the endless mode.
struct LevelRequest {
  std::filesystem::path file = {};
  int maze = 0;  // From 1, if there is no file.
  level::LoadOptions options = {};
  std::string theme = {};                               // In place of the level's.
  std::vector<rules::DefinitionFile> definitions = {};  // Over all others, as a recording's are.
};

/// The file that a name stands for: itself if it exists, or else a level of the user's or a shipped one, with or
/// without its number and ending.
[[nodiscard]] std::filesystem::path find_level(const std::string& name);

/// The shipped definitions, the user's, and then `added`.
Result<std::shared_ptr<const rules::Definitions>> game_definitions(std::span<const rules::DefinitionFile> added = {});

/// Those, with the ones beside the level's file and the request's own.
Result<std::shared_ptr<const rules::Definitions>> definitions_with_neighbours(const LevelRequest& request);

Result<rules::GameLevel> read_level(const LevelRequest& request);

struct LoadedLevel {
  rules::World world;
  settings::Layer settings;  // The level's own.
};

/// The world is made for the settings of `config`, with the level's own among them.
Result<LoadedLevel> make_playable(rules::GameLevel source, const std::filesystem::path& file, settings::Config config);
/// The same, read from its file.
Result<LoadedLevel> load_level(const LevelRequest& request, settings::Config config);

/// Such as "This level sets collision.push_factor = 0.2"; empty if it changes nothing.
[[nodiscard]] std::string level_settings_note(const settings::Config& config);

/// Says on standard error, in one line, what was detected and guessed.
void print_guesses(const std::filesystem::path& path, const Level& level);
/// Lists the level's problems on standard error, as warnings.
void print_problems(const std::filesystem::path& path, const Level& level);

}  // namespace wallslide::app
