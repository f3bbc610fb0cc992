#pragma once

#include <optional>
#include <span>
#include <vector>

#include "level/grid.hpp"

// Floor plans: fine grids of walls that follow no lattice, such as a traced drawing or a slice through a model.
namespace wallslide::importer {

using namespace level;

struct FloorPlan {
  Grid grid;
  Vec3 origin{0.0};  // Of the top left corner, at the height of the floor.
};

/// The walls at a walker's waist, with at most `side` cells a side. The floor is that at `feet`, or else the one that
/// most walls stand on.
[[nodiscard]] FloorPlan plan_of_boxes(std::span<const Aabb> boxes, const std::optional<Vec3>& feet, int side);

/// Flags kNoRoom on the cells within so many of a wall (a square dilation).
void mark_near_walls(Grid& grid, int reach);

/// Fills what lies outside the maze, so that no route goes round it, and returns its entrances: for each opening that
/// leads a body into its largest region, the nearest cell with room. Outside is whatever has a clear view of the grid's
/// edge both along its row and along its column.
std::vector<Cell> seal_outside(Grid& grid);

/// The nearest cell in which a body can stand, within a few metres.
[[nodiscard]] std::optional<Cell> nearest_open_cell(const Grid& grid, Cell cell);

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
[[nodiscard]] std::vector<Blob> blobs_of(Grid grid, std::size_t least = 1);

}  // namespace wallslide::importer
