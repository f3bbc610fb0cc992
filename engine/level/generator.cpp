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

}  // namespace

Grid generate_grid(int columns, int rows, std::uint64_t seed) {
  assert(columns >= 3 && rows >= 3);
  Grid grid{.columns = columns, .rows = rows};
  grid.cells.assign(static_cast<std::size_t>(columns) * rows, kSolid);
  core::Rng rng{seed};
  std::vector<Cell> trail{{1, 1}};  // A depth-first walk over the rooms, which lie at odd columns and rows.
  grid.cells[grid.index(trail.back())] = 0;
  while (!trail.empty()) {
    if (const auto side = fresh_side(grid, trail.back(), rng)) {
      const Cell door = beside(trail.back(), *side);
      trail.push_back(beside(door, *side));
      grid.cells[grid.index(door)] = grid.cells[grid.index(trail.back())] = 0;
    } else {
      trail.pop_back();
    }
  }
  return grid;
}

Level generate_level(int columns, int rows, std::uint64_t seed, WallStyle style) {
  const bool thin = style == WallStyle::thin;
  Draft draft;
  draft.level.name = fmt::format("Maze {}x{}, seed {}", columns, rows, seed);
  draft.level.format = "generated";
  draft.level.grid =
      thin ? as_thin_walls(generate_grid(2 * columns + 1, 2 * rows + 1, seed)) : generate_grid(columns, rows, seed);
  const Cell start = thin ? Cell{0, 0} : Cell{1, 1};
  draft.starts = {{start}};
  draft.exits = {{farthest_from(*draft.level.grid, start)}};
  return *finish_level(std::move(draft));
}

}  // namespace wallslide::level
