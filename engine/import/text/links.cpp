#include "import/text/links.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <numeric>

#include "import/image/measure.hpp"
#include "import/plan.hpp"
#include "import/text/notes.hpp"
#include "import/text/wall_bits.hpp"

namespace wallslide::importer {
namespace {

struct LinkSpace {
  Axes axes;
  Cell corner;  // The far one.
};

/// Counts the points from 0, in the largest unit that they share, and makes each link run east or south.
Result<LinkSpace> to_lattice(std::vector<Link>& links) {
  constexpr std::int64_t kMostSpread = 16;  // Cells for each side that is listed, and the reverse.
  Cell low = links[0].from;
  int unit = 0;
  for (Link& link : links) {
    if (link.from.column != link.to.column && link.from.row != link.to.row)
      return Error{"some of its walls are slanted; draw them as SVG"};
    if (link.to.column < link.from.column || link.to.row < link.from.row) std::swap(link.from, link.to);
    low = {std::min(low.column, link.from.column), std::min(low.row, link.from.row)};
    for (const Cell end : {link.from, link.to})
      unit = std::gcd(unit, std::gcd(end.column - links[0].from.column, end.row - links[0].from.row));
  }
  unit = std::max(unit, 1);
  Cell high;
  std::int64_t length = 0;
  for (auto& [from, to] : links) {
    for (Cell* end : {&from, &to}) *end = {(end->column - low.column) / unit, (end->row - low.row) / unit};
    high = {std::max(high.column, to.column), std::max(high.row, to.row)};
    length += std::int64_t{to.column} - from.column + to.row - from.row;
  }
  const std::int64_t area = std::int64_t{high.column} * high.row;
  if (area == 0 || area / kMostSpread > length || length / kMostSpread > area)
    return Error{"its walls follow no lattice; draw them as SVG"};
  return LinkSpace{{low, unit}, high};
}

/// Flags one side of each cell along the links: `level` where they run east, and `upright` where they run south.
void flag_along(std::span<const Link> links, const Side& level, const Side& upright, Grid& grid) {
  for (const auto& [from, to] : links) {
    const bool is_level = from.row == to.row;
    for (Cell at = from; at != to; at = beside(at, is_level ? kEast : kSouth))
      add_wall(grid, at, is_level ? level : upright);
  }
}

Result<Grid> grid_of_walls(std::vector<Link> walls) {
  WS_TRY(const LinkSpace space, to_lattice(walls));
  WS_TRY(Grid grid, make_grid(space.corner.column, space.corner.row));
  flag_along(walls, kNorth, kWest, grid);
  return grid;
}

/// `sides` are the two that a horizontal or a vertical wall is taken for.
Link ends_of(const SideWall& wall, PairOrder order, unsigned sides) {
  Cell from{static_cast<int>(wall.place.first), static_cast<int>(wall.place.second)};
  if (order == PairOrder::row_first) std::swap(from.column, from.row);
  const unsigned side = std::has_single_bit(wall.side) ? wall.side : wall.side & sides;
  if (side == kWallEast || side == kWallSouth) from = beside(from, side == kWallEast ? kEast : kSouth);
  return {from, beside(from, side == kWallNorth || side == kWallSouth ? kEast : kSouth)};
}

/// Thin walls make a cell only a part of a corridor, which then gets the usual width.
void fit_corridors(Grid& grid) {
  constexpr int kWidestCorridor = 3;   // Cells.
  constexpr double kLeastCell = 0.05;  // Metres.
  const int corridor = measure_strokes(grid).corridor;
  if (corridor > kWidestCorridor && 2 * measure_bulk(grid).wall < corridor)
    grid.cell_size = std::max(kLeastCell, grid.cell_size / corridor);
}

}  // namespace

Status offer_links(std::vector<Link> links, const GivenMarks& given, const Reading& model, Readings& readings) {
  constexpr double kPriorOfCellPairs = 0.8;
  Reading drawn = model;
  WS_TRY(drawn.draft.level.grid, grid_of_walls(links));
  drawn.family = drawn.description = "walls are listed by their ends";
  offer_with_marks(std::move(drawn), given, readings);
  Reading paired = model;
  paired.prior *= kPriorOfCellPairs;
  return offer_cell_pairs(std::move(links), PairOrder::column_first, given, std::move(paired), readings);
}

Status offer_cell_pairs(std::vector<Link> links, PairOrder order, GivenMarks given, Reading model, Readings& readings) {
  WS_TRY(const LinkSpace space, to_lattice(links));
  WS_TRY(Flags joined, make_grid(space.corner.column + 1, space.corner.row + 1));
  flag_along(links, kEast, kSouth, joined);
  given.axes = space.axes;
  given.axes->order = order;
  model.description = "are listed as pairs of cells";
  offer_sides(joined, kAllSides, given, model, readings);
  return {};
}

unsigned wall_side_named(std::string_view word) {
  if (has_listed_word(word, " h horizontal horiz ")) return kWallNorth | kWallSouth;
  if (has_listed_word(word, " v vertical vert ")) return kWallEast | kWallWest;
  return words_in(word).size() == 1 && numbers_in(word).empty() ? side_named(word) : 0;
}

Status offer_side_walls(std::span<const SideWall> walls, GivenMarks given, const Reading& model, Readings& readings) {
  const bool all_name_sides =
      std::ranges::all_of(walls, [](const SideWall& wall) { return std::has_single_bit(wall.side); });
  Status status;
  for (const PairOrder order : {PairOrder::column_first, PairOrder::row_first}) {
    for (const unsigned sides : {unsigned{kWallNorth | kWallWest}, unsigned{kWallSouth | kWallEast}}) {
      if (all_name_sides && (sides & kWallSouth) != 0) continue;
      std::vector<Link> links(walls.size());
      std::ranges::transform(walls, links.begin(), [&](const SideWall& wall) { return ends_of(wall, order, sides); });
      Result<Grid> grid = grid_of_walls(std::move(links));
      if (!grid) {
        status = grid.error();
        continue;
      }
      Reading reading = model;
      reading.draft.level.grid = *std::move(grid);
      reading.family = reading.description = fmt::format(
          "walls are listed by their cells, with the {} first{}", order == PairOrder::row_first ? "row" : "column",
          (sides & kWallNorth) != 0 ? "" : ", and lie below or to the right");
      given.axes = Axes{.order = order};
      offer_with_marks(std::move(reading), given, readings);
    }
  }
  return readings.all.empty() ? status : Status{};
}

Status offer_rectangles(std::span<const Area> walls, Cell size, GivenMarks given, Readings& readings) {
  constexpr double kMostCover = 8;  // Times the canvas. Each rectangle costs time for each cell under it.
  Area canvas{0, 0, size.column, size.row};
  int unit = 0;
  double cover = 0;
  for (const Area& wall : walls) {
    canvas = enclosing(canvas, wall);
    unit = std::gcd(unit, std::gcd(std::gcd(wall.left, wall.top), std::gcd(wall.right, wall.bottom)));
    cover += static_cast<double>(wall.width()) * wall.height();
  }
  const auto across = [&](std::int64_t x) { return (x - canvas.left) / unit; };
  const auto down = [&](std::int64_t y) { return (y - canvas.top) / unit; };
  WS_TRY(Grid grid, make_grid(across(canvas.right), down(canvas.bottom)));
  if (cover / unit / unit > kMostCover * static_cast<double>(grid.cells.size()))
    return Error{fmt::format("its walls lie more than {} deep on one another", kMostCover)};
  for (const Area& wall : walls) {
    for (std::int64_t row = down(wall.top); row < down(wall.bottom); ++row)
      std::fill_n(&grid.cells[row * grid.columns + across(wall.left)], wall.width() / unit, kSolid);
  }
  fit_corridors(grid);
  given.axes = {{canvas.left, canvas.top}, unit, false, PairOrder::column_first};
  Reading reading{.description = "walls are listed as rectangles", .sure = kStated};
  reading.draft.level.grid = std::move(grid);
  offer_with_marks(std::move(reading), given, readings);
  return {};
}

}  // namespace wallslide::importer
