#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/level_input.hpp"
#include "cli/option_values.hpp"
#include "cli/settings_input.hpp"
#include "level/limits.hpp"
#include "level/native_writer.hpp"
#include "rules/maze_recipe.hpp"

namespace wallslide::cli {
namespace {

Result<int> count_option(const Arguments& arguments, std::string_view name, std::size_t most) {
  WS_TRY(const std::int64_t count, integer_option(arguments, name, 0, {0, static_cast<std::int64_t>(most)}));
  return static_cast<int>(count);
}

Result<std::string> theme_option(const Arguments& arguments) {
  const std::optional<std::string> name = arguments.text("--theme");
  WS_TRY(const auto definitions, game_definitions());
  const std::vector<std::string> names = definitions->names_in("themes");
  if (!name || std::ranges::count(names, *name) > 0) return name.value_or("");
  return Error{fmt::format("--theme must be one of {}; found '{}'", fmt::join(names, ", "), *name)};
}

Result<rules::MazeRecipe> read_recipe(const Arguments& arguments) {
  constexpr std::size_t kMostLoops = 10'000'000;
  WS_TRY(const Size size, size_option(arguments, "--size", {}, {level::kMinMazeSide, level::kMaxGridSide}));
  rules::MazeRecipe recipe{.columns = size.width, .rows = size.height};
  if (arguments.has("--thin")) recipe.style = level::WallStyle::thin;
  WS_TRY(recipe.seed, seed_option(arguments));
  WS_TRY(recipe.loops, count_option(arguments, "--loops", kMostLoops));
  WS_TRY(recipe.rooms, count_option(arguments, "--rooms", rules::kMaxMazeRooms));
  WS_TRY(recipe.monsters, count_option(arguments, "--monsters", rules::kMaxMonsters));
  WS_TRY(recipe.keys, count_option(arguments, "--keys", rules::kMaxMazeKeys));
  WS_TRY(recipe.theme, theme_option(arguments));
  return recipe;
}

void warn_if_short(std::ptrdiff_t placed, int wanted, std::string_view things) {
  if (placed < wanted) print_warning(fmt::format("the maze has room for only {} of the {} {}", placed, wanted, things));
}

Result<ExitStatus> run_generate(const Arguments& arguments) {
  WS_CHECK(read_settings(arguments));
  WS_TRY(const rules::MazeRecipe recipe, read_recipe(arguments));
  WS_TRY(const auto definitions, game_definitions());
  const Level level = rules::generate_maze(recipe, *definitions);
  const std::string output = *arguments.text("--output");
  WS_CHECK(level::save_level(level, output, rules::game_schema(*definitions)));
  warn_if_short(std::ranges::count(level.entities, "monster", &level::Entity::kind), recipe.monsters, "monsters");
  warn_if_short(std::ranges::count(level.entities, "key", &level::Entity::kind), recipe.keys, "keys");
  print_note(fmt::format("Wrote a maze of {} x {} cells to {}", recipe.columns, recipe.rows, output));
  return ExitStatus::success;
}

}  // namespace

CliCommand generate_command() {
  return {.name = "generate",
          .summary = "Write a random maze; the same seed gives the same maze on every machine",
          .example = "wallslide generate --size 21x21 --seed 7 --rooms 3 --monsters 6 --keys 2 -o maze.toml",
          .options = {{"--size", "WxH", "Columns and rows, walls included", Need::required},
                      {"--seed", "N", "Picks the maze; 1 if left out"},
                      {"--thin", "", "Put thin walls between the cells, so that every cell is floor"},
                      {"--loops", "N", "Knock through N walls, so that there is more than one way"},
                      {"--rooms", "N", "Open up to N halls, with doors"},
                      {"--monsters", "N", "Place N monsters, and health to go with them"},
                      {"--keys", "N", "Lock the way to the exit with up to 3 doors, and hide their keys"},
                      {"--theme", "NAME", "The look: dungeon, garden or base"},
                      {"-o,--output", "FILE.toml", "The level file to write", Need::required}},
          .run = run_generate};
}

}  // namespace wallslide::cli
