#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "collision/aabb.hpp"

namespace wallslide {

/// Counted from 0 at the top left. Columns run along +X and rows along +Z.
struct Cell {
  int column = 0;
  int row = 0;

  friend bool operator==(const Cell&, const Cell&) = default;
};

/// A cell's flags. A block grid uses kSolid; an edge grid has thin walls between its cells.
enum CellFlag : std::uint8_t { kWallNorth = 1, kWallEast = 2, kWallSouth = 4, kWallWest = 8, kSolid = 16 };

/// The cells of the file that a level came from.
struct Grid {
  int columns = 0;
  int rows = 0;
  double cell_size = 2;             // Metres.
  double wall_height = 3;           // Metres.
  std::vector<std::uint8_t> cells;  // CellFlag bits, row by row.

  [[nodiscard]] bool holds(Cell cell) const {
    return cell.column >= 0 && cell.column < columns && cell.row >= 0 && cell.row < rows;
  }
  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(columns) + cell.column;
  }
  [[nodiscard]] bool solid(Cell cell) const { return (cells[index(cell)] & kSolid) != 0; }
  /// The point on the floor in the middle of a cell.
  [[nodiscard]] Vec3 centre(Cell cell) const {
    return {(cell.column + 0.5) * cell_size, 0.0, (cell.row + 0.5) * cell_size};
  }
};

}  // namespace wallslide
