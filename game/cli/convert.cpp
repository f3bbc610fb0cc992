#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/level_input.hpp"
#include "cli/settings_input.hpp"
#include "level/native_writer.hpp"
#include "rules/world.hpp"

namespace wallslide::cli {
namespace {

Result<ExitStatus> run_convert(const Arguments& arguments) {
  WS_TRY(const Settings settings, read_settings(arguments));
  WS_TRY(rules::GameLevel source, read_level(*arguments.level, arguments));
  Level& level = source.level;
  // A native level with no exit is for free walking, so an import must be given its marks now.
  if (level.needs_exit && !(level.start && level.exit)) level = rules::make_world(source, settings.sim).level;
  print_guesses(*arguments.level, level);
  print_problems(*arguments.level, level);
  const std::string output = *arguments.text("--output");
  WS_CHECK(level::save_level(level, output, rules::game_schema(*source.definitions)));
  print_note(fmt::format("Wrote a level of {} boxes to {}", level.boxes.size(), output));
  return ExitStatus::success;
}

}  // namespace

CliCommand convert_command() {
  return {.name = "convert",
          .summary = "Write any level as a native TOML file, to edit or to keep the options that it needs",
          .example = "wallslide convert drawing.png -o maze.toml",
          .level = Need::required,
          .options = {{"-o,--output", "FILE.toml", "The level file to write", Need::required}},
          .run = run_convert,
          .may_replace_level = true};
}

}  // namespace wallslide::cli
