#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "level/grid.hpp"

// Breadth-first search through a grid, in moves between side-by-side cells. Ties go to the first cell in reading order.
namespace wallslide::level {

/// Whether a body can stand in the cell.
[[nodiscard]] inline bool is_open(const Grid& grid, Cell cell) {
  return (grid.cells[grid.index(cell)] & (kSolid | kNoRoom)) == 0;
}

/// Whether a body can go from a cell to its neighbour on one side.
[[nodiscard]] inline bool can_move(const Grid& grid, Cell from, const Side& side) {
  const Cell to = beside(from, side);
  if (!grid.holds(to) || !is_open(grid, to) || (grid.cells[grid.index(from)] & side.wall) != 0) return false;
  const std::uint8_t north_west = grid.cells[std::min(grid.index(from), grid.index(to))];
  return (north_west & (side.columns != 0 ? kNoWayEast : kNoWaySouth)) == 0;
}

/// For each cell, whether a way leads there. None does from a cell that is not open.
[[nodiscard]] std::vector<bool> cells_reached(const Grid& grid, Cell from);

/// The cells of a shortest way, both ends included; empty if there is none.
[[nodiscard]] std::vector<Cell> shortest_way(const Grid& grid, Cell from, Cell to);

/// The moves of a shortest way between the cells under two points. Nothing if there is no way, or no such cell.
[[nodiscard]] std::optional<int> steps_between(const Grid& grid, const Vec3& from, const Vec3& to);

[[nodiscard]] Cell farthest_from(const Grid& grid, Cell from);

/// The index of the goal with the shortest way to it; 0 if none can be reached.
[[nodiscard]] std::size_t nearest_goal(const Grid& grid, Cell from, std::span<const Cell> goals);

struct Region {
  Cell first;
  std::size_t cells = 0;       // 0 if the grid has no open cell.
  std::size_t open_cells = 0;  // In the whole grid.
};

[[nodiscard]] Region largest_region(const Grid& grid);

struct Border {
  double closed = 0;       // The share of its length that is wall.
  std::vector<Cell> gaps;  // The middle of each opening, in reading order.
};

[[nodiscard]] Border measure_border(const Grid& grid);

/// Where a walled maze stands on a larger canvas, the area within its outer wall. Otherwise the whole grid.
[[nodiscard]] Area maze_frame(const Grid& grid);

}  // namespace wallslide::level
