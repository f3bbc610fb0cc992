#include "import/image/arrows.hpp"

#include <span>

#include "import/image/measure.hpp"

namespace wallslide::importer {
namespace {

constexpr int kShortestArrow = 8;  // Pixels.

/// The pixels in front of a gap that differ from the paper there. Rows run outward, from just beyond the outer wall.
Grid ink_before(const assets::Image& image, const Area& gap, const Side& out) {
  constexpr int kStandsOut = 80;  // Of 255.
  constexpr int kGapsAcross = 3;
  constexpr int kGapsOutward = 5;
  constexpr int kSamples = 64;  // Across a gap.
  const int step = std::max(gap.width(), gap.height()) / kSamples + 1;
  const int width = std::max((out.rows != 0 ? gap.width() : gap.height()) / step, 1);
  const Cell middle = Blob{gap}.middle();
  Grid ink{.columns = kGapsAcross * width, .rows = kGapsOutward * width};
  const auto pixel = [&](Cell at) {
    const int across = step * (at.column - ink.columns / 2);
    const int outward = step * at.row + (out.rows != 0 ? gap.height() : gap.width()) / 2 + 2;
    return pixel_at(image, {middle.column + outward * out.columns + across * std::abs(out.rows),
                            middle.row + outward * out.rows + across * std::abs(out.columns)});
  };
  const Pixel paper = pixel({0, ink.rows / 2});
  for (int i = 0; i < ink.columns * ink.rows; ++i)
    ink.cells.push_back(difference(pixel({i % ink.columns, i / ink.columns}), paper) >= kStandsOut ? kSolid : 0);
  return ink;
}

/// Row by row, of the largest blob that lies in line with the gap. Lettering and walls reach further to the sides.
std::vector<int> widths_of_shape(const Grid& ink) {
  std::vector<Blob> blobs = blobs_of(ink);
  std::erase_if(blobs, [&](const Blob& blob) {
    return blob.bounds.height() < kShortestArrow || 6 * std::abs(blob.middle().column - ink.columns / 2) > ink.columns;
  });
  if (blobs.empty()) return {};
  const Grid shape = cropped(ink, std::ranges::max(blobs, {}, &Blob::cells).bounds);
  std::vector<int> widths;
  for (int row = 0; row < shape.rows; ++row) {
    const Area ends = wall_extent(profiles_of(cropped(shape, {0, row, shape.columns, row + 1})));
    widths.push_back(ends.width());
  }
  return widths;
}

/// Whether an arrow points to the end of the list: it widens at once from its shaft, and tapers evenly from there.
bool points_to_end(std::span<const int> widths) {
  const auto barbs = std::ranges::max_element(widths);
  const std::ptrdiff_t head = widths.end() - barbs;
  const std::ptrdiff_t back = head / 3 + 1;
  if (head < kShortestArrow / 2 || barbs - widths.begin() < back || 5 * barbs[-back] > 3 * *barbs) return false;
  const auto is_on_taper = [&](std::ptrdiff_t at) {
    return 4 * std::abs(barbs[at] * head - *barbs * (head - at)) <= *barbs * head;
  };
  return is_on_taper(head / 4) && is_on_taper(head / 2) && is_on_taper(3 * head / 4);
}

/// 1 for an arrow that leads out, -1 for one that leads in, and else 0.
int outwardness(const assets::Image& image, const Tracing& tracing, Cell gap) {
  const Grid& grid = tracing.grid;
  for (const Side& out : kSides) {
    if (grid.holds(beside(gap, out)) || (grid.cells[grid.index(gap)] & out.wall) != 0) continue;
    std::vector<int> widths = widths_of_shape(ink_before(image, tracing.pixels_of(gap), out));
    if (widths.empty()) continue;
    if (points_to_end(widths)) return 1;
    std::ranges::reverse(widths);
    if (points_to_end(widths)) return -1;
  }
  return 0;
}

}  // namespace

bool do_arrows_lead_back(const assets::Image& image, const Tracing& tracing, const std::array<Cell, 2>& gaps) {
  return outwardness(image, tracing, gaps[0]) > outwardness(image, tracing, gaps[1]);
}

}  // namespace wallslide::importer
