#include "level/grid_search.hpp"

#include <algorithm>
#include <utility>

namespace wallslide::level {
namespace {

/// How a flood reached each cell: an index into kSides, or one of these. A byte a cell keeps large grids in the cache.
using Trail = std::vector<std::uint8_t>;
constexpr std::uint8_t kOrigin = 4;
constexpr std::uint8_t kUnreached = 5;

/// Spreads from a cell, and shows `visit` each ring of cells that lie one step farther, until it returns false.
template <class Visit>
void flood(const Grid& grid, Cell from, Trail& trail, Visit visit) {
  std::vector<Cell> ring{from};
  std::vector<Cell> next;
  trail[grid.index(from)] = kOrigin;
  for (; !ring.empty() && visit(ring); ring.swap(next)) {
    next.clear();
    for (const Cell cell : ring) {
      for (std::uint8_t side = 0; side < 4; ++side) {
        const Cell to = beside(cell, kSides[side]);
        if (!can_move(grid, cell, kSides[side]) || trail[grid.index(to)] != kUnreached) continue;
        trail[grid.index(to)] = side;
        next.push_back(to);
      }
    }
  }
}

std::pair<int, int> reading_order(Cell cell) { return {cell.row, cell.column}; }

struct BorderPiece {
  Cell cell;
  bool open = false;
  bool ends_at_wall = false;  // A thin one, which parts it from the next piece.
};

std::vector<BorderPiece> border_clockwise(const Grid& grid) {
  std::vector<BorderPiece> pieces;
  Cell cell;
  for (std::size_t side = 0; side < 4; ++side) {
    const Side& onward = kSides[(side + 1) % 4];
    for (;; cell = beside(cell, onward)) {
      const std::uint8_t flags = grid.cells[grid.index(cell)];
      pieces.push_back({cell, is_open(grid, cell) && (flags & kSides[side].wall) == 0, (flags & onward.wall) != 0});
      if (!grid.holds(beside(cell, onward))) break;
    }
  }
  return pieces;
}

}  // namespace

std::vector<Cell> shortest_way(const Grid& grid, Cell from, Cell to) {
  if (grid.solid(from)) return {};
  Trail trail(grid.cells.size(), kUnreached);
  flood(grid, from, trail, [&](const auto&) { return trail[grid.index(to)] == kUnreached; });
  if (trail[grid.index(to)] == kUnreached) return {};
  std::vector<Cell> way{to};
  while (way.back() != from) way.push_back(beside(way.back(), kSides[(trail[grid.index(way.back())] + 2) % 4]));
  std::ranges::reverse(way);
  return way;
}

std::vector<bool> cells_reached(const Grid& grid, Cell from) {
  std::vector<bool> reached(grid.cells.size());
  if (!is_open(grid, from)) return reached;
  Trail trail(grid.cells.size(), kUnreached);
  flood(grid, from, trail, [&](const std::vector<Cell>& ring) {
    for (const Cell cell : ring) reached[grid.index(cell)] = true;
    return true;
  });
  return reached;
}

std::optional<int> steps_between(const Grid& grid, const Vec3& from, const Vec3& to) {
  const std::optional<Cell> first = cell_under(grid, from);
  const std::optional<Cell> last = cell_under(grid, to);
  const std::size_t cells = first && last ? shortest_way(grid, *first, *last).size() : 0;
  return cells > 0 ? std::optional(static_cast<int>(cells) - 1) : std::nullopt;
}

Cell farthest_from(const Grid& grid, Cell from) {
  Trail trail(grid.cells.size(), kUnreached);
  Cell farthest = from;
  flood(grid, from, trail, [&](const std::vector<Cell>& ring) {
    farthest = std::ranges::min(ring, {}, reading_order);
    return true;
  });
  return farthest;
}

std::size_t nearest_goal(const Grid& grid, Cell from, std::span<const Cell> goals) {
  if (goals.size() < 2) return 0;
  std::vector<bool> is_goal(grid.cells.size());
  for (const Cell goal : goals) is_goal[grid.index(goal)] = true;
  Trail trail(grid.cells.size(), kUnreached);
  flood(grid, from, trail, [&](const std::vector<Cell>& ring) {
    return std::ranges::none_of(ring, [&](Cell cell) -> bool { return is_goal[grid.index(cell)]; });
  });
  const auto found = std::ranges::find_if(goals, [&](Cell goal) { return trail[grid.index(goal)] != kUnreached; });
  return found == goals.end() ? 0 : static_cast<std::size_t>(found - goals.begin());
}

Region largest_region(const Grid& grid) {
  Trail trail(grid.cells.size(), kUnreached);
  Region largest;
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      const Cell cell{column, row};
      if (trail[grid.index(cell)] != kUnreached || !is_open(grid, cell)) continue;
      std::size_t count = 0;
      flood(grid, cell, trail, [&](const std::vector<Cell>& ring) {
        count += ring.size();
        return true;
      });
      largest.open_cells += count;
      if (count > largest.cells) largest = {cell, count, largest.open_cells};
    }
  }
  return largest;
}

Border measure_border(const Grid& grid) {
  std::vector<BorderPiece> pieces = border_clockwise(grid);
  const auto walls = std::ranges::count(pieces, false, &BorderPiece::open);
  Border border{.closed = static_cast<double>(walls) / static_cast<double>(pieces.size())};
  // Begin at a wall, so that no gap is cut in two.
  std::ranges::rotate(pieces, std::ranges::find(pieces, false, &BorderPiece::open));
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    if (!pieces[at].open) continue;
    const std::size_t first = at;
    while (at + 1 < pieces.size() && pieces[at + 1].open && !pieces[at].ends_at_wall) ++at;
    border.gaps.push_back(pieces[(first + at) / 2].cell);
  }
  std::ranges::sort(border.gaps, {}, reading_order);
  return border;
}

Area maze_frame(const Grid& grid) {
  constexpr double kClosed = 0.75;  // Of its border.
  constexpr int kLeastSide = 5;
  Area walls{grid.columns, grid.rows, 0, 0};
  for (int row = 0; row < grid.rows; ++row) {
    int first = 0;
    int end = grid.columns;
    while (first < end && grid.cells[grid.index({first, row})] == 0) ++first;
    while (first < end && grid.cells[grid.index({end - 1, row})] == 0) --end;
    if (first < end)
      walls = {std::min(walls.left, first), std::min(walls.top, row), std::max(walls.right, end), row + 1};
  }
  if (grid.thin_walls || walls == whole(grid) || std::min(walls.width(), walls.height()) < kLeastSide)
    return whole(grid);
  const Grid maze = cropped(grid, walls);
  const Region floor = largest_region(maze);
  const bool has_corridors =
      4 * floor.cells >= maze.cells.size() && std::cmp_less(floor.open_cells, (maze.columns - 2) * (maze.rows - 2));
  return has_corridors && measure_border(maze).closed >= kClosed ? walls : whole(grid);
}

}  // namespace wallslide::level
