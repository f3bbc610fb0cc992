#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "collision/aabb.hpp"
#include "core/result.hpp"

namespace wallslide::level {

/// Counted from 0 at the top left. Columns run along +X and rows along +Z.
struct Cell {
  int column = 0;
  int row = 0;

  friend bool operator==(const Cell&, const Cell&) = default;
};

/// A cell's flags. A block grid uses kSolid; an edge grid has thin walls between its cells, flagged on both sides.
enum CellFlag : std::uint8_t {
  kWallNorth = 1,
  kWallEast = 2,
  kWallSouth = 4,
  kWallWest = 8,
  kSolid = 16,
  // These make no boxes. They keep routes clear of walls that do not follow the grid.
  kNoRoom = 32,
  kNoWayEast = 64,
  kNoWaySouth = 128,
};

struct Side {
  int columns = 0;  // The step to the neighbour on this side.
  int rows = 0;
  CellFlag wall = kWallNorth;
  CellFlag opposite = kWallSouth;
};

inline constexpr Side kNorth{0, -1, kWallNorth, kWallSouth};
inline constexpr Side kEast{1, 0, kWallEast, kWallWest};
inline constexpr Side kSouth{0, 1, kWallSouth, kWallNorth};
inline constexpr Side kWest{-1, 0, kWallWest, kWallEast};
inline constexpr std::array kSides{kNorth, kEast, kSouth, kWest};

[[nodiscard]] inline Cell beside(Cell cell, const Side& side) {
  return {cell.column + side.columns, cell.row + side.rows};
}

/// The cells of the file that a level came from.
struct Grid {
  int columns = 0;
  int rows = 0;
  double cell_size = 2;                      // Metres.
  double wall_height = 3;                    // Metres.
  std::vector<std::uint8_t> cells;           // CellFlag bits, row by row.
  bool thin_walls = false;                   // Whether it is an edge grid.
  std::vector<std::uint8_t> materials = {};  // Empty, or each wall's MaterialId: by cell, or by cell of as_blocks().

  [[nodiscard]] bool holds(Cell cell) const {
    return cell.column >= 0 && cell.column < columns && cell.row >= 0 && cell.row < rows;
  }
  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(columns) + cell.column;
  }
  [[nodiscard]] Cell cell(std::size_t index) const {
    return {static_cast<int>(index % columns), static_cast<int>(index / columns)};
  }
  [[nodiscard]] bool solid(Cell cell) const { return (cells[index(cell)] & kSolid) != 0; }
  /// The point on the floor in the middle of a cell.
  [[nodiscard]] Vec3 centre(Cell cell) const {
    return {(cell.column + 0.5) * cell_size, 0.0, (cell.row + 0.5) * cell_size};
  }
};

/// Cells from `left` and `top` up to, but not, `right` and `bottom`.
struct Area {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  [[nodiscard]] int width() const { return right - left; }
  [[nodiscard]] int height() const { return bottom - top; }
  [[nodiscard]] bool holds(Cell cell) const {
    return cell.column >= left && cell.column < right && cell.row >= top && cell.row < bottom;
  }
  friend bool operator==(const Area&, const Area&) = default;
};

[[nodiscard]] inline Area whole(const Grid& grid) { return {0, 0, grid.columns, grid.rows}; }

/// The cells of an area that lies within the grid, without their materials.
[[nodiscard]] Grid cropped(const Grid& grid, const Area& area);

/// A grid of open cells, or an Error if it would be empty or past the limit.
Result<Grid> make_grid(std::int64_t columns, std::int64_t rows);

/// Puts a thin wall on one side of a cell, and so on the facing side of its neighbour.
void add_wall(Grid& grid, Cell cell, const Side& side);

/// The cell that a position lies over, if any.
[[nodiscard]] std::optional<Cell> cell_under(const Grid& grid, const Vec3& position);

/// Swaps walls and floor in a block grid.
void invert(Grid& grid);

/// An edge grid of n cells drawn as 2n + 1 blocks each way: its cells at odd places, walls and posts between them.
[[nodiscard]] Grid as_blocks(const Grid& thin);
/// The reverse. Both sides of `blocks` are odd.
[[nodiscard]] Grid as_thin_walls(const Grid& blocks);

}  // namespace wallslide::level
