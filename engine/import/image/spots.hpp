#pragma once

#include <span>

#include "import/image/shades.hpp"
#include "import/image/tracing.hpp"
#include "import/plan.hpp"

// What a picture may mark its start and its exit with: spots of colour, cells that look like no other, or a solution.
namespace wallslide::importer {

struct Spot : Blob {
  Hue hue = Hue::none;
  int spread = 0;  // At its middle.
};

/// The blobs of the pixels that pass a test. None if they are too many to be marks.
template <class Test>
[[nodiscard]] std::vector<Blob> blobs_where(const assets::Image& image, Test test) {
  constexpr std::size_t kRare = 8;  // At most one pixel in so many.
  const Grid mask = pixels_where(image, [&](const Pixel& pixel, std::size_t) { return test(pixel); });
  const auto count = static_cast<std::size_t>(std::ranges::count(mask.cells, kSolid));
  return kRare * count > mask.cells.size() ? std::vector<Blob>() : blobs_of(mask);
}

/// The blobs of each hue, without the colours of the walls and the floor.
[[nodiscard]] std::vector<Spot> spots_of_colour(const assets::Image& image, const Swatches& swatches);

/// Those within the maze that are more than specks. A hue is left out if it has many, or one as long as a solution.
[[nodiscard]] std::vector<Spot> marks_among(std::span<const Spot> spots, const Tracing& tracing);

/// The cells whose mean colour at most one other shares, as under a letter, a sprite or a grey dot.
[[nodiscard]] std::vector<Spot> odd_cells(const assets::Image& image, const Tracing& tracing);

/// The two ends of a line of colour that is drawn along a way through the maze; else nothing.
[[nodiscard]] std::vector<Cell> ends_of_solution(const assets::Image& image, const Tracing& tracing);

}  // namespace wallslide::importer
