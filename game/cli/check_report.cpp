#include "cli/check_report.hpp"

#include <algorithm>

#include "level/grid_search.hpp"
#include "nav/survey.hpp"

namespace wallslide::cli {
namespace {

std::optional<int> grid_steps(const Level& level) {
  if (!level.grid || !level.exit) return std::nullopt;
  const auto from = level::cell_under(*level.grid, *level.start);
  const auto to = level::cell_under(*level.grid, *level.exit);
  const std::size_t cells = from && to ? level::shortest_way(*level.grid, *from, *to).size() : 0;
  return cells > 0 ? std::optional(static_cast<int>(cells) - 1) : std::nullopt;
}

}  // namespace

CheckReport check_level(const rules::World& world, const SimSettings& settings) {
  const Level& level = world.level;
  nav::Survey survey =
      nav::survey_level(level, world.walls(), rules::player_shape(settings), settings.player.jump_height);
  CheckReport report{.solvable = survey.solvable,
                     .steps = grid_steps(level),
                     .route = std::move(survey.route),
                     .problems = level.problems};
  if (survey.solvable == true) report.route_metres = nav::length_of(report.route);
  report.problems.insert(report.problems.end(), survey.problems.begin(), survey.problems.end());
  return report;
}

bool has_fault(const CheckReport& report) {
  return std::ranges::count(report.problems, level::Severity::error, &level::Problem::severity) > 0;
}

}  // namespace wallslide::cli
