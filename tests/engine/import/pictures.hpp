#pragma once

#include <functional>
#include <string>

#include "assets/image.hpp"
#include "level/generator.hpp"
#include "level/grid_search.hpp"
#include "support/level_files.hpp"
#include "support/support.hpp"

// Drawing the pictures that the tests read.
namespace wallslide::test {

inline constexpr std::uint32_t kBlack = 0x000000FF;
inline constexpr std::uint32_t kWhite = 0xFFFFFFFF;

/// `colour_at` gives 0xRRGGBBAA.
inline std::string png(int width, int height, const std::function<std::uint32_t(int, int)>& colour_at) {
  Image image{width, height};
  for (int i = 0; i < width * height; ++i) {
    const std::uint32_t colour = colour_at(i % width, i / width);
    for (const int shift : {24, 16, 8, 0}) image.rgba.push_back(static_cast<std::uint8_t>(colour >> shift));
  }
  return *encode_png(image);
}

/// Whether a pixel is on a wall of a block maze that is drawn as lines of 2 pixels round cells of 20.
inline bool is_on_line(const Grid& maze, int x, int y) {
  const auto block = [](int at) { return at / 20 * 2 + (at % 20 < 2 ? 0 : 1); };
  return x >= 0 && y >= 0 && maze.holds({block(x), block(y)}) && maze.solid({block(x), block(y)});
}

inline const Rows kPlan{"##.######", "#.......#", "#.#####.#", "#.#...#.#", "#.#.#.#.#", "#...#...#", "#######.#"};

inline std::string fixture(const std::string& name) {
  return contents(source_path("tests/engine/import/fixtures/" + name));
}

inline std::string plan_png(const std::function<std::uint32_t(int, int)>& floor_at) {
  return png(9, 7, [&](int x, int y) { return kPlan[y][x] == '#' ? 0x000000FF : floor_at(x, y); });
}

/// A perfect maze of blocks with no gap in its border, for so many cells.
inline Grid closed_maze(int columns, int rows) {
  Grid maze = generate_grid(2 * columns + 1, 2 * rows + 1, 2);
  for (std::size_t i = 0; i < maze.cells.size(); ++i) {
    if (!Area{1, 1, maze.columns - 1, maze.rows - 1}.holds(maze.cell(i))) maze.cells[i] = kSolid;
  }
  return maze;
}

inline void fill(Grid& maze, const Area& blocks, std::uint8_t with) {
  for (std::size_t i = 0; i < maze.cells.size(); ++i) {
    if (blocks.holds(maze.cell(i))) maze.cells[i] = with;
  }
}

inline bool is_on_block(const Grid& maze, int x, int y, int size) {
  return x >= 0 && y >= 0 && maze.holds({x / size, y / size}) && maze.solid({x / size, y / size});
}

inline std::string readings_of(const Level& level) {
  std::string all;
  for (const auto& reading : level.choice.readings)
    all += std::to_string(reading.score) + " " + reading.description + "\n";
  return all;
}

inline testing::AssertionResult has_lines_of(const Level& level, const Grid& maze) {
  if (level.grid->cells == as_thin_walls(maze).cells) return testing::AssertionSuccess();
  return testing::AssertionFailure() << readings_of(level);
}

inline Cell start_of(const Level& level) { return *cell_under(*level.grid, *level.start); }
inline Cell exit_of(const Level& level) { return *cell_under(*level.grid, *level.exit); }

/// Black lines round 10 x 8 cells with no gap in the border, and `floor_at` between them.
inline Level line_maze(const std::function<std::uint32_t(int, int)>& floor_at) {
  const Grid maze = closed_maze(10, 8);
  return parsed(png(202, 162, [&](int x, int y) { return is_on_line(maze, x, y) ? kBlack : floor_at(x, y); }));
}

inline Level plain_line_maze() {
  return line_maze([](int, int) { return kWhite; });
}

}  // namespace wallslide::test
