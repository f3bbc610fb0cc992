#pragma once

#include "import/image/measure.hpp"

// Finding the cells of a drawn maze. `pixels` is cropped to the maze. Each gives nothing unless the cells that it finds
// account for the picture. The pitch need not be a whole number of pixels.
namespace wallslide::importer {

/// A block grid, for a picture made of equal squares.
[[nodiscard]] std::optional<Grid> trace_blocks(const Grid& pixels);

/// An edge grid, for a picture of lines between cells.
[[nodiscard]] std::optional<Grid> trace_lines(const Grid& pixels, const Strokes& strokes);

}  // namespace wallslide::importer
