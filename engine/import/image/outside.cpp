#include "import/image/outside.hpp"

#include "level/grid_search.hpp"

namespace wallslide::importer {
namespace {

bool has_wall(const Grid& grid, Cell cell, const Side& side) {
  return grid.holds(cell) && (grid.cells[grid.index(cell)] & side.wall) != 0;
}

/// The corners of the cells, with one more all round. Those that a wall touches are solid.
Grid posts_of(const Grid& grid) {
  Grid posts{.columns = grid.columns + 3, .rows = grid.rows + 3};
  posts.cells.resize(static_cast<std::size_t>(posts.columns) * posts.rows);
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    const Cell cell = grid.cell(i);
    for (const Side& across : {kWest, kEast}) {
      for (const Side& down : {kNorth, kSouth}) {
        const Cell post{cell.column + 1 + std::max(across.columns, 0), cell.row + 1 + std::max(down.rows, 0)};
        if (has_wall(grid, cell, across) || has_wall(grid, cell, down)) posts.cells[posts.index(post)] = kSolid;
      }
    }
  }
  return posts;
}

/// No corridor has a bare corner in it, so the outside is the cells at those that can be reached from beyond the grid.
Grid without_open_ground(Grid grid) {
  const Grid posts = posts_of(grid);
  const std::vector<bool> bare = cells_reached(posts, {0, 0});
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    const auto [column, row] = grid.cell(i);
    for (int corner = 0; corner < 4; ++corner) {
      if (bare[posts.index({column + 1 + corner % 2, row + 1 + corner / 2})]) grid.cells[i] |= kSolid;
    }
  }
  return grid;
}

/// A few cells in a corner of a wide lattice are more likely chance than a maze.
bool fills_its_grid(const Grid& maze) {
  constexpr std::size_t kLeastShare = 3;  // One cell in so many.
  return kLeastShare * largest_region(maze).cells >= maze.cells.size();
}

std::vector<Cell> fill_open_ground(Grid& grid) {
  constexpr std::size_t kLeastGround = 6;  // Cells. Fewer lie behind a wide gap.
  constexpr double kMostOpen = 0.1;        // Of the outline. A maze with more has no outer wall.
  Grid maze = without_open_ground(grid);
  std::size_t ground = 0;
  double outline = 0;
  std::vector<Cell> entrances;
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    const Cell cell = grid.cell(i);
    ground += maze.cells[i] != grid.cells[i] ? 1 : 0;
    for (const Side& side : kSides) {
      const Cell next = beside(cell, side);
      if (maze.solid(cell) || (grid.holds(next) && maze.solid(next) == grid.solid(next))) continue;
      ++outline;
      if (!has_wall(grid, cell, side)) entrances.push_back(cell);
    }
  }
  if (ground < kLeastGround || !fills_its_grid(maze) || static_cast<double>(entrances.size()) >= kMostOpen * outline)
    return {};
  grid = std::move(maze);
  entrances.erase(std::ranges::unique(entrances).begin(), entrances.end());
  return entrances;
}

/// Gaps that lead nowhere are bays in the outer wall.
void fill_bays(Grid& grid, const std::vector<Cell>& gaps) {
  const std::vector<bool> first = cells_reached(grid, gaps[0]);
  const std::vector<bool> second = cells_reached(grid, gaps[1]);
  const std::size_t inside = grid.index(largest_region(grid).first);
  if (first[inside] || second[inside]) return;
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    if (first[i] || second[i]) grid.cells[i] |= kSolid;
  }
}

}  // namespace

std::vector<Cell> fill_outside(Grid& grid) {
  const std::vector<Cell> gaps = measure_border(grid).gaps;
  if (gaps.size() == 2 && !shortest_way(grid, gaps[0], gaps[1]).empty()) return {};  // They are its porches.
  if (grid.thin_walls) return fill_open_ground(grid);
  if (gaps.size() == 2) fill_bays(grid, gaps);
  return {};
}

}  // namespace wallslide::importer
