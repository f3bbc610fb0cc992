#include "import/score.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "level/grid_search.hpp"

namespace wallslide::importer {
namespace {

constexpr int kWindow = 700;  // Cells a side that are judged.

// The share of the score that each term costs when it fails wholly.
constexpr double kCostOfScatteredFloor = 0.85;
constexpr double kCostOfNoFrame = 0.5;
constexpr double kCostOfNoThinFrame = 0.3;  // Lists of walls often leave the border out.
constexpr double kCostOfNoInnerWalls = 0.5;
constexpr double kCostOfNoFloor = 0.6;
constexpr double kCostOfTinyFloor = 0.45;
constexpr double kCostOfLoneWalls = 0.15;
constexpr double kCostOfUnevenWidth = 0.1;
constexpr double kCostOfRingRoad = 0.15;  // Swap a maze's walls and floor, and its frame becomes a road all round.
constexpr double kCostOfNoMarks = 0.07;
constexpr double kCostOfNoRoute = 0.25;
constexpr double kCostOfBuriedMark = 0.7;  // In place of that, if both have wall on every side.
constexpr double kCostOfShortRoute = 0.2;

constexpr double kAmpleFloor = 0.2;       // Share of all cells.
constexpr int kShortRoute = 2;            // Steps.
constexpr std::size_t kFewGaps = 50;      // In the border of a maze that is larger than the window.
constexpr std::size_t kRoomForMore = 25;  // Open cells.

double term(double cost, double share_met) { return 1 - cost * (1 - std::clamp(share_met, 0.0, 1.0)); }
double ratio(std::size_t part, std::size_t all) {
  return all == 0 ? 0 : static_cast<double>(part) / static_cast<double>(all);
}

/// The middle of a grid. Its cut edges are opened, since the ways that leave it meet again outside.
Grid window_of(const Grid& grid) {
  const int columns = std::min(grid.columns, kWindow);
  const int rows = std::min(grid.rows, kWindow);
  const int left = (grid.columns - columns) / 2;
  const int top = (grid.rows - rows) / 2;
  Grid window = cropped(grid, {left, top, left + columns, top + rows});
  for (int row = 0; row < rows && columns < grid.columns; ++row)
    window.cells[window.index({0, row})] = window.cells[window.index({columns - 1, row})] = 0;
  for (int column = 0; column < columns && rows < grid.rows; ++column)
    window.cells[window.index({column, 0})] = window.cells[window.index({column, rows - 1})] = 0;
  return window;
}

/// How many open cells have each width, which is the shorter of the two straight runs through a cell.
std::vector<std::size_t> width_counts(const Grid& grid) {
  std::vector<int> widths(grid.cells.size(), kWindow);
  for (const Side& way : {kEast, kSouth}) {
    const int lines = way.columns != 0 ? grid.rows : grid.columns;
    for (int line = 0; line < lines; ++line) {
      for (Cell at = way.columns != 0 ? Cell{0, line} : Cell{line, 0}; grid.holds(at);) {
        int length = 1;
        for (Cell end = at; is_open(grid, at) && can_move(grid, end, way); end = beside(end, way)) ++length;
        for (int i = 0; i < length; ++i, at = beside(at, way))
          widths[grid.index(at)] = is_open(grid, at) ? std::min(widths[grid.index(at)], length) : 0;
      }
    }
  }
  std::vector<std::size_t> counts(kWindow + 1);
  for (const int width : widths) ++counts[width];
  counts[0] = 0;
  return counts;
}

/// Open country is wide whichever way one looks. A maze is narrow nearly everywhere, and mostly of one width.
double corridor_terms(const Grid& grid, std::size_t open_cells) {
  const std::vector<std::size_t> counts = width_counts(grid);
  const int widest_corridor = std::max(3, std::min(grid.columns, grid.rows) / 4);
  std::size_t narrow = 0;
  for (int width = 1; width <= widest_corridor; ++width) narrow += counts[width];
  // Corners and junctions are wider, so these shares are as much as a true maze has.
  return term(kCostOfNoInnerWalls, ratio(narrow, open_cells) / 0.8) *
         term(kCostOfUnevenWidth, ratio(std::ranges::max(counts), open_cells) / 0.5);
}

double share_in_runs(const Grid& grid) {
  std::size_t walls = 0;
  std::size_t joined = 0;
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      const Cell cell{column, row};
      const auto meets_wall = [&](const Side& side) {
        return grid.holds(beside(cell, side)) && grid.solid(beside(cell, side));
      };
      if (!grid.solid(cell)) continue;
      ++walls;
      joined += std::ranges::any_of(kSides, meets_wall) ? 1 : 0;
    }
  }
  return grid.thin_walls ? 1 : ratio(joined, walls);
}

bool has_ring_road(const Grid& grid) {
  if (grid.thin_walls || std::min(grid.columns, grid.rows) < 7) return false;
  return measure_border(cropped(grid, {1, 1, grid.columns - 1, grid.rows - 1})).closed < 0.03;
}

double shape_score(const Grid& maze) {
  const Grid window = window_of(maze);
  const Region region = largest_region(window);
  if (region.cells == 0) return 0;
  // Swap the walls and floor of a maze that has no outer wall, and only its border shows that the floor is in pieces.
  const Border border = measure_border(maze);
  const bool is_ragged =
      window.cells.size() < maze.cells.size() && border.closed > 0.5 && border.gaps.size() > kFewGaps;
  const Region all = is_ragged ? largest_region(maze) : region;
  return term(kCostOfScatteredFloor,
              std::min(ratio(all.cells, all.open_cells), ratio(region.cells, region.open_cells))) *
         term(maze.thin_walls ? kCostOfNoThinFrame : kCostOfNoFrame, border.closed / 0.9) *
         term(kCostOfNoFloor, ratio(region.open_cells, window.cells.size()) / kAmpleFloor) *
         term(kCostOfTinyFloor, ratio(region.cells, kRoomForMore)) * term(kCostOfLoneWalls, share_in_runs(window)) *
         term(kCostOfRingRoad, has_ring_road(maze) ? 0 : 1) * corridor_terms(window, region.open_cells);
}

double marks_score(const Draft& draft) {
  const Grid& grid = *draft.level.grid;
  if (draft.starts.empty() || draft.exits.empty()) {
    const bool has_two_gaps = measure_border(grid).gaps.size() == 2;
    return term(kCostOfNoMarks, has_two_gaps ? 1 : draft.starts.empty() && draft.exits.empty() ? 0 : 0.5);
  }
  if (std::max(grid.columns, grid.rows) > kWindow) return 1;
  const auto is_buried = [&](const Mark& mark) {
    return std::ranges::none_of(kSides, [&](const Side& side) { return can_move(grid, mark.cell, side); });
  };
  if (shortest_way(grid, draft.starts[0].cell, draft.exits[0].cell).empty())
    return term(is_buried(draft.starts[0]) && is_buried(draft.exits[0]) ? kCostOfBuriedMark : kCostOfNoRoute, 0);
  return term(kCostOfShortRoute, has_short_route(draft) ? 0 : 1);
}

}  // namespace

double maze_score(const Draft& draft) {
  if (!draft.level.grid) return 1;
  const Grid& grid = *draft.level.grid;
  const Area frame = maze_frame(grid);
  if (frame == whole(grid)) return shape_score(grid) * marks_score(draft);
  const bool is_in_ring_road = frame == Area{1, 1, grid.columns - 1, grid.rows - 1};
  return shape_score(cropped(grid, frame)) * term(kCostOfRingRoad, is_in_ring_road ? 0 : 1) * marks_score(draft);
}

bool has_short_route(const Draft& draft) {
  if (!draft.level.grid || draft.starts.size() != 1 || draft.exits.size() != 1) return false;
  const Grid& grid = *draft.level.grid;
  const Cell start = draft.starts[0].cell;
  const Cell exit = draft.exits[0].cell;
  if (std::abs(start.column - exit.column) + std::abs(start.row - exit.row) > kShortRoute) return false;
  const std::size_t cells = shortest_way(grid, start, exit).size();
  return cells > 0 && cells <= kShortRoute + 1 && largest_region(grid).cells >= kRoomForMore;
}

bool is_spanning_tree(const Grid& grid, double loops_a_cell) {
  std::size_t passages = 0;
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    for (const Side& side : {kEast, kSouth}) passages += can_move(grid, grid.cell(i), side) ? 1 : 0;
  }
  return ratio(passages, grid.cells.size()) < 1 + loops_a_cell && largest_region(grid).cells == grid.cells.size();
}

}  // namespace wallslide::importer
