#include "level/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "level/limits.hpp"

namespace wallslide::level {
namespace {

Grid resized(const Grid& like, int columns, int rows) {
  Grid grid{.columns = columns, .rows = rows, .cell_size = like.cell_size, .wall_height = like.wall_height};
  grid.cells.resize(static_cast<std::size_t>(columns) * rows);
  return grid;
}

/// Fills the three blocks on one side of `centre`: a wall and its two posts.
void draw_wall(Grid& blocks, Cell centre, const Side& side) {
  const Cell wall = beside(centre, side);
  for (int along = -1; along <= 1; ++along) {
    blocks.cells[blocks.index({wall.column + along * side.rows, wall.row + along * side.columns})] = kSolid;
  }
}

}  // namespace

Result<Grid> make_grid(std::int64_t columns, std::int64_t rows) {
  if (columns < 1 || rows < 1) return Error{fmt::format("the level has {} x {} cells, which is none", columns, rows)};
  if (columns > kMaxGridSide || rows > kMaxGridSide) {
    return Error{fmt::format("the level has {0} x {1} cells; the limit is {2} x {2}", columns, rows, kMaxGridSide)};
  }
  return resized({}, static_cast<int>(columns), static_cast<int>(rows));
}

Grid cropped(const Grid& grid, const Area& area) {
  Grid part = resized(grid, area.width(), area.height());
  part.thin_walls = grid.thin_walls;
  for (int row = 0; row < part.rows; ++row)
    std::copy_n(&grid.cells[grid.index({area.left, area.top + row})], part.columns, &part.cells[part.index({0, row})]);
  return part;
}

void add_wall(Grid& grid, Cell cell, const Side& side) {
  grid.thin_walls = true;
  if (grid.holds(cell)) grid.cells[grid.index(cell)] |= side.wall;
  if (const Cell next = beside(cell, side); grid.holds(next)) grid.cells[grid.index(next)] |= side.opposite;
}

std::optional<Cell> cell_under(const Grid& grid, const Vec3& position) {
  const double column = std::floor(position.x / grid.cell_size);
  const double row = std::floor(position.z / grid.cell_size);
  if (!(column >= 0 && column < grid.columns && row >= 0 && row < grid.rows)) return std::nullopt;
  return Cell{static_cast<int>(column), static_cast<int>(row)};
}

void invert(Grid& grid) {
  for (std::uint8_t& cell : grid.cells) cell ^= kSolid;
}

Grid as_blocks(const Grid& thin) {
  Grid blocks = resized(thin, 2 * thin.columns + 1, 2 * thin.rows + 1);
  for (int row = 0; row < thin.rows; ++row) {
    for (int column = 0; column < thin.columns; ++column) {
      const std::uint8_t flags = thin.cells[thin.index({column, row})];
      const Cell centre{2 * column + 1, 2 * row + 1};
      blocks.cells[blocks.index(centre)] = flags & kSolid;
      for (const Side& side : kSides) {
        if ((flags & (side.wall | kSolid)) != 0) draw_wall(blocks, centre, side);
      }
    }
  }
  return blocks;
}

Grid as_thin_walls(const Grid& blocks) {
  Grid thin = resized(blocks, blocks.columns / 2, blocks.rows / 2);
  thin.thin_walls = true;
  for (int row = 0; row < thin.rows; ++row) {
    for (int column = 0; column < thin.columns; ++column) {
      std::uint8_t& flags = thin.cells[thin.index({column, row})];
      const Cell centre{2 * column + 1, 2 * row + 1};
      if (blocks.solid(centre)) flags |= kSolid;
      for (const Side& side : kSides) {
        if (blocks.solid(beside(centre, side))) flags |= side.wall;
      }
    }
  }
  return thin;
}

}  // namespace wallslide::level
