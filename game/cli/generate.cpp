#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "app/console.hpp"
#include "cli/command.hpp"
#include "level/limits.hpp"
#include "level/native_writer.hpp"
#include "rules/maze_recipe.hpp"

namespace wallslide::cli {
namespace {

constexpr std::int64_t kMostLoops = 10'000'000;

struct GenerateOptions {
  rules::MazeRecipe recipe;
  Size size;
  bool thin = false;
  std::string output;
};

Result<level::MazeAlgorithm> parse_algorithm(const std::string& text) {
  const auto& names = level::kMazeAlgorithmNames;
  const auto index = std::ranges::find(names, text) - names.begin();
  if (index == std::ssize(names)) return must_be(fmt::format("one of {}", fmt::join(names, ", ")), text);
  return static_cast<level::MazeAlgorithm>(index);
}

void warn_if_short(std::ptrdiff_t placed, int wanted, std::string_view things) {
  if (placed < wanted)
    app::print_warning(fmt::format("the maze has room for only {} of the {} {}", placed, wanted, things));
}

Result<ExitStatus> run_generate(const Invocation& invocation, const GenerateOptions& options) {
  WS_CHECK(open_config(invocation));
  rules::MazeRecipe recipe = options.recipe;
  recipe.columns = options.size.width;
  recipe.rows = options.size.height;
  recipe.style = options.thin ? level::WallStyle::thin : level::WallStyle::thick;
  if (const auto cells = std::int64_t{recipe.columns} * recipe.rows * recipe.storeys;
      recipe.storeys > 1 && cells > rules::kMaxStackedCells)
    return Error{
        fmt::format("the storeys would have {} cells in all; the limit is {}", cells, rules::kMaxStackedCells)};
  WS_TRY(const auto definitions, app::game_definitions());
  if (const auto themes = definitions->names_in("themes");
      !recipe.theme.empty() && std::ranges::count(themes, recipe.theme) == 0)
    return Error{fmt::format("--theme must be one of {}; found '{}'", fmt::join(themes, ", "), recipe.theme)};
  const Level level = rules::generate_maze(recipe, *definitions);
  const std::string& output = options.output;
  WS_CHECK(level::save_level(level, output, rules::game_schema(*definitions)));
  warn_if_short(std::ranges::count(level.entities, "monster", &level::Entity::kind), recipe.monsters, "monsters");
  warn_if_short(std::ranges::count(level.entities, "key", &level::Entity::kind), recipe.keys, "keys");
  app::print_note(fmt::format("Wrote a maze of {} x {} cells to {}", recipe.columns, recipe.rows, output));
  return ExitStatus::success;
}

}  // namespace

CliCommand generate_command() {
  const auto options = std::make_shared<GenerateOptions>();
  rules::MazeRecipe& recipe = options->recipe;
  return {
      .name = "generate",
      .summary = "Write a random maze; the same seed gives the same maze on every machine",
      .example = "wallslide generate --size 21x21 --seed 7 --rooms 3 --monsters 6 --keys 2 -o maze.toml",
      .options =
          {option("--size", "WxH", options->size, size_in(level::kMinMazeSide, level::kMaxGridSide),
                  "Columns and rows, walls included")
               .with(Need::required),
           seed_option(recipe.seed, "Picks the maze; 1 if left out"),
           flag("--thin", options->thin, "Put thin walls between the cells, so that every cell is floor"),
           option("--algorithm", "NAME", recipe.algorithm, Parser<level::MazeAlgorithm>(parse_algorithm),
                  "backtracker (winding), prim (many dead ends), division (long walls) or sidewinder (long runs)"),
           option("--storeys", "N", recipe.storeys, integer_in(1, rules::kMaxMazeStoreys),
                  "Stack N mazes, with a lift from each to the next"),
           option("--loops", "N", recipe.loops, integer_in(0, kMostLoops),
                  "Knock through N walls, so that there is more than one way"),
           option("--rooms", "N", recipe.rooms, integer_in(0, rules::kMaxMazeRooms), "Open up to N halls, with doors"),
           option("--monsters", "N", recipe.monsters, integer_in(0, rules::kMaxMonsters),
                  "Place N monsters, and health to go with them"),
           option("--keys", "N", recipe.keys, integer_in(0, rules::kMaxMazeKeys),
                  "Lock the way to the exit with up to 3 doors, and hide their keys"),
           option("--theme", "NAME", recipe.theme, any_text(), "The look: dungeon, garden, base or one of your own"),
           output_option("FILE.toml", options->output, "The level file to write")},
      .run = run_with(options, run_generate)};
}

}  // namespace wallslide::cli
