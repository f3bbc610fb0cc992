#include "app/console.hpp"
#include "cli/command.hpp"
#include "cli/map_picture.hpp"
#include "core/text.hpp"

namespace wallslide::cli {
namespace {

struct MapOptions {
  std::string output;
  bool solution = false;
};

Result<ExitStatus> run_map(const Invocation& invocation, const MapOptions& options) {
  const std::string kind = core::lower_case(std::filesystem::path(options.output).extension().string());
  if (kind != ".svg" && kind != ".png")
    return Error{"--output " + must_be("a file whose name ends in .svg or .png", options.output).message};
  WS_TRY(const OpenLevel opened, open_level(invocation));
  rules::CheckReport shown;
  if (options.solution) shown.route = rules::check_level(opened.world, opened.settings.sim).route;
  WS_CHECK(write_map(options.output, MapStyle::puzzle, opened.world, opened.settings.sim, shown));
  if (!options.solution || !shown.route.empty()) return ExitStatus::success;
  app::print_warning("there is no solution to draw; 'wallslide check' says why");
  return ExitStatus::fault;
}

}  // namespace

CliCommand map_command() {
  const auto options = std::make_shared<MapOptions>();
  return {
      .name = "map",
      .summary = "Draw a level as a black-on-white maze, to print",
      .example = "wallslide map maze.toml -o maze.svg --solution",
      .level = LevelUse::required,
      .options = {output_option("FILE.svg|FILE.png", options->output, "The picture to write"),
                  flag("--solution", options->solution, "Draw the way to the exit; the status is 1 if there is none")},
      .run = run_with(options, run_map)};
}

}  // namespace wallslide::cli
