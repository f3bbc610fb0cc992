#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/plan.hpp"

// From a picture's ink to cells: as equal blocks, as lines between cells, as a free drawing, or a pixel a cell.
namespace wallslide::importer {

using namespace level;

inline constexpr int kDrawnSide = 128;             // Pixels. A smaller picture with no lattice is a pixel a cell.
inline constexpr double kPriorOfFineBlocks = 0.7;  // Several to a corridor.

struct Tracing {
  Grid grid;
  Area area;  // The pixels that the grid covers, which may reach a little beyond the picture.
  std::string how;
  double prior = 1;  // How usual such a picture is, and how well the grid drawn again would match it.
  double corridor = static_cast<double>(area.width()) / grid.columns;  // Pixels.
  std::vector<Cell> entrances = {};                                    // Of a maze that is no rectangle.
  bool is_free = false;
  std::size_t crossed = 0;      // As in Traced.
  std::vector<Blob> dots = {};  // Two of ink, in a free drawing.
  double least = 0;             // As in Reading.

  [[nodiscard]] Area pixels_of(Cell cell) const {
    const auto x = [&](int line) { return area.left + line * area.width() / grid.columns; };
    const auto y = [&](int line) { return area.top + line * area.height() / grid.rows; };
    return {x(cell.column), y(cell.row), x(cell.column + 1), y(cell.row + 1)};
  }
  [[nodiscard]] Cell cell_at(Cell pixel) const {
    return {(pixel.column - area.left) * grid.columns / area.width(),
            (pixel.row - area.top) * grid.rows / area.height()};
  }
};

struct TraceOptions {
  std::optional<double> scale;  // From --scale.
  bool has_notes = false;       // Something is drawn over the maze in colour, and its blurred edge may pass for ink.
  bool allows_free = true;      // Free drawings are the slowest to trace.
};

/// The blobs that make up a maze's walls. They wind, unlike a frame or a letter.
[[nodiscard]] std::vector<Blob> winding_walls(const Grid& ink);

/// Each way in which the ink can be traced. Margins and words outside the maze are cropped.
[[nodiscard]] std::vector<Tracing> trace(const Grid& all_ink, const TraceOptions& options);

/// The same for each part of the picture that may be a maze by itself, as in a screenshot of a window.
[[nodiscard]] std::vector<Tracing> trace_parts(const Grid& ink, const TraceOptions& options);

/// For walls that are hollow, hatched or textured: the ink with its gaps filled, where those are far narrower than a
/// corridor (morphological closing). Nothing if it has few.
[[nodiscard]] std::optional<Grid> filled_in(const Grid& ink);

/// Whether what is not ink is itself a drawing: hairlines, or thin lines with a frame round them.
[[nodiscard]] bool is_negative(const Grid& ink);

}  // namespace wallslide::importer
