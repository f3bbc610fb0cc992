#include <fmt/format.h>

#include "app/console.hpp"
#include "cli/command.hpp"
#include "level/native_writer.hpp"
#include "rules/world.hpp"

namespace wallslide::cli {
namespace {

Result<ExitStatus> run_convert(const Invocation& invocation, const std::string& output) {
  WS_TRY(const settings::Config config, open_config(invocation));
  WS_TRY(rules::GameLevel source, app::read_level(invocation.level));
  Level& level = source.level;
  // A native level with no exit is for free walking, so an import must be given its marks now.
  if (level.needs_exit && !(level.start && level.exit)) level = rules::make_world(source, config.resolved().sim).level;
  app::print_guesses(invocation.level.file, level);
  app::print_problems(invocation.level.file, level);
  if (std::error_code ignored; level.has_shorthand && equivalent(invocation.level.file, output, ignored))
    return Error{"its legend, storeys and stairs would become plain boxes; write to another file", output};
  WS_CHECK(level::save_level(level, output, rules::game_schema(*source.definitions)));
  app::print_note(fmt::format("Wrote a level of {} boxes to {}", level.boxes.size(), output));
  return ExitStatus::success;
}

}  // namespace

CliCommand convert_command() {
  const auto options = std::make_shared<std::string>();
  return {.name = "convert",
          .summary = "Write any level as a native TOML file, to edit or to keep the options that it needs",
          .example = "wallslide convert drawing.png -o maze.toml",
          .level = LevelUse::rewritten,
          .options = {output_option("FILE.toml", *options, "The level file to write")},
          .run = run_with(options, run_convert)};
}

}  // namespace wallslide::cli
