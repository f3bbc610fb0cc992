#include "import/image/spots.hpp"

#include "level/grid_search.hpp"

namespace wallslide::importer {
namespace {

constexpr std::size_t kMostCellsSearched = 100'000;  // One cell in more is too small to be seen as a mark.

bool is_mark_sized(const Spot& spot, const Tracing& tracing) {
  const int length = std::max(spot.bounds.width(), spot.bounds.height());
  const bool is_compact = 3 * spot.cells >= std::size_t{1} * length * length;
  const double side = std::min(tracing.area.width(), tracing.area.height());
  return length <= std::max(1.8 * tracing.corridor, side / (is_compact ? 6 : 12));
}

/// Spots are one mark if they are the pieces of a sprite or a word, and the vivid one is if the rest are dull, as are
/// the cells that a search has tried.
void keep_one_of_several(std::vector<Spot>& spots, const Tracing& tracing) {
  if (spots.size() < 2) return;
  Spot all = spots[0];
  for (const Spot& spot : spots) all.bounds = enclosing(all.bounds, spot.bounds);
  const int vivid = std::ranges::max(spots, {}, &Spot::spread).spread;
  const auto is_dull = [&](const Spot& spot) { return 3 * spot.spread < 2 * vivid; };
  if (std::max(all.bounds.width(), all.bounds.height()) <= 1.8 * tracing.corridor) {
    spots = {all};
  } else if (std::ranges::count_if(spots, is_dull) + 1 == std::ssize(spots)) {
    std::erase_if(spots, is_dull);
  }
}

/// The middle of a cell, clear of any lines round it.
Area core_of(Cell cell, const Tracing& tracing) {
  const Area all = tracing.pixels_of(cell);
  const int across = 3 * all.width() / 10;
  const int down = 3 * all.height() / 10;
  return {all.left + across, all.top + down, all.right - across, all.bottom - down};
}

bool has_cells_to_search(const Tracing& tracing) {
  return !tracing.is_free && tracing.grid.cells.size() <= kMostCellsSearched;
}

}  // namespace

std::vector<Spot> spots_of_colour(const assets::Image& image, const Swatches& swatches) {
  std::vector<Spot> spots;
  if (std::ranges::all_of(swatches.colours(), [](const Pixel& swatch) { return swatch.hue() == Hue::none; })) return {};
  for (const Hue hue : kHues) {
    const auto is_of_hue = [&](const Pixel& pixel) { return !swatches.is_common(pixel) && pixel.hue() == hue; };
    for (const Blob& blob : blobs_where(image, is_of_hue))
      spots.push_back({blob, hue, pixel_at(image, blob.middle()).spread()});
  }
  return spots;
}

std::vector<Spot> marks_among(std::span<const Spot> spots, const Tracing& tracing) {
  std::vector<Spot> marks;
  for (const Hue hue : kHues) {
    std::vector<Spot> alike;
    std::ranges::copy_if(spots, std::back_inserter(alike), [&](const Spot& spot) {
      return spot.hue == hue && tracing.area.holds(spot.middle()) &&
             8 * std::min(spot.bounds.width(), spot.bounds.height()) >= tracing.corridor;
    });
    keep_one_of_several(alike, tracing);
    if (alike.size() <= 2 && std::ranges::all_of(alike, [&](const Spot& spot) { return is_mark_sized(spot, tracing); }))
      marks.insert(marks.end(), alike.begin(), alike.end());
  }
  return marks;
}

std::vector<Spot> odd_cells(const assets::Image& image, const Tracing& tracing) {
  constexpr int kAlike = 12;  // Of 255.
  constexpr int kUnlike = 40;
  constexpr std::size_t kMostKinds = 60;  // Among more, as over a photograph, none stands out.
  constexpr std::size_t kLeastCells = 16;
  struct Kind {
    Pixel colour;
    std::size_t count = 0;
    std::array<Cell, 2> cells = {};  // The first ones.
  };
  const Grid& grid = tracing.grid;
  if (!has_cells_to_search(tracing) || grid.cells.size() < kLeastCells) return {};
  std::vector<Kind> kinds;
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    const Pixel colour = mean_colour(image, core_of(grid.cell(i), tracing));
    auto kind = std::ranges::find_if(kinds, [&](const Kind& one) { return difference(one.colour, colour) < kAlike; });
    if (kind == kinds.end()) kind = kinds.insert(kind, {colour});
    if (kinds.size() > kMostKinds) return {};
    if (++kind->count <= 2) kind->cells[kind->count - 1] = grid.cell(i);
  }
  std::vector<Spot> odd;
  for (const Kind& kind : kinds) {
    std::size_t near = 0;
    for (const Kind& other : kinds) near += difference(kind.colour, other.colour) < kUnlike ? other.count : 0;
    for (std::size_t i = 0; i < kind.count && near <= 2; ++i)
      odd.push_back({{core_of(kind.cells[i], tracing)}, kind.colour.hue()});
  }
  keep_one_of_several(odd, tracing);
  return odd;
}

std::vector<Cell> ends_of_solution(const assets::Image& image, const Tracing& tracing) {
  constexpr std::size_t kShortest = 8;  // Cells.
  if (!has_cells_to_search(tracing)) return {};
  const auto is_crossed = [&](Cell cell) {  // A thin line may miss the very middle.
    const Area core = core_of(cell, tracing);
    for (int i = 0; i < std::min(core.width(), core.height()); ++i) {
      if (pixel_at(image, {core.left + i, core.top + i}).hue() != Hue::none) return true;
    }
    return false;
  };
  Grid line = tracing.grid;
  for (std::size_t i = 0; i < line.cells.size(); ++i) {
    if (!line.solid(line.cell(i)) && !is_crossed(line.cell(i))) line.cells[i] |= kSolid;
  }
  const Region region = largest_region(line);
  if (region.cells < kShortest) return {};
  const Cell last = farthest_from(line, region.first);
  const Cell first = farthest_from(line, last);
  // A coloured floor, or the cells that a search has tried, would branch.
  if (10 * shortest_way(line, first, last).size() < 9 * region.open_cells) return {};
  return line.index(first) < line.index(last) ? std::vector{first, last} : std::vector{last, first};
}

}  // namespace wallslide::importer
