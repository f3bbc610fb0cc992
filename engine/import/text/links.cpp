#include "import/text/links.hpp"

#include <algorithm>
#include <numeric>

#include "import/text/wall_bits.hpp"

namespace wallslide::importer {
namespace {

/// Counts the points from 0, in the largest unit that they share. Gives the far corner.
Cell to_lattice(std::vector<Link>& links) {
  Cell low = links[0].from;
  int unit = 0;
  for (Link& link : links) {
    if (link.to.column < link.from.column || link.to.row < link.from.row) std::swap(link.from, link.to);
    low = {std::min(low.column, link.from.column), std::min(low.row, link.from.row)};
    for (const Cell end : {link.from, link.to})
      unit = std::gcd(unit, std::gcd(end.column - links[0].from.column, end.row - links[0].from.row));
  }
  Cell high;
  for (Link& link : links) {
    for (Cell* end : {&link.from, &link.to})
      *end = {(end->column - low.column) / std::max(unit, 1), (end->row - low.row) / std::max(unit, 1)};
    high = {std::max(high.column, link.to.column), std::max(high.row, link.to.row)};
  }
  return high;
}

}  // namespace

Status offer_links(std::vector<Link> links, const GivenMarks& given, const Reading& model, Readings& readings) {
  constexpr double kPriorOfCellPairs = 0.8;
  constexpr std::int64_t kMostSpread = 16;  // Cells for each side that is listed, and the reverse.
  if (std::ranges::any_of(
          links, [](const Link& one) { return one.from.column != one.to.column && one.from.row != one.to.row; }))
    return Error{"some of its walls are slanted; draw them as SVG"};
  const Cell corner = to_lattice(links);
  std::int64_t length = 0;
  for (const auto& [from, to] : links) length += std::int64_t{to.column} - from.column + to.row - from.row;
  const std::int64_t area = std::int64_t{corner.column} * corner.row;
  if (area == 0 || area / kMostSpread > length || length / kMostSpread > area)
    return Error{"its walls follow no lattice; draw them as SVG"};
  WS_TRY(Flags joined, make_grid(corner.column + 1, corner.row + 1));
  Reading drawn = model;
  Grid& walls = drawn.draft.level.grid.emplace(*make_grid(corner.column, corner.row));
  for (const auto& [from, to] : links) {
    const bool is_level = from.row == to.row;
    for (Cell at = from; at != to; at = beside(at, is_level ? kEast : kSouth)) {
      add_wall(walls, at, is_level ? kNorth : kWest);
      add_wall(joined, at, is_level ? kEast : kSouth);
    }
  }
  drawn.family = drawn.description = "walls are listed by their ends";
  offer_with_marks(std::move(drawn), given, readings);
  Reading paired = model;
  paired.description = "are listed as pairs of cells";
  paired.prior *= kPriorOfCellPairs;
  offer_sides(joined, kAllSides, given, paired, readings);
  return {};
}

}  // namespace wallslide::importer
