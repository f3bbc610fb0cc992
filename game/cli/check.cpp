#include <fmt/format.h>

#include "cli/check_report.hpp"
#include "cli/commands.hpp"
#include "cli/level_input.hpp"
#include "cli/map_picture.hpp"
#include "cli/settings_input.hpp"

namespace wallslide::cli {
namespace {

Result<ExitStatus> run_check(const Arguments& arguments) {
  const std::string& file = *arguments.level;
  WS_TRY(const Settings settings, read_settings(arguments));
  WS_TRY(rules::GameLevel level, read_level(file, arguments));
  const rules::World world = rules::make_world(std::move(level), settings.sim);
  print_guesses(file, world.level);
  const rules::CheckReport report = rules::check_level(world, settings.sim);
  if (const auto map = arguments.text("--map"))
    WS_CHECK(assets::write_png(*map, draw_map(world, report.route, report.problems)));
  fmt::print("{}", arguments.has("--json") ? report_json(world, report) : report_text(world, report, file));
  return rules::has_fault(report) ? ExitStatus::fault : ExitStatus::success;
}

}  // namespace

CliCommand check_command() {
  return {.name = "check",
          .summary = "Say how a level was read, whether it can be finished, and what is wrong with it",
          .example = "wallslide check maze.txt --map maze.png",
          .level = Need::required,
          .options = {{"--map", "FILE.png", "Draw the level from above, with its route and its problems"},
                      {"--json", "", "Print the report as JSON"}},
          .run = run_check};
}

}  // namespace wallslide::cli
