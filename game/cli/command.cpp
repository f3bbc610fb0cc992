#include "cli/command.hpp"

#include "app/console.hpp"
#include "core/text.hpp"

namespace wallslide::cli {
namespace {

Result<level::Cell> parse_cell(const std::string& text) {
  constexpr int kFarthestCell = 1'000'000;
  const auto parts = core::split(text, ',');
  const auto column = core::parse_integer(core::trimmed(parts.front()));
  const auto row = core::parse_integer(core::trimmed(parts.back()));
  if (parts.size() == 2 && std::min(column, row) >= -kFarthestCell && std::max(column, row) <= kFarthestCell)
    return level::Cell{static_cast<int>(*column), static_cast<int>(*row)};
  return must_be("COL,ROW, in whole numbers such as 3,1", text);
}

Result<level::UpAxis> parse_up(const std::string& text) {
  const std::string name = core::lower_case(text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0));
  if (name != "x" && name != "y" && name != "z") return must_be("x, y, z, -x, -y or -z", text);
  return level::UpAxis{static_cast<level::Axis>(name[0] - 'x'), text.starts_with('-')};
}

Result<OpenLevel> load_with_progress(app::LevelRequest request, settings::Config config) {
  app::Progress progress;
  request.options.on_progress = [&](std::string_view stage, double fraction) { progress.report(stage, fraction); };
  WS_TRY(app::LoadedLevel loaded, app::load_level(request, config));
  config.put(std::move(loaded.settings));
  app::print_guesses(request.file, loaded.world.level);
  if (const std::string note = app::level_settings_note(config); !note.empty()) app::print_note(note);
  return OpenLevel{std::move(loaded.world), std::move(config)};
}

}  // namespace

std::vector<Option> level_options(level::LoadOptions& options) {
  const Parser<level::Cell> cell = parse_cell;
  return {
      option("--start", "COL,ROW", options.start, cell, "Start in this cell, counted from 0 at the top left"),
      option("--exit", "COL,ROW", options.exit, cell, "Put the exit in this cell"),
      option("--format", "NAME", options.format, any_text(), "Read the file as this format, whatever it looks like"),
      option("--walls", "SYMBOLS", options.walls, any_text(),
             "The symbols that are walls in a text grid, or the tiles in a Tiled map: 1,5-8"),
      option("--layer", "NAME", options.layers, any_text(), "A layer of a Tiled map that holds its walls"),
      flag("--invert", options.invert, "Swap walls and floor"),
      option("--scale", "METRES", options.scale, number_in(1e-6, 1e4), "The size of a cell, or of one unit in a model"),
      option("--up", "AXIS", options.up, Parser<level::UpAxis>(parse_up),
             "The axis that points up in a model: x, y, z, -x, -y or -z")};
}

Result<settings::Config> open_config(const Invocation& invocation) {
  WS_TRY(settings::Config config, app::read_config(invocation.config));
  for (const std::string& note : settings::overridden_edits(config)) app::print_warning(note);
  return config;
}

Result<OpenLevel> open_level(const Invocation& invocation) {
  WS_TRY(settings::Config config, open_config(invocation));
  return load_with_progress(invocation.level, std::move(config));
}

Result<OpenLevel> open_level(const app::LevelRequest& request, settings::Config config) {
  WS_TRY(OpenLevel opened, load_with_progress(request, std::move(config)));
  app::print_problems(request.file, opened.world.level);
  return opened;
}

}  // namespace wallslide::cli
