#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "level/grid.hpp"
#include "support/modules.hpp"

namespace wallslide::bench {

/// The ways from every cell of a maze to one root, or from the `most` nearest, by breadth-first search over its grid.
struct MazeTree {
  const Grid* grid;
  std::vector<int> depth;  // -1 for a cell with no way.
  std::vector<Cell> parent;

  MazeTree(const Grid& maze, Cell root, std::size_t most = SIZE_MAX)
      : grid(&maze), depth(maze.cells.size(), -1), parent(maze.cells.size(), root) {
    constexpr std::array<Cell, 4> kSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};  // In the order of the wall flags.
    std::vector<Cell> queue{root};
    depth[maze.index(root)] = 0;
    for (std::size_t i = 0; i < queue.size() && i < most; ++i) {
      const Cell cell = queue[i];
      for (std::size_t side = 0; side < 4; ++side) {
        const Cell next{cell.column + kSteps[side].column, cell.row + kSteps[side].row};
        if ((maze.cells[maze.index(cell)] >> side & 1) != 0 || !maze.holds(next) || maze.solid(next) ||
            depth_of(next) >= 0)
          continue;
        depth[maze.index(next)] = depth_of(cell) + 1;
        parent[maze.index(next)] = cell;
        queue.push_back(next);
      }
    }
  }

  [[nodiscard]] int depth_of(Cell cell) const { return grid->holds(cell) ? depth[grid->index(cell)] : -1; }
  [[nodiscard]] Cell parent_of(Cell cell) const { return parent[grid->index(cell)]; }
};

/// A cell that the grid does not hold, for a point outside it.
inline Cell cell_at(const Grid& grid, const Vec3& point) { return cell_under(grid, point).value_or(Cell{-1, -1}); }

}  // namespace wallslide::bench
