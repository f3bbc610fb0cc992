#pragma once

#include <functional>

#include "core/rng.hpp"
#include "level/generator.hpp"
#include "support/game_data.hpp"
#include "support/level_files.hpp"
#include "support/seeds.hpp"

// Random mazes for a test to write with code of its own, and the judge of what is read back.
namespace wallslide::test::round_trip {

/// Blocks, with rooms at odd places, a gap in the top wall and one in the bottom wall.
struct Maze {
  Rows rows;
  int entrance = 0;  // The room under the top gap.
  int way_out = 0;

  [[nodiscard]] int width() const { return static_cast<int>(rows[0].size()); }
  [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
  [[nodiscard]] bool wall(int x, int y) const {
    return x >= 0 && y >= 0 && x < width() && y < height() && rows[y][x] == '#';
  }
  /// N=1, E=2, S=4, W=8.
  [[nodiscard]] int walls_around(int x, int y) const {
    return wall(x, y - 1) + 2 * wall(x + 1, y) + 4 * wall(x, y + 1) + 8 * wall(x - 1, y);
  }
};

inline Maze random_maze(std::uint64_t seed) {
  Rng rng{fresh(seed)};
  const int columns = 4 + rng.below(7);
  const int rows = 4 + rng.below(7);
  const Grid grid = generate_grid(2 * columns + 1, 2 * rows + 1, seed);
  Maze maze{Rows(grid.rows), rng.below(columns), rng.below(columns)};
  for (std::size_t i = 0; i < grid.cells.size(); ++i) maze.rows[i / grid.columns] += grid.cells[i] != 0 ? '#' : '.';
  maze.rows.front()[2 * maze.entrance + 1] = maze.rows.back()[2 * maze.way_out + 1] = '.';
  return maze;
}

inline std::string each_block(const Maze& maze, const std::function<std::string(int x, int y)>& text_of) {
  std::string text;
  for (int y = 0; y < maze.height(); ++y) {
    std::string line;
    for (int x = 0; x < maze.width(); ++x) line += text_of(x, y);
    if (!line.empty()) text += line + '\n';
  }
  return text;
}

using Writer = std::function<std::string(const Maze&)>;

inline Writer blocks(const std::string& wall, const std::string& floor, const std::string& between = "") {
  return [=](const Maze& maze) {
    return each_block(maze, [&](int x, int y) { return (x > 0 ? between : "") + (maze.wall(x, y) ? wall : floor); });
  };
}

/// Calls `text_of` for each room, with its walls as walls_around() has them, and joins the results.
inline std::string each_room(const Maze& maze, const std::string& between, const std::string& row_end,
                             const std::function<std::string(int column, int row, int walls)>& text_of) {
  std::string text;
  for (int y = 1; y < maze.height(); y += 2) {
    for (int x = 1; x < maze.width(); x += 2)
      text += (x > 1 ? between : y > 1 ? row_end : "") + text_of(x / 2, y / 2, maze.walls_around(x, y));
  }
  return text;
}

struct Dialect {
  std::string name;
  Writer write;
  bool thin = false;
};

/// The maze as plan_of() should show it. With thin walls, its gaps are closed and become the start and the exit.
inline testing::AssertionResult is_maze(const std::string& bytes, Maze maze, bool thin) {
  const Result<Level> level = parse_level(bytes, "maze", with_schema());
  if (!level) return testing::AssertionFailure() << describe(level.error());
  const Vec3 start = thin ? at_cell(maze.entrance, 0) : at_cell(2 * maze.entrance + 1, 0);
  const Vec3 exit =
      thin ? at_cell(maze.way_out, maze.height() / 2 - 1) : at_cell(2 * maze.way_out + 1, maze.height() - 1);
  if (thin) maze.rows.front() = maze.rows.back() = std::string(maze.width(), '#');
  const bool same = plan_of(*level, thin) == maze.rows && level->start == start && level->exit == exit;
  return testing::AssertionResult(same) << "read as " << level->format << ", " << level->grid->columns << " x "
                                        << level->grid->rows << ", " << testing::PrintToString(level->guesses);
}

inline void expect_round_trips(const std::vector<Dialect>& dialects, int trials) {
  for (const Dialect& dialect : dialects) {
    for (int seed = 0; seed < trials; ++seed) {
      const Maze maze = random_maze(seed);
      const auto same = is_maze(dialect.write(maze), maze, dialect.thin);
      EXPECT_TRUE(same) << dialect.name << ", seed " << seed;
      if (!same) break;
    }
  }
}

}  // namespace wallslide::test::round_trip
