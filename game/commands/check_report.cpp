#include "commands/check_report.hpp"

#include <algorithm>

#include "level/grid_search.hpp"

namespace wallslide {
namespace {

void add_fault(CheckReport& report, std::string code, std::string message, FilePlace place, const Vec3& position) {
  report.problems.push_back({Severity::error, std::move(code), std::move(message), place.line, place.column, position});
}

/// Whether the shins of someone standing there are in a box.
bool is_in_wall(const World& world, const Vec3& feet) {
  return !is_free(world.boxes, box_at(feet + Vec3(0, 0.5, 0), 0.01, 0.01));
}

void find_grid_route(const Level& level, CheckReport& report) {
  const Grid& grid = *level.grid;
  const auto from = cell_under(grid, *level.start);
  const auto to = cell_under(grid, *level.exit);
  const std::vector<Cell> way = from && to ? shortest_way(grid, *from, *to) : std::vector<Cell>{};
  report.solvable = !way.empty();
  if (way.empty()) {
    const bool walled_in = to && grid.solid(*to);
    return add_fault(report, "no-way-to-exit",
                     walled_in ? "the exit is inside a wall" : "there is no way from the start to the exit",
                     level.exit_place, *level.exit);
  }
  report.steps = static_cast<int>(way.size()) - 1;
  report.route_metres = *report.steps * grid.cell_size;
  for (const Cell cell : way) report.route.push_back(grid.centre(cell));
}

}  // namespace

CheckReport check_level(const World& world) {
  const Level& level = world.level;
  CheckReport report{.problems = level.problems};
  if (is_in_wall(world, *level.start)) {
    add_fault(report, "start-in-wall", "the start is inside a wall", level.start_place, *level.start);
  }
  if (level.grid && level.exit) find_grid_route(level, report);
  return report;
}

bool has_fault(const CheckReport& report) {
  return std::ranges::count(report.problems, Severity::error, &Problem::severity) > 0;
}

}  // namespace wallslide
