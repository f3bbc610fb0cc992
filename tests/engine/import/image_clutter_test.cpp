// Pictures in which the maze is no plain rectangle of lines: photographs, screenshots, textures and odd outlines.
#include <cmath>

#include "level/generator.hpp"
#include "level/grid_search.hpp"
#include "pictures.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

/// Rings 36 pixels apart round the middle of 300 x 300, with doorways on alternate sides.
bool is_on_ring(int x, int y, int doorway) {
  const double radius = std::hypot(x - 149.5, y - 149.5);
  const bool is_door = 2 * std::abs(y - 149.5) < doorway && (x < 150) == (static_cast<int>(radius / 36) % 2 == 0);
  return radius > 35 && radius < 150 && std::fmod(radius, 36) < 3 && !is_door;
}

bool is_in_middle(const Level& level) {
  return std::hypot(exit_of(level).column - level.grid->columns / 2, exit_of(level).row - level.grid->rows / 2) < 3;
}

TEST(ClutteredPicture, IsStraightenedByItsWalls) {
  const Grid maze = closed_maze(10, 8);
  const Level level = parsed(png(420, 360, [&](int x, int y) -> std::uint32_t {
    const double depth = 1.3 + 0.0007 * y;
    const int across = static_cast<int>(std::floor((x - 50 + 0.12 * y) / depth - 10));
    const int down = static_cast<int>(std::floor((y - 0.1 * x) / depth - 20));
    return is_on_line(maze, across, down) ? 0x202020FF : 0xF0F0F0FF - 0x01010100U * (x / 3);
  }));
  EXPECT_TRUE(has_lines_of(level, maze));
  EXPECT_TRUE(level.choice.readings[0].description.ends_with("straightened"));
}

TEST(ClutteredPicture, IsStraightenedByItsSheet) {
  const Rows plan{"###.#####", "#.#.....#", "#.#.#.#.#", "#...#.#.#", "#.#######",
                  "#.#.....#", "#.#.#.#.#", "#...#.#.#", "#####.###"};
  Grid maze = *make_grid(9, 9);
  for (std::size_t i = 0; i < maze.cells.size(); ++i) maze.cells[i] = plan[i / 9][i % 9] == '#' ? kSolid : 0;
  const Level level = parsed(png(600, 400, [&](int x, int y) -> std::uint32_t {
    const int across = static_cast<int>(std::floor((x - 160 - 0.1 * y) / 3));
    const int down = static_cast<int>(std::floor((y - 100 + 0.1 * x) / 3));
    if (!Area{-5, -5, 87, 87}.holds({across, down})) return x % 500 < 70 && y % 200 < 150 ? 0xD0D0D0FF : 0x181818FF;
    return is_on_line(maze, across, down) ? kBlack : kWhite;
  }));
  EXPECT_TRUE(has_lines_of(level, maze));
}

/// Walls 12 pixels thick round cells of 60, of which only the outlines are drawn.
bool is_on_hollow_wall(const Grid& maze, int x, int y) {
  const auto is_wall = [&](int across, int down) {
    const auto block = [](int at) { return at / 60 * 2 + (at % 60 < 12 ? 0 : 1); };
    return across >= 0 && down >= 0 && is_on_block(maze, block(across), block(down), 1);
  };
  return is_wall(x, y) && !(is_wall(x - 1, y) && is_wall(x + 1, y) && is_wall(x, y - 1) && is_wall(x, y + 1));
}

TEST(ClutteredPicture, HasItsHollowWallsFilledIn) {
  const Grid maze = closed_maze(6, 5);
  const std::string bytes =
      png(400, 340, [&](int x, int y) { return is_on_hollow_wall(maze, x - 14, y - 14) ? kBlack : kWhite; });
  EXPECT_TRUE(has_lines_of(parsed(bytes), maze));
  EXPECT_FALSE(has_lines_of(parsed(bytes, {.invert = true}), maze));
}

TEST(ClutteredPicture, IsNotRefusedForTheSizeOfItsGrain) {
  const Grid maze = closed_maze(60, 3);
  const Level level = parsed(png(maze.columns * 35, maze.rows * 35, [&](int x, int y) {
    const bool is_edge = std::min(x % 35, y % 35) == 0 || std::max(x % 35, y % 35) == 34;
    return is_on_block(maze, x, y, 35) && (is_edge || (x * x * 7 + y * y * 13 + x * y) % 5 < 3) ? kBlack : kWhite;
  }));
  EXPECT_EQ(level.grid->cells, maze.cells);
}

TEST(ClutteredPicture, DoesNotTakeTheGridLinesOfItsFloorForWalls) {
  Grid maze = *make_grid(23, 23);
  for (int i = 0; i < 23 * 23; ++i) maze.cells[i] = (i % 23 + 3 * (i / 23)) % 7 < 3 ? kSolid : 0;
  const Level level = parsed(png(23 * 20 + 5, 23 * 20 + 5, [&](int x, int y) {
    const bool is_grid_line = Area{2, 2, 463, 463}.holds({x, y}) && (x % 20 == 2 || y % 20 == 2);
    return is_grid_line || is_on_block(maze, x - 2, y - 2, 20) ? kBlack : kWhite;
  }));
  EXPECT_EQ(level.grid->cells, maze.cells);
}

TEST(ClutteredPicture, KeepsACorridorAlongItsOuterWall) {
  Grid maze = closed_maze(12, 10);
  fill(maze, {1, 19, 24, 20}, 0);
  const Level level = parsed(png(12 * 20 + 2, 10 * 20 + 2, [&](int x, int y) -> std::uint32_t {
    return is_on_line(maze, x, y) ? 0x606060FF : (x / 60 + y / 40) % 2 == 0 ? 0xD0D0D0FF : kBlack;
  }));
  EXPECT_TRUE(has_lines_of(level, maze));
}

TEST(ClutteredPicture, KeepsALastRowThatHasNoOuterWall) {
  Grid maze = closed_maze(20, 7);
  fill(maze, {19, 14, 20, 15}, 0);
  const Level level = parsed(png(402, 160, [&](int x, int y) {
    return is_on_line(maze, x, y) || (y > 140 && (x % 400 < 2 || x / 2 == 20)) ? kBlack : kWhite;
  }));
  EXPECT_EQ(level.grid->rows, 8) << readings_of(level);
}

TEST(ClutteredPicture, DoesNotTakeTheDarkEndOfAShadedFloorForWall) {
  const Grid maze = closed_maze(14, 12);
  const Grid lines = as_thin_walls(maze);
  std::vector<std::size_t> steps(lines.cells.size());
  for (std::size_t i = 0; i < steps.size(); ++i) steps[i] = shortest_way(lines, {0, 0}, lines.cell(i)).size();
  const std::size_t farthest = std::ranges::max(steps);
  const Level level = parsed(png(14 * 20 + 2, 12 * 20 + 2, [&](int x, int y) -> std::uint32_t {
    if (is_on_line(maze, x, y) || !lines.holds({x / 20, y / 20})) return kBlack;
    const std::uint32_t shade = steps[lines.index({x / 20, y / 20})] + 15 > farthest ? 80 : 255 - 4 * (x / 20);
    return 0x01010100 * shade + 255;
  }));
  EXPECT_TRUE(has_lines_of(level, maze));
  EXPECT_EQ(problem_codes(level), Rows{});
}

TEST(ClutteredPicture, IsReadAsTheLatticeInItsWindow) {
  const Grid maze = closed_maze(15, 15);
  const Level level = parsed(png(560, 560, [&](int x, int y) {
    if (Area{123, 157, 433, 467}.holds({x, y})) return is_on_block(maze, x - 123, y - 157, 10) ? kBlack : kWhite;
    const bool is_button = y < 100 && std::hypot(x % 70 - 35, y - 60) < 11;
    return Area{4, 4, 556, 556}.holds({x, y}) && !is_button ? kBlack : kWhite;
  }));
  EXPECT_EQ(level.grid->cells, maze.cells) << readings_of(level);
}

TEST(ClutteredPicture, IsDoubtedIfItsLinesLeaveMostOfItOpen) {
  Grid maze = closed_maze(14, 12);
  fill(maze, {9, 1, 28, 24}, 0);
  const Level level = parsed(png(282, 242, [&](int x, int y) { return is_on_line(maze, x, y) ? kBlack : kWhite; }));
  EXPECT_EQ(problem_codes(level), Rows{"doubtful-reading"});
}

TEST(MazeOutline, NeedNotBeARectangle) {
  Grid maze = closed_maze(14, 12);
  for (int row = 1; row < 24; row += 2) fill(maze, {1, row, 28, row + 1}, 0);
  for (const Cell corner : {Cell{0, 0}, Cell{20, 0}, Cell{20, 16}}) {
    fill(maze, {corner.column, corner.row, corner.column + 9, corner.row + 9}, kSolid);
    const Cell first{corner.column + (corner.column == 0 ? 0 : 1), corner.row + (corner.row == 0 ? 0 : 1)};
    fill(maze, {first.column, first.row, first.column + 8, first.row + 8}, 0);
  }
  fill(maze, {8, 3, 9, 4}, 0);
  fill(maze, {20, 19, 21, 20}, 0);
  const Level level = parsed(png(282, 242, [&](int x, int y) { return is_on_line(maze, x, y) ? kBlack : kWhite; }));
  EXPECT_TRUE(level.grid->solid({0, 0}));
  EXPECT_EQ(start_of(level), (Cell{4, 1}));
  EXPECT_EQ(exit_of(level), (Cell{9, 9}));
}

TEST(MazeOutline, KeepsThePorchesOfItsTwoGaps) {
  Grid maze = closed_maze(14, 12);
  fill(maze, {9, 0, 18, 6}, 0);
  fill(maze, {9, 19, 18, 25}, 0);
  const Level level = parsed(png(282, 242, [&](int x, int y) { return is_on_line(maze, x, y) ? kBlack : kWhite; }));
  EXPECT_TRUE(has_lines_of(level, maze));
}

TEST(MazeOutline, HasNoMarksInItsBays) {
  const Rows plan{"###########", "#.........#", "###.###.###", "..#.#...#..",
                  "###.#.#.###", "#.....#...#", "###########"};
  const Level level = parsed(png(110, 70, [&](int x, int y) { return plan[y / 10][x / 10] == '#' ? kBlack : kWhite; }));
  EXPECT_FALSE(shortest_way(*level.grid, start_of(level), exit_of(level)).empty());
}

TEST(RoundMaze, LeadsFromItsOneGapToItsMiddleThroughNarrowDoorways) {
  for (const int doorway : {32, 11}) {
    const Level level =
        parsed(png(300, 300, [&](int x, int y) { return is_on_ring(x, y, doorway) ? kBlack : kWhite; }));
    EXPECT_LT(start_of(level).column, level.grid->columns / 20) << doorway;
    EXPECT_TRUE(is_in_middle(level)) << doorway;
    EXPECT_FALSE(shortest_way(*level.grid, start_of(level), exit_of(level)).empty()) << doorway;
  }
}

TEST(RoundMaze, HasOneEntranceWhereAnArrowPartsItsGap) {
  const Level level = parsed(png(300, 300, [](int x, int y) {
    return is_on_ring(x, y, 44) || Area{0, 148, 26, 152}.holds({x, y}) ? kBlack : kWhite;
  }));
  EXPECT_TRUE(is_in_middle(level));
}

TEST(RoundMaze, TakesTwoDotsOfInkForItsMarks) {
  const Level level = parsed(png(300, 300, [](int x, int y) {
    return is_on_ring(x, y, 32) || std::hypot(x - 150, y - 59) < 11 || std::hypot(x - 150, y - 277) < 11 ? kBlack
                                                                                                         : kWhite;
  }));
  EXPECT_NEAR(start_of(level).row, level.grid->rows * 0.19, 2);
  EXPECT_NEAR(exit_of(level).row, level.grid->rows * 0.93, 2);
}

TEST(PictureDoubt, IsCastOnADrawingOnlyTwoCorridorsAcross) {
  const Level clock = parsed(png(200, 200, [](int x, int y) {
    const bool is_hand = std::abs(x - y) < 3 && x > 36 && x < 100;
    return is_hand || std::abs(std::hypot(x - 100, y - 100) - 92) < 2 ? kBlack : kWhite;
  }));
  EXPECT_TRUE(clock.choice.doubtful);
}

TEST(ClutteredPicture, IsNotReadOnAFinerLatticeThatTakesInItsWindow) {
  const Grid maze = closed_maze(10, 8);
  const Level level = parsed(png(642, 522, [&](int x, int y) {
    const auto shrunk = [](int at) { return at < 20 ? -1 : (at - 20) / 60 * 20 + ((at - 20) % 60 < 2 ? 0 : 2); };
    return !Area{2, 2, 640, 520}.holds({x, y}) || is_on_line(maze, shrunk(x), shrunk(y)) ? kBlack : kWhite;
  }));
  EXPECT_TRUE(has_lines_of(level, maze));
}

TEST(ClutteredPicture, IsNotCroppedToOneOfManyMazesThatFillIt) {
  Grid maze = *make_grid(61, 61);
  Grid tile = closed_maze(10, 10);
  fill(tile, {0, 2, 21, 3}, kSolid);
  for (int i = 0; i < 61 * 61; ++i) maze.cells[i] = tile.cells[tile.index({i % 61 % 20, i / 61 % 20})];
  const Level level = parsed(png(602, 602, [&](int x, int y) { return is_on_line(maze, x, y) ? kBlack : kWhite; }));
  EXPECT_TRUE(has_lines_of(level, maze));
}

TEST(PictureDoubt, IsNotCastOnAPerfectMazeForItsInk) {
  const Grid maze = closed_maze(6, 6);
  const Level level = parsed(
      png(236, 236, [&](int x, int y) { return is_on_line(maze, x / 2 + 2, y / 2 + 2) ? 0x00A000FF : 0xFF0090FF; }));
  EXPECT_LT(level.choice.readings[0].score, 0.7);  // It has no outer wall.
  EXPECT_FALSE(level.choice.doubtful) << readings_of(level);
}

}  // namespace
}  // namespace wallslide::test
