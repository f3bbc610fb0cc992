#include "cli/command.hpp"

#include <algorithm>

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

/// The name may hold an equals sign, or be one.
Result<level::RoleChoice> parse_role(const std::string& text) {
  const std::size_t sign = text.rfind('=');
  const std::string role = core::lower_case(text.substr(sign + 1));
  const auto known = std::ranges::find(level::kPartRoleNames, role);
  if (sign == 0 || sign == std::string::npos || known == level::kPartRoleNames.end())
    return must_be("NAME=wall, NAME=floor, NAME=start or NAME=exit", text);
  return level::RoleChoice{text.substr(0, sign), static_cast<level::PartRole>(known - level::kPartRoleNames.begin())};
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
      option("--level", "N", options.level, integer_in(1, 1'000'000),
             "Which level of a file that holds several, from 1"),
      option("--reading", "N", options.reading, integer_in(1, 1'000'000),
             "Which of the readings that 'check' lists, from 1"),
      option("--as", "NAME=ROLE", options.roles, Parser<level::RoleChoice>(parse_role),
             "Read a symbol, colour, tile or layer as wall, floor, start or exit"),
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
