#pragma once

#include <optional>

#include "import/image/measure.hpp"

// Finding the cells of a drawn maze. `area` is the maze's part of the ink. Each gives nothing unless the cells that it
// finds account for the picture. The pitch need not be a whole number of pixels.
namespace wallslide::importer {

struct Traced {
  Grid grid;
  Area area;                // The pixels that the grid covers.
  double match = 1;         // The share of the ink that the grid accounts for.
  std::size_t crossed = 0;  // Open cells that a line runs through, which may be a wall off the lattice.
};

/// A block grid, for a picture made of equal squares.
[[nodiscard]] std::optional<Traced> trace_blocks(const Grid& ink, const Area& area);

/// An edge grid, for a picture of lines between cells.
[[nodiscard]] std::optional<Traced> trace_lines(const Grid& ink, const Area& area, const Strokes& strokes);

}  // namespace wallslide::importer
