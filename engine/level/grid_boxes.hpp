#pragma once

#include <vector>

#include "level/grid.hpp"
#include "level/look.hpp"

// Greedy meshing, from cells to boxes. From the first wall cell that is left, take the longest run east, then as many
// rows below as repeat that run, and make them one box. Few large boxes are cheaper to collide with and to draw.
namespace wallslide::level {

inline constexpr double kFloorThickness = 0.5;  // Metres.
inline constexpr double kThinWall = 0.1;        // The thickness of a thin wall, in cells.

/// A grid's floor, then its walls merged into boxes that do not overlap. Where the border is open, a thin wall closes
/// it, since the level's bounds would stop a body there unseen.
[[nodiscard]] std::vector<Aabb> grid_boxes(const Grid& grid);

/// The same, with the materials of those boxes. Walls of different materials are not merged.
[[nodiscard]] std::vector<Aabb> grid_boxes(const Grid& grid, std::vector<Paint>& paints);

}  // namespace wallslide::level
