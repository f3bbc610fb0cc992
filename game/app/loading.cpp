#include "app/loading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "app/console.hpp"
#include "core/files.hpp"
#include "import/load.hpp"
#include "platform/folders.hpp"
#include "rules/maze_recipe.hpp"
#include "settings/config_file.hpp"

namespace wallslide::app {
namespace {

namespace fs = std::filesystem;
using settings::Source;

Status add_file(settings::Config& config, Source source, const fs::path& path) {
  constexpr std::uintmax_t kMaxConfigBytes = 1 << 20;
  WS_TRY(const std::string bytes, core::read_file(path, kMaxConfigBytes));
  WS_TRY(settings::Layer layer, settings::parse_layer(bytes, path.string()));
  layer.source = source;
  config.put(std::move(layer));
  return {};
}

Result<settings::Layer> level_layer(const Level& level, const fs::path& file) {
  settings::Layer layer{Source::level, file.string()};
  for (const auto& [key, value, place] : level.settings) {
    Status status = settings::assign(layer, key, value);
    if (status && layer.keys.back() > &settings::rule_settings().back())
      status =
          Error{key + " is the player's own; a level may set only [collision], [player], [simulation] and [monsters]"};
    if (!status) return Error{status.error().message, file.string(), place.line, place.column};
  }
  return layer;
}

/// The same for every player. Later ones are larger and more dangerous.
Level endless_maze(int number, const rules::Definitions& definitions) {
  const int side = std::min(11 + 2 * number, 45);
  const int cells = side * side;
  Level level = rules::generate_maze({.columns = side,
                                      .rows = side,
                                      .seed = static_cast<std::uint64_t>(number),
                                      .loops = cells / 60,
                                      .rooms = cells / 130,
                                      .monsters = std::min(1 + 2 * number, cells / 25),
                                      .keys = std::min((number + 1) / 2, 3),
                                      .theme = std::array{"dungeon", "garden", "base"}[number % 3]},
                                     definitions);
  level.name = fmt::format("Maze {}", number);
  return level;
}

/// Folders beside a level may belong to another program, so what is wrong in them stops only a level that fails
/// without.
Result<rules::GameLevel> read_level_file(const LevelRequest& request) {
  const auto all = definitions_with_neighbours(request);
  WS_TRY(const auto definitions, all ? all : game_definitions(request.definitions));
  level::LoadOptions options = request.options;
  options.schema = rules::game_schema(*definitions);
  Result<Level> level = importer::load_level(request.file, options);
  if (!level) return all ? level.error() : all.error();
  if (!all) {
    level->side_files.emplace_back(all.error().file);
    level->problems.push_back(
        {.code = "bad-definition",
         .message = "the definitions beside the level are not used: " + core::describe(all.error())});
  }
  return rules::GameLevel{*std::move(level), definitions};
}

}  // namespace

fs::path user_config_path() {
  const std::optional<fs::path> folder = platform::user_config_folder();
  return folder ? *folder / "config.toml" : fs::path();
}

Result<settings::Config> read_config(const ConfigRequest& request) {
  settings::Config config;
  std::error_code ignored;
  if (request.file) {
    WS_CHECK(add_file(config, Source::named, *request.file));
  } else {
    WS_TRY(const fs::path resources, platform::resource_folder());
    WS_CHECK(add_file(config, Source::shipped, weakly_canonical(resources / "data/config.toml", ignored)));
    if (exists(user_config_path(), ignored)) WS_CHECK(add_file(config, Source::user, user_config_path()));
  }
  settings::Layer typed{Source::command_line, "--set"};
  for (const std::string& assignment : request.assignments) WS_CHECK(settings::apply_assignment(typed, assignment));
  config.put(std::move(typed));
  return config;
}

fs::path find_level(const std::string& name) {
  std::error_code ignored;
  const Result<fs::path> resources = platform::resource_folder();
  if (name.empty() || fs::exists(name, ignored) || !resources) return name;
  const fs::path shipped = *resources / "data/levels";
  for (const fs::path& folder : {platform::user_levels_folder().value_or(shipped), shipped}) {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
      const std::string stem = entry.path().stem().string();
      const std::string unnumbered = stem.substr(std::min(stem.find_first_not_of("0123456789-"), stem.size()));
      if (name == entry.path().filename() || name == stem || name == unnumbered) return entry.path();
    }
  }
  return name;
}

Result<std::shared_ptr<const rules::Definitions>> game_definitions(std::span<const rules::DefinitionFile> added) {
  WS_TRY(const fs::path resources, platform::resource_folder());
  std::vector<rules::DefinitionFile> files;
  if (const auto own = platform::user_data_folder()) {
    WS_TRY(files, rules::definition_files(*own));
  }
  files.insert(files.end(), added.begin(), added.end());
  std::error_code ignored;
  return rules::load_definitions(weakly_canonical(resources / "data", ignored), files);
}

Result<std::shared_ptr<const rules::Definitions>> definitions_with_neighbours(const LevelRequest& request) {
  WS_TRY(std::vector<rules::DefinitionFile> files, rules::definition_files(request.file.parent_path()));
  files.insert(files.end(), request.definitions.begin(), request.definitions.end());
  return game_definitions(files);
}

Result<rules::GameLevel> read_level(const LevelRequest& request) {
  rules::GameLevel source;
  if (request.maze > 0) {
    WS_TRY(source.definitions, game_definitions());
    source.level = endless_maze(request.maze, *source.definitions);
  } else {
    WS_TRY(source, read_level_file(request));
  }
  if (!request.theme.empty()) source.level.look.theme = request.theme;
  return source;
}

Result<LoadedLevel> make_playable(rules::GameLevel source, const fs::path& file, settings::Config config) {
  WS_TRY(settings::Layer own, level_layer(source.level, file));
  config.put(own);
  return LoadedLevel{rules::make_world(std::move(source), config.resolved().sim), std::move(own)};
}

Result<LoadedLevel> load_level(const LevelRequest& request, settings::Config config) {
  WS_TRY(rules::GameLevel source, read_level(request));
  request.options.progress("Finding the ways", 0.9);
  return make_playable(std::move(source), request.file, std::move(config));
}

std::string level_settings_note(const settings::Config& config) {
  std::vector<std::string> parts;
  for (const settings::Setting& setting : settings::rule_settings()) {
    if (const settings::Layer* winner = config.winner(setting); winner != nullptr && winner->source == Source::level)
      parts.push_back(fmt::format("{} = {}", setting.key, settings::value_text(setting, winner->values)));
  }
  return parts.empty() ? "" : fmt::format("This level sets {}", fmt::join(parts, ", "));
}

void print_guesses(const fs::path& path, const Level& level) {
  if (path.empty() || (level.format == "native" && level.guesses.empty())) return;
  std::string line = fmt::format("{}: read as {} (--format)", path.string(), level.format);
  if (level.grid) line += fmt::format(", {} x {} cells", level.grid->columns, level.grid->rows);
  for (const std::string& guess : level.guesses) line += "; " + guess;
  print_note(line);
}

void print_problems(const fs::path& path, const Level& level) {
  for (const level::Problem& problem : level.problems)
    print_warning(core::describe({problem.message, path.string(), problem.line, problem.column}));
}

}  // namespace wallslide::app
