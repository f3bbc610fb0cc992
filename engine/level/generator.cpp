#include "level/generator.hpp"

#include <fmt/format.h>

#include "core/rng.hpp"
#include "level/draft.hpp"
#include "level/grid_search.hpp"

namespace wallslide::level {
namespace {

/// A random side of `room` on which the next room is still uncarved.
std::optional<Side> fresh_side(const Grid& grid, Cell room, core::Rng& rng) {
  std::array<Side, 4> sides;
  int count = 0;
  for (const Side& side : kSides) {
    const Cell next = beside(beside(room, side), side);
    if (grid.holds(beside(next, side)) && grid.solid(next)) sides[count++] = side;
  }
  if (count == 0) return std::nullopt;
  return sides[rng.below(count)];
}

void open_block(Grid& grid, Cell block) { grid.cells[grid.index(block)] = 0; }

/// The growing-tree method. Going on from the newest room is depth-first search, and from any room is Prim's.
void grow_tree(Grid& grid, MazeAlgorithm algorithm, core::Rng& rng) {
  std::vector<Cell> trail{{1, 1}};
  open_block(grid, trail.back());
  while (!trail.empty()) {
    if (algorithm == MazeAlgorithm::prim) std::swap(trail.back(), trail[rng.next() % trail.size()]);
    if (const auto side = fresh_side(grid, trail.back(), rng)) {
      const Cell door = beside(trail.back(), *side);
      trail.push_back(beside(door, *side));
      open_block(grid, door);
      open_block(grid, trail.back());
    } else {
      trail.pop_back();
    }
  }
}

/// Parts the rooms from `first` to `last` by a wall with one gap, and then each half, down to single passages.
void divide(Grid& grid, Cell first, Cell last, core::Rng& rng) {
  const int across = (last.column - first.column) / 2;  // Places for a wall.
  const int down = (last.row - first.row) / 2;
  if (across == 0 || down == 0) {
    for (int row = first.row; row <= last.row; ++row) {
      for (int column = first.column; column <= last.column; ++column) open_block(grid, {column, row});
    }
  } else if (rng.below(across + down) < across) {
    const int wall = first.column + 1 + 2 * rng.below(across);
    open_block(grid, {wall, first.row + 2 * rng.below(down + 1)});
    divide(grid, first, {wall - 1, last.row}, rng);
    divide(grid, {wall + 1, first.row}, last, rng);
  } else {
    const int wall = first.row + 1 + 2 * rng.below(down);
    open_block(grid, {first.column + 2 * rng.below(across + 1), wall});
    divide(grid, first, {last.column, wall - 1}, rng);
    divide(grid, {first.column, wall + 1}, last, rng);
  }
}

void sidewind(Grid& grid, Cell last, core::Rng& rng) {
  for (int row = 1; row <= last.row; row += 2) {
    for (int column = 1, run = 1; column <= last.column; column += 2, ++run) {
      open_block(grid, {column, row});
      if (column < last.column && (row == 1 || rng.chance(0.7))) {
        open_block(grid, {column + 1, row});
      } else if (row > 1) {
        open_block(grid, {column - 2 * rng.below(run), row - 1});
        run = 0;
      }
    }
  }
}

}  // namespace

Cell last_room(const Grid& grid) { return {(grid.columns - 3) | 1, (grid.rows - 3) | 1}; }

Grid generate_grid(int columns, int rows, std::uint64_t seed, MazeAlgorithm algorithm) {
  assert(columns >= 3 && rows >= 3);
  Grid grid{.columns = columns, .rows = rows};
  grid.cells.assign(static_cast<std::size_t>(columns) * rows, kSolid);
  core::Rng rng{seed};
  if (algorithm == MazeAlgorithm::division) {
    divide(grid, {1, 1}, last_room(grid), rng);
  } else if (algorithm == MazeAlgorithm::sidewinder) {
    sidewind(grid, last_room(grid), rng);
  } else {
    grow_tree(grid, algorithm, rng);
  }
  return grid;
}

Level generate_level(int columns, int rows, std::uint64_t seed, WallStyle style, MazeAlgorithm algorithm) {
  const bool thin = style == WallStyle::thin;
  Draft draft;
  draft.level.name = fmt::format("Maze {}x{}, seed {}", columns, rows, seed);
  draft.level.format = "generated";
  draft.level.grid = thin ? as_thin_walls(generate_grid(2 * columns + 1, 2 * rows + 1, seed, algorithm))
                          : generate_grid(columns, rows, seed, algorithm);
  const Cell start = thin ? Cell{0, 0} : Cell{1, 1};
  draft.starts = {{start}};
  draft.exits = {{farthest_from(*draft.level.grid, start)}};
  return *finish_level(std::move(draft));
}

}  // namespace wallslide::level
