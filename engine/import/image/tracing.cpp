#include "import/image/tracing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "import/image/lattice.hpp"
#include "import/plan.hpp"
#include "level/limits.hpp"

namespace wallslide::importer {
namespace {

constexpr int kDrawnCorridor = 4;  // Pixels. Anything narrower is a pixel a cell.
constexpr int kDrawnSide = 128;    // Pixels. A smaller picture with no lattice is a pixel a cell too.

constexpr double kPriorOfThickLines = 0.8;     // Where blocks fit too.
constexpr double kPriorOfFineBlocks = 0.7;     // Several to a corridor.
constexpr double kPriorOfSquashedCells = 0.4;  // Slanted lines can fit a lattice whose rows are mostly ink.
constexpr double kPriorOfFreeDrawing = 0.7;
constexpr double kPriorOfCrampedDrawing = 0.5;  // Its corridors are as narrow as the gaps in lettering.
constexpr double kPriorOfLargePixels = 0.38;  // A pixel a cell, where walls and corridors are both several pixels wide.
constexpr double kPriorOfPart = 0.95;
constexpr double kPriorOfCutWall = 0.7;  // Of a part whose outer wall goes on beyond it.

/// For round and hexagonal mazes: small cells, of such a size that a corridor is as wide as usual.
Tracing free_drawing(const Grid& ink, const Area& area, const Strokes& strokes, std::optional<double> scale) {
  constexpr int kCellsAcrossCorridor = 8;
  const int step =
      std::max(strokes.corridor / kCellsAcrossCorridor, (std::max(area.width(), area.height()) - 1) / kMaxGridSide + 1);
  Grid grid = *make_grid((area.width() + step - 1) / step, (area.height() + step - 1) / step);
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    const int x = area.left + grid.cell(i).column * step;
    const int y = area.top + grid.cell(i).row * step;
    grid.cells[i] = wall_share(ink, {x, y, x + step, y + step}) > 0 ? kSolid : 0;
  }
  grid.cell_size = std::max(0.05, scale.value_or(grid.cell_size * step / strokes.corridor));
  std::vector<Cell> entrances = seal_outside(grid);
  std::string how = fmt::format("no lattice, so a cell is {} px and {:.3g} m", step, grid.cell_size);
  return {std::move(grid),
          area,
          std::move(how),
          strokes.corridor > kDrawnCorridor + 1 ? kPriorOfFreeDrawing : kPriorOfCrampedDrawing,
          static_cast<double>(strokes.corridor),
          std::move(entrances),
          true};
}

Tracing on_lattice(Traced traced, const Area& area, double prior) {
  std::string how = fmt::format("drawn {} of {:.3g} px", traced.grid.thin_walls ? "lines around cells" : "blocks",
                                static_cast<double>(area.width()) / traced.grid.columns);
  return {std::move(traced.grid), area, std::move(how), prior * traced.match * traced.match};
}

Area grown_within(const Area& area, int by, const Grid& ink) {
  return {std::max(area.left - by, 0), std::max(area.top - by, 0), std::min(area.right + by, ink.columns),
          std::min(area.bottom + by, ink.rows)};
}

/// The most winding stretch of floor that is closed in, with the wall round it.
std::optional<Area> round_winding_floor(const Grid& ink) {
  Grid floor = ink;
  invert(floor);
  std::vector<Blob> blobs = blobs_of(floor, kDrawnSide);
  std::erase_if(blobs, [&](const Blob& blob) {
    return grown_within(blob.bounds, 1, ink) !=
           Area{blob.bounds.left - 1, blob.bounds.top - 1, blob.bounds.right + 1, blob.bounds.bottom + 1};
  });
  if (blobs.empty()) return std::nullopt;
  const Area corridors = std::ranges::max(blobs, {}, &Blob::outline).bounds;
  return grown_within(corridors, measure_strokes(cropped(ink, corridors)).wall, ink);
}

Grid eroded(Grid ink, int by) {
  invert(ink);
  mark_near_walls(ink, by);
  for (std::uint8_t& cell : ink.cells) cell = cell == 0 ? kSolid : 0;
  return ink;
}

/// The walls that wind, unlike a frame or a letter. `thinned` pixels are first worn off all ink, which parts thick
/// walls from any hairlines that touch them (erosion).
std::optional<Area> round_winding_walls(const Grid& ink, int thinned) {
  constexpr double kWinding = 2.3;  // Outline over that of its bounds. A plain frame has 2, inside and out.
  std::vector<Blob> blobs = blobs_of(thinned > 0 ? eroded(ink, thinned) : ink, kDrawnSide);
  std::ranges::sort(blobs, std::greater<>(), &Blob::outline);
  const auto winds = [](const Blob& blob) {
    return static_cast<double>(blob.outline) >= kWinding * 2 * (blob.bounds.width() + blob.bounds.height());
  };
  const auto first = std::ranges::find_if(blobs, winds);
  if (first == blobs.end()) return std::nullopt;
  Area area = first->bounds;
  for (const Blob& blob : blobs) {  // Two gaps part a maze's walls in two, and the halves interlock.
    const Area& other = blob.bounds;
    const bool overlaps =
        other.left < area.right && area.left < other.right && other.top < area.bottom && area.top < other.bottom;
    const bool surrounds =
        other.left < area.left && other.right > area.right && other.top < area.top && other.bottom > area.bottom;
    if (overlaps && !surrounds && 10 * blob.outline >= first->outline) area = enclosing(area, other);
  }
  return grown_within(area, thinned, ink);
}

double count_edges(const Profiles& profiles) {
  return std::accumulate(profiles.columns.changes.begin(), profiles.columns.changes.end(), 0.0) +
         std::accumulate(profiles.rows.changes.begin(), profiles.rows.changes.end(), 1.0);
}

}  // namespace

std::vector<Tracing> trace(const Grid& ink, std::optional<double> scale) {
  const bool is_large = std::max(ink.columns, ink.rows) > kDrawnSide;
  Strokes strokes = measure_strokes(ink);
  // Grid lines, double lines and lettering make many narrow runs that are no corridors.
  const Strokes bulk = is_large ? measure_bulk(ink) : Strokes{};
  if (bulk.wall > 2 && bulk.corridor > 2 * kDrawnCorridor && bulk.corridor > 4 * strokes.corridor)
    strokes.corridor = bulk.corridor;
  const Profiles profiles = profiles_of(ink);
  const Area lines = outer_lines(profiles);
  const Area extent = wall_extent(profiles);
  const Area frame = strokes.wall > 1 ? lines : extent;  // A single pixel may be a cell, so none is lost.
  const Area area = closed_share(ink, frame, std::min(strokes.wall, 2)) >= kFramed ? frame : whole(ink);
  Grid maze = cropped(ink, area);
  const bool is_thick = 10 * strokes.wall >= 7 * strokes.corridor;
  const bool is_drawn = strokes.corridor >= kDrawnCorridor;
  std::optional<Traced> blocks = strokes.wall > 1 || is_drawn ? trace_blocks(maze) : std::nullopt;
  std::optional<Traced> edges = is_drawn ? trace_lines(cropped(ink, lines), strokes) : std::nullopt;

  std::vector<Tracing> found;
  const bool has_both = blocks && edges;
  if (blocks) {
    const bool is_fine = 10 * area.width() < 7 * strokes.corridor * blocks->grid.columns;
    found.push_back(on_lattice(*std::move(blocks), area, is_fine ? kPriorOfFineBlocks : 1));
  }
  if (edges) {
    const auto [short_side, long_side] =
        std::minmax({1.0 * lines.width() / edges->grid.columns, 1.0 * lines.height() / edges->grid.rows});
    const bool is_squashed = long_side > (short_side < 3 * strokes.wall + 2 ? 1.3 : 2.2) * short_side;
    found.push_back(on_lattice(*std::move(edges), lines,
                               is_squashed            ? kPriorOfSquashedCells
                               : has_both && is_thick ? kPriorOfThickLines
                                                      : 1));
  }
  if (is_drawn && is_large) {
    const auto fits = [](const Tracing& one) { return one.prior >= kPriorOfFreeDrawing && one.grid.cells.size() > 9; };
    if (std::ranges::none_of(found, fits)) found.push_back(free_drawing(ink, extent, strokes, scale));
  } else if (found.empty() || strokes.wall == 1) {
    const bool is_fine = found.empty() && std::min(bulk.wall, bulk.corridor) <= 2;
    found.push_back({std::move(maze), area, "a pixel a cell", is_fine ? 1 : kPriorOfLargePixels});
  }
  return found;
}

std::vector<Tracing> trace_parts(const Grid& ink, std::optional<double> scale) {
  constexpr std::size_t kLeastPart = 8;  // It covers at least one in so many pixels.
  constexpr double kNearlyAll = 0.8;
  if (std::max(ink.columns, ink.rows) <= kDrawnSide) return {};  // Too small to be a screenshot.
  const Profiles profiles = profiles_of(ink);
  std::vector<Area> tried{whole(ink), wall_extent(profiles)};
  std::vector<Tracing> found;
  const double edges = count_edges(profiles);
  for (const std::optional<Area>& area :
       {round_winding_floor(ink), round_winding_walls(ink, 0), round_winding_walls(ink, 2)}) {
    if (!area || std::ranges::count(tried, *area) > 0) continue;
    tried.push_back(*area);
    const Grid part = cropped(ink, *area);
    if (kLeastPart * part.cells.size() < ink.cells.size()) continue;
    const Area beyond{area->left - 3, area->top - 3, area->right + 3, area->bottom + 3};
    const double share = std::max(count_edges(profiles_of(part)) / edges,
                                  static_cast<double>(part.cells.size()) / static_cast<double>(ink.cells.size()));
    const double prior =
        kPriorOfPart * std::sqrt(share) * (closed_share(ink, beyond, 1) >= kFramed ? kPriorOfCutWall : 1);
    for (Tracing& one : trace(part, scale)) {
      if (one.is_free && share > kNearlyAll) continue;  // It is the whole drawing again.
      one.area = {one.area.left + area->left, one.area.top + area->top, one.area.right + area->left,
                  one.area.bottom + area->top};
      one.how += fmt::format(", cropped to {} x {} px", one.area.width(), one.area.height());
      one.prior *= prior;
      found.push_back(std::move(one));
    }
  }
  return found;
}

bool is_negative(const Grid& ink) {
  const Strokes strokes = measure_strokes(ink);
  if (strokes.wall < std::max(kDrawnCorridor, 2 * strokes.corridor) || wall_share(ink, whole(ink)) < 0.45) return false;
  Grid lines = ink;
  invert(lines);
  return closed_share(lines, outer_lines(profiles_of(lines)), 2) >= kFramed;  // Else they are paths in rock.
}

}  // namespace wallslide::importer
