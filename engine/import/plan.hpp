#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "level/grid.hpp"

// Floor plans: fine grids of walls that follow no lattice, such as a traced drawing or a slice through a model.
namespace wallslide::importer {

using namespace level;

struct FloorPlan {
  Grid grid;
  Vec3 origin{0.0};  // Of the top left corner, at the height of the floor.
};

/// The height, to the decimetre, that most walls stand on; 0 if there are none.
[[nodiscard]] double usual_floor(std::span<const Aabb> boxes);

/// The walls at a walker's waist, with at most `side` cells a side. The floor is that at `feet`, or else the usual one.
[[nodiscard]] FloorPlan plan_of_boxes(std::span<const Aabb> boxes, const std::optional<Vec3>& feet, int side);

/// Calls `visit` with the first column of each run of solid cells in a row, and the column after its last. A picture
/// has far fewer runs than pixels, so what works by runs is quick.
template <class Visit>
void for_each_run(const Grid& grid, int row, Visit visit) {
  const std::string_view cells(reinterpret_cast<const char*>(&grid.cells[grid.index({0, row})]), grid.columns);
  for (std::size_t first = cells.find(kSolid); first != std::string_view::npos;) {
    const std::size_t end = std::min(cells.find_first_not_of(kSolid, first), cells.size());
    visit(static_cast<int>(first), static_cast<int>(end));
    first = cells.find(kSolid, end);
  }
}

/// Flags kNoRoom on the cells within so many of a wall (a square dilation).
void mark_near_walls(Grid& grid, int reach);

/// Fills what lies outside the maze, so that no route goes round it, and returns its entrances: for each opening that
/// leads a body into its largest region, the nearest cell with room. Outside is whatever has a clear view of the grid's
/// edge both along its row and along its column.
std::vector<Cell> seal_outside(Grid& grid);

/// The nearest cell in which a body can stand, within a few metres.
[[nodiscard]] std::optional<Cell> nearest_open_cell(const Grid& grid, Cell cell);

[[nodiscard]] inline bool meet(const Area& a, const Area& b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/// The smallest area that holds both.
[[nodiscard]] inline Area enclosing(const Area& a, const Area& b) {
  return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

/// Cells that touch, at a side or at a corner.
struct Blob {
  Area bounds;
  std::size_t cells = 0;
  std::size_t outline = 0;  // Sides of its cells that have no neighbour in it.

  [[nodiscard]] Cell middle() const {
    return {(bounds.left + bounds.right - 1) / 2, (bounds.top + bounds.bottom - 1) / 2};
  }
};

/// The blobs of solid cells that have at least `least` cells, in reading order (connected-component labelling).
[[nodiscard]] std::vector<Blob> blobs_of(const Grid& grid, std::size_t least = 1);

}  // namespace wallslide::importer
