#include "import/image/tracing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "import/image/lattice.hpp"
#include "import/image/outside.hpp"
#include "level/limits.hpp"

namespace wallslide::importer {
namespace {

constexpr int kDrawnCorridor = 4;  // Pixels. Anything narrower is a pixel a cell.

constexpr double kPriorOfThickLines = 0.8;     // Where blocks fit too.
constexpr double kPriorOfSquashedCells = 0.4;  // Slanted lines can fit a lattice whose rows are mostly ink.
constexpr double kPriorOfFreeDrawing = 0.7;
constexpr double kPriorOfCrampedDrawing = 0.5;  // Its corridors are as narrow as the gaps in lettering.
constexpr double kPriorOfLargePixels = 0.38;  // A pixel a cell, where walls and corridors are both several pixels wide.
constexpr double kPriorOfPart = 0.95;
constexpr double kPriorOfCutWall = 0.7;  // Of a part whose outer wall goes on beyond it.

constexpr double kStrayInk = 0.1;  // Of ink_beyond(). With more, the area cuts through walls.

/// The share of ink on a line just outside an area.
double ink_beyond(const Grid& ink, const Area& area) {
  return closed_share(ink, {area.left - 3, area.top - 3, area.right + 3, area.bottom + 3}, 1);
}

int length_of(const Blob& blob) { return std::max(blob.bounds.width(), blob.bounds.height()); }

/// The area of the large blobs, which leaves out any words round a drawing.
Area drawn_area(const std::vector<Blob>& blobs) {
  const Blob largest = std::ranges::max(blobs, {}, length_of);
  Area area = largest.bounds;
  for (const Blob& blob : blobs) {
    if (5 * length_of(blob) >= length_of(largest)) area = enclosing(area, blob.bounds);
  }
  return area;
}

/// Rubs out the digits, letters and dots that stand free in the corridors. If they are most of the ink, they are the
/// pieces of dashed walls, and in a hall they are obstacles.
Grid without_lettering(Grid ink, const std::vector<Blob>& blobs, int corridor) {
  if (4 * corridor > std::max(ink.columns, ink.rows)) return ink;
  const auto is_small = [&](const Blob& blob) { return 5 * length_of(blob) < 3 * corridor; };
  double surplus = 0;  // Of large blobs' pixels over small ones'.
  for (const Blob& blob : blobs) surplus += static_cast<double>(blob.cells) * (is_small(blob) ? -1 : 1);
  for (const Blob& blob : blobs) {
    for (int y = blob.bounds.top; y < blob.bounds.bottom && surplus > 0 && is_small(blob); ++y)
      std::fill_n(&ink.cells[ink.index({blob.bounds.left, y})], blob.bounds.width(), 0);
  }
  return ink;
}

/// Round and solid blobs that are far thicker than the walls, if there are just two.
std::vector<Blob> two_dots(std::vector<Blob> blobs, const Strokes& strokes) {
  std::erase_if(blobs, [&](const Blob& blob) {
    const int length = length_of(blob);
    return length < std::max(3 * strokes.wall, strokes.corridor / 3) || length > 2 * strokes.corridor ||
           10 * blob.cells < std::size_t{6} * length * length;
  });
  return blobs.size() == 2 ? blobs : std::vector<Blob>();
}

/// An arrow in a gap parts it in two.
std::vector<Cell> one_to_a_gap(const std::vector<Cell>& entrances, double corridor) {
  std::vector<Cell> kept;
  for (const Cell one : entrances) {
    if (kept.empty() || std::hypot(one.column - kept.back().column, one.row - kept.back().row) > 1.5 * corridor)
      kept.push_back(one);
  }
  return kept;
}

/// For round and hexagonal mazes: small cells, of such a size that a corridor is as wide as usual.
Tracing free_drawing(const Grid& ink, const Area& area, const Strokes& strokes, const TraceOptions& options) {
  constexpr int kCellsAcrossCorridor = 8;
  const int step =
      std::max(strokes.corridor / kCellsAcrossCorridor, (std::max(area.width(), area.height()) - 1) / kMaxGridSide + 1);
  Grid grid = *make_grid((area.width() + step - 1) / step, (area.height() + step - 1) / step);
  // The blurred edge of a drawn solution is far thinner than a wall, and blocks no cell.
  const double least = options.has_notes ? 0.3 * std::min(strokes.wall, step) / step : 0;
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    const int x = area.left + grid.cell(i).column * step;
    const int y = area.top + grid.cell(i).row * step;
    grid.cells[i] = wall_share(ink, {x, y, x + step, y + step}) > least ? kSolid : 0;
  }
  grid.cell_size = std::max(0.05, options.scale.value_or(grid.cell_size * step / strokes.corridor));
  std::vector<Cell> entrances = one_to_a_gap(seal_outside(grid), 1.0 * strokes.corridor / step);
  std::string how = fmt::format("no lattice, so a cell is {} px and {:.3g} m", step, grid.cell_size);
  return {std::move(grid),
          area,
          std::move(how),
          strokes.corridor > kDrawnCorridor + 1 ? kPriorOfFreeDrawing : kPriorOfCrampedDrawing,
          static_cast<double>(strokes.corridor),
          std::move(entrances),
          true};
}

/// Doorways may be far narrower than the corridors. If they cut the floor in pieces, they set the scale.
Tracing passable_drawing(const Grid& ink, const Area& area, const Strokes& strokes, const TraceOptions& options) {
  constexpr double kClearGain = 0.15;  // In the share of the floor that hangs together.
  Tracing best = free_drawing(ink, area, strokes, options);
  double joined = share_joined(best.grid);
  for (const double narrowing : {0.7, 0.5}) {
    const int doorway = static_cast<int>(narrowing * strokes.corridor);
    if (options.scale || joined + kClearGain > 1 || doorway < 2 * kDrawnCorridor) break;
    Tracing finer = free_drawing(ink, area, {strokes.wall, doorway}, options);
    const double now = share_joined(finer.grid);
    if (now < joined + kClearGain) continue;
    joined = now;
    best = std::move(finer);
  }
  best.corridor = strokes.corridor;
  return best;
}

Tracing on_lattice(Traced traced, const Strokes& strokes, double prior) {
  // A lattice of a half or a third of the pitch fits too, and more easily takes in a window's frame.
  const bool is_fine = 10 * traced.area.width() < 7 * strokes.corridor * traced.grid.columns;
  if (is_fine && (!traced.grid.thin_walls || has_lost_walls(traced.grid))) prior *= kPriorOfFineBlocks;
  std::string how = fmt::format("drawn {} of {:.3g} px", traced.grid.thin_walls ? "lines around cells" : "blocks",
                                static_cast<double>(traced.area.width()) / traced.grid.columns);
  Tracing tracing{std::move(traced.grid), traced.area, std::move(how), prior * traced.match * traced.match};
  tracing.crossed = traced.crossed;
  tracing.entrances = fill_outside(tracing.grid);
  return tracing;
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

/// `thinned` pixels are first worn off all ink, which parts thick walls from any hairlines that touch them (erosion).
std::optional<Area> round_winding_walls(const Grid& ink, int thinned) {
  const std::vector<Blob> walls = winding_walls(thinned > 0 ? eroded(ink, thinned) : ink);
  if (walls.empty()) return std::nullopt;
  Area area = walls[0].bounds;
  for (const Blob& wall : walls) area = enclosing(area, wall.bounds);
  return grown_within(area, thinned, ink);
}

}  // namespace

std::vector<Blob> winding_walls(const Grid& ink) {
  constexpr double kWinding = 2.3;  // Outline over that of its bounds. A plain frame has 2, inside and out.
  std::vector<Blob> blobs = blobs_of(ink, kDrawnSide);
  std::ranges::sort(blobs, std::greater<>(), &Blob::outline);
  const auto winds = [](const Blob& blob) {
    return static_cast<double>(blob.outline) >= kWinding * 2 * (blob.bounds.width() + blob.bounds.height());
  };
  const auto first = std::ranges::find_if(blobs, winds);
  if (first == blobs.end()) return {};
  std::vector<Blob> walls;
  Area area = first->bounds;
  for (const Blob& blob : blobs) {  // Two gaps part a maze's walls in two, and the halves interlock.
    const Area& other = blob.bounds;
    const bool surrounds =
        other.left < area.left && other.right > area.right && other.top < area.top && other.bottom > area.bottom;
    if (!meet(area, other) || surrounds || 10 * blob.outline < first->outline) continue;
    area = enclosing(area, other);
    walls.push_back(blob);
  }
  return walls;
}

std::vector<Tracing> trace(const Grid& all_ink, const TraceOptions& options) {
  const bool is_large = std::max(all_ink.columns, all_ink.rows) > kDrawnSide;
  Strokes strokes = measure_strokes(all_ink);
  // Grid lines, double lines and lettering make many narrow runs that are no corridors.
  const Strokes bulk = is_large ? measure_bulk(all_ink) : Strokes{};
  if (bulk.wall > 2 && bulk.corridor > 2 * kDrawnCorridor && bulk.corridor > 4 * strokes.corridor)
    strokes.corridor = bulk.corridor;
  const bool is_drawn = strokes.corridor >= kDrawnCorridor;
  const std::vector<Blob> blobs = is_drawn && is_large ? blobs_of(all_ink) : std::vector<Blob>();
  Grid ink = without_lettering(all_ink, blobs, strokes.corridor);
  const Profiles profiles = profiles_of(ink);
  const Area lines = outer_lines(profiles);
  const auto closed = [&](const Area& frame) { return closed_share(ink, frame, std::min(strokes.wall, 2)); };
  // Only a true outer wall may crop ink away, and none if a single pixel may be a cell.
  const Area frame = strokes.wall > 1 && closed(lines) >= kOuterWall && ink_beyond(ink, lines) <= kStrayInk
                         ? lines
                         : wall_extent(profiles);
  const Area area = closed(frame) >= kFramed ? frame : whole(ink);
  const bool is_thick = 10 * strokes.wall >= 7 * strokes.corridor;
  std::optional<Traced> blocks = strokes.wall > 1 || is_drawn ? trace_blocks(ink, area) : std::nullopt;
  std::optional<Traced> edges = is_drawn ? trace_lines(ink, lines, strokes) : std::nullopt;

  std::vector<Tracing> found;
  const bool has_both = blocks && edges;
  if (blocks) found.push_back(on_lattice(*std::move(blocks), strokes, 1));
  if (edges) {
    const auto [short_side, long_side] =
        std::minmax({1.0 * edges->area.width() / edges->grid.columns, 1.0 * edges->area.height() / edges->grid.rows});
    const bool is_squashed = long_side > (short_side < 3 * strokes.wall + 2 ? 1.3 : 2.2) * short_side;
    const double prior = is_squashed ? kPriorOfSquashedCells : has_both && is_thick ? kPriorOfThickLines : 1;
    found.push_back(on_lattice(*std::move(edges), strokes, prior));
  }
  if (is_drawn && is_large) {
    const auto fits = [](const Tracing& one) { return one.prior >= kPriorOfFreeDrawing && one.grid.cells.size() > 9; };
    if (options.allows_free && std::ranges::none_of(found, fits)) {
      const std::vector<Blob> dots = two_dots(blobs, strokes);
      for (const Blob& dot : dots) take_blob(ink, dot.middle());
      found.push_back(passable_drawing(ink, blobs.empty() ? whole(ink) : drawn_area(blobs), strokes, options));
      found.back().dots = dots;
    }
  } else if (found.empty() || strokes.wall == 1) {
    const bool is_fine = found.empty() && std::min(bulk.wall, bulk.corridor) <= 2;
    found.push_back({cropped(ink, area), area, "a pixel a cell", is_fine ? 1 : kPriorOfLargePixels});
  }
  return found;
}

std::vector<Tracing> trace_parts(const Grid& ink, const TraceOptions& options) {
  constexpr std::size_t kLeastPart = 16;  // It covers at least one in so many pixels.
  constexpr double kNearlyAll = 0.8;
  constexpr double kLeastScore = 0.3;                            // A poorer maze is no reason to leave the rest out.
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
    const double share = std::max(count_edges(profiles_of(part)) / edges,
                                  static_cast<double>(part.cells.size()) / static_cast<double>(ink.cells.size()));
    const double cut = ink_beyond(ink, *area);
    const double prior = kPriorOfPart * std::sqrt(share) * (cut >= kFramed ? kPriorOfCutWall : 1);
    for (Tracing& one : trace(part, options)) {
      // With no lattice to bear it out, a part that is nearly all, or that cuts through walls, is no maze of its own.
      if (one.is_free && (share > kNearlyAll || (cut > kStrayInk && cut < kFramed))) continue;
      one.area = {one.area.left + area->left, one.area.top + area->top, one.area.right + area->left,
                  one.area.bottom + area->top};
      one.dots.clear();
      one.how += fmt::format(", cropped to {} x {} px", one.area.width(), one.area.height());
      one.prior *= prior;
      one.least = kLeastScore;
      found.push_back(std::move(one));
    }
  }
  return found;
}

std::optional<Grid> filled_in(const Grid& ink) {
  constexpr int kReachesAcrossCorridor = 5;
  constexpr double kMostOutlineLeft = 0.65;
  const int reach = measure_bulk(ink).corridor / kReachesAcrossCorridor;
  if (reach < 1 || std::max(ink.columns, ink.rows) <= kDrawnSide) return std::nullopt;
  Grid spread = ink;
  mark_near_walls(spread, reach);
  for (std::uint8_t& cell : spread.cells) cell = cell != 0 ? kSolid : 0;
  Grid filled = eroded(std::move(spread), reach);
  const Profiles before = profiles_of(ink);
  const Area extent = wall_extent(before);  // Nothing wears ink off the picture's own edge.
  for (std::size_t i = 0; i < filled.cells.size(); ++i) {
    if (filled.cells[i] != 0 && !extent.holds(filled.cell(i))) filled.cells[i] = 0;
  }
  if (count_edges(profiles_of(filled)) > kMostOutlineLeft * count_edges(before)) return std::nullopt;
  return filled;
}

bool is_negative(const Grid& ink) {
  const Strokes strokes = measure_strokes(ink);
  if (strokes.wall < std::max(kDrawnCorridor, 2 * strokes.corridor) || wall_share(ink, whole(ink)) < 0.45) return false;
  if (std::max(ink.columns, ink.rows) > kDrawnSide * strokes.corridor) return true;  // Hairlines are no corridors.
  Grid lines = ink;
  invert(lines);
  return closed_share(lines, outer_lines(profiles_of(lines)), 2) >= kFramed;  // Else they are paths in rock.
}

}  // namespace wallslide::importer
