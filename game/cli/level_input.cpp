#include "cli/level_input.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/option_values.hpp"
#include "core/text.hpp"
#include "import/load.hpp"
#include "platform/folders.hpp"

namespace wallslide::cli {
namespace {

Result<std::optional<level::Cell>> cell_option(const Arguments& arguments, std::string_view name) {
  constexpr int kFarthest = 1'000'000;
  const auto text = arguments.text(name);
  if (!text) return std::optional<level::Cell>();
  const auto parts = core::split(*text, ',');
  const auto column = core::parse_integer(core::trimmed(parts.front()));
  const auto row = core::parse_integer(core::trimmed(parts.back()));
  const auto fits = [&](std::optional<std::int64_t> number) { return number >= -kFarthest && number <= kFarthest; };
  if (parts.size() != 2 || !fits(column) || !fits(row)) {
    return Error{fmt::format("{} must be COL,ROW, in whole numbers such as 3,1; found '{}'", name, *text)};
  }
  return std::optional(level::Cell{static_cast<int>(*column), static_cast<int>(*row)});
}

Result<std::optional<level::UpAxis>> up_option(const Arguments& arguments) {
  const auto text = arguments.text("--up");
  if (!text) return std::optional<level::UpAxis>();
  const std::string name = core::lower_case(text->substr(text->starts_with('-') || text->starts_with('+') ? 1 : 0));
  if (name != "x" && name != "y" && name != "z") {
    return Error{fmt::format("--up must be x, y, z, -x, -y or -z; found '{}'", *text)};
  }
  return std::optional(level::UpAxis{static_cast<level::Axis>(name[0] - 'x'), text->starts_with('-')});
}

Result<level::LoadOptions> load_options(const Arguments& arguments) {
  level::LoadOptions options{.format = arguments.text("--format").value_or(""),
                             .walls = arguments.text("--walls").value_or(""),
                             .layers = arguments.all("--layer"),
                             .invert = arguments.has("--invert")};
  if (arguments.has("--scale")) {
    WS_TRY(options.scale, number_option(arguments, "--scale", 1, {1e-6, 1e4}));
  }
  WS_TRY(options.up, up_option(arguments));
  WS_TRY(options.start, cell_option(arguments, "--start"));
  WS_TRY(options.exit, cell_option(arguments, "--exit"));
  return options;
}

}  // namespace

std::vector<OptionSpec> level_options() {
  return {{"--start", "COL,ROW", "Start in this cell, counted from 0 at the top left"},
          {"--exit", "COL,ROW", "Put the exit in this cell"},
          {"--format", "NAME", "Read the file as this format, whatever it looks like"},
          {"--walls", "SYMBOLS", "The symbols that are walls in a text grid, or the tiles in a Tiled map: 1,5-8"},
          {"--layer", "NAME", "A layer of a Tiled map that holds its walls", Need::repeated},
          {"--invert", "", "Swap walls and floor"},
          {"--scale", "METRES", "The size of a cell, or of one unit in a model"},
          {"--up", "AXIS", "The axis that points up in a model: x, y, z, -x, -y or -z"}};
}

Result<std::shared_ptr<const rules::Definitions>> game_definitions(std::span<const rules::DefinitionFile> added) {
  WS_TRY(const std::filesystem::path resources, platform::resource_folder());
  std::vector<rules::DefinitionFile> files;
  if (const auto own = platform::user_data_folder()) {
    WS_TRY(files, rules::definition_files(*own));
  }
  files.insert(files.end(), added.begin(), added.end());
  return rules::load_definitions(resources / "data", files);
}

Result<rules::GameLevel> read_level(const std::filesystem::path& path, const Arguments& arguments) {
  WS_TRY(level::LoadOptions options, load_options(arguments));
  Progress progress;
  options.on_progress = [&](std::string_view stage, double fraction) { progress.report(stage, fraction); };
  WS_TRY(const auto beside, rules::definition_files(path.parent_path()));
  WS_TRY(const auto definitions, game_definitions(beside));
  options.schema = rules::game_schema(*definitions);
  WS_TRY(Level level, importer::load_level(path, options));
  return rules::GameLevel{std::move(level), definitions};
}

void print_guesses(const std::filesystem::path& path, const Level& level) {
  if (level.format == "native" && level.guesses.empty()) return;
  std::string line = fmt::format("{}: read as {} (--format)", path.string(), level.format);
  if (level.grid) line += fmt::format(", {} x {} cells", level.grid->columns, level.grid->rows);
  for (const std::string& guess : level.guesses) line += "; " + guess;
  print_note(line);
}

void print_problems(const std::filesystem::path& path, const Level& level) {
  for (const level::Problem& problem : level.problems) {
    print_warning(core::describe({problem.message, path.string(), problem.line, problem.column}));
  }
}

}  // namespace wallslide::cli
