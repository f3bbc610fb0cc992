// How a picture marks its start and its exit.
#include <array>
#include <cmath>

#include "pictures.hpp"

namespace wallslide::test {
namespace {

TEST(MarkedPicture, StartsAtGreenAndEndsAtRed) {
  const Level level = parsed(plan_png([](int x, int y) {
    return y != 3 ? 0xFFFFFFFF : x == 1 ? 0xFF0000FF : x == 4 ? 0x00C000FF : 0xFFFFFFFF;
  }));
  EXPECT_EQ(level.start, at_cell(4, 3));
  EXPECT_EQ(level.exit, at_cell(1, 3));
}

TEST(MarkedPicture, PairsASpotOfAnyColourWithARedOneAndWarnsOfMore) {
  const auto spotted = [](std::uint32_t third) {
    return parsed(plan_png([&](int x, int y) {
      return y != 3 ? 0xFFFFFFFF : x == 1 ? 0xFF0000FF : x == 4 ? 0xFFFF00FF : x == 7 ? third : 0xFFFFFFFF;
    }));
  };
  EXPECT_EQ(spotted(0xFFFFFFFF).start, at_cell(4, 3));
  EXPECT_EQ(problem_codes(spotted(0x00FFFFFF)), Rows{"left-out"});
}

TEST(MarkedPicture, FindsASpotOfTheWallsOwnHue) {
  const Level level = parsed(png(9, 7, [](int x, int y) {
    return kPlan[y][x] == '#' ? 0x000050FF
           : y != 3           ? 0xFFFFFFFF
           : x == 1           ? 0xFF0000FF
           : x == 4           ? 0x4040FFFF
                              : 0xFFFFFFFF;
  }));
  EXPECT_EQ(level.start, at_cell(4, 3));
}

TEST(MarkedPicture, TakesTwoOddCellsForTheMarks) {
  const Level level = line_maze([](int x, int y) {
    const bool is_letter = Area{67, 46, 76, 57}.holds({x, y}) && (x < 70 || y % 4 < 2);
    return is_letter ? kBlack : Area{124, 104, 138, 118}.holds({x, y}) ? 0xA0A0A0FF : kWhite;
  });
  EXPECT_EQ(level.start, at_cell(3, 2));
  EXPECT_EQ(level.exit, at_cell(6, 5));
  EXPECT_EQ(level.grid->cells, plain_line_maze().grid->cells);
}

TEST(MarkedPicture, WarnsOfMoreOddCells) {
  const Level level = line_maze([](int x, int y) -> std::uint32_t {
    if (y / 20 != 3 || x / 20 % 3 != 1) return kWhite;
    return x < 60 ? 0xFFFFC0FF : x < 120 ? 0xD0D0D0FF : 0xC0FFFFFF;
  });
  EXPECT_EQ(problem_codes(level), Rows{"left-out"});
}

TEST(MarkedPicture, TakesTheEndsOfADrawnSolutionForTheMarks) {
  const std::vector<Cell> way = shortest_way(*plain_line_maze().grid, {4, 1}, {7, 7});
  const Level level = line_maze([&](int x, int y) {
    const bool is_central = std::min(x % 20, y % 20) > 7 && std::max(x % 20, y % 20) < 14;
    return is_central && std::ranges::count(way, Cell{x / 20, y / 20}) > 0 ? 0xFF00FFFF : kWhite;
  });
  EXPECT_EQ(level.start, at_cell(4, 1));
  EXPECT_EQ(level.exit, at_cell(7, 7));
}

TEST(MarkedPicture, TakesASpriteInPiecesForOneMarkAndALoneOneAtTheFarEndForTheExit) {
  const Level level = line_maze(
      [](int x, int y) { return Area{164, 124, 179, 139}.holds({x, y}) && x % 5 != 3 ? 0xFFD000FF : kWhite; });
  EXPECT_EQ(level.exit, at_cell(8, 6));
  EXPECT_EQ(problem_codes(level), Rows{});
}

TEST(MarkedPicture, FindsADotInAWideCorridor) {
  const Level level = parsed(png(9 * 60, 7 * 60, [&](int x, int y) -> std::uint32_t {
    if (Area{206, 206, 214, 214}.holds({x, y})) return 0x00D040FF;
    return y < 60 || kPlan[y / 60][x / 60] == '#' ? kBlack : kWhite;
  }));
  EXPECT_EQ(level.start, at_cell(3, 3));
}

TEST(MarkedPicture, FindsTheVividMarkAmongOutlinedTilesThatASearchHasTried) {
  const Level level = parsed(png(9 * 30, 7 * 30, [](int x, int y) -> std::uint32_t {
    const Cell cell{x / 30, y / 30};
    if (std::min(x % 30, y % 30) < 2 || std::max(x % 30, y % 30) > 28) return kBlack;
    if (cell == Cell{1, 5}) return 0xFF0000FF;
    if (cell == Cell{4, 3}) return 0x00AB1CFF;
    return kPlan[cell.row][cell.column] == '#' ? 0x282828FF : cell == Cell{7, 1} ? 0xD46155FF : 0xEDF0FCFF;
  }));
  EXPECT_EQ(plan_of(level), kPlan);
  EXPECT_EQ(level.start, at_cell(4, 3));
  EXPECT_EQ(level.exit, at_cell(1, 5));
}

TEST(MarkedPicture, TakesAMarkOutsideARoundMazeForItsNearestEntrance) {
  const Level level = parsed(png(400, 400, [](int x, int y) -> std::uint32_t {
    if (std::hypot(x - 385, y - 385) < 6) return 0x00C000FF;
    if (std::hypot(x - 200, y - 200) < 6) return 0xFF0000FF;
    const int radius = static_cast<int>(std::hypot(x - 200, y - 200));
    const bool is_gap = std::abs(y - 200) < 12 && (x > 200) == (radius / 28 % 2 == 1);
    return radius > 20 && radius % 28 < 3 && radius < 200 && !is_gap ? 0x000000FF : 0xFFFFFFFF;
  }));
  const Grid& grid = *level.grid;
  const Cell start = *cell_under(grid, *level.start);
  EXPECT_FALSE(shortest_way(grid, start, *cell_under(grid, *level.exit)).empty());
  EXPECT_GT(start.column, grid.columns * 9 / 10);
}

TEST(MarkedPicture, FollowsTheArrowsAtTheGaps) {
  Grid maze = closed_maze(10, 8);
  fill(maze, {3, 0, 4, 1}, 0);
  fill(maze, {15, 16, 16, 17}, 0);
  const auto start_with = [&](bool points_up) {
    return start_of(parsed(png(242, 262, [&](int x, int y) {
      const int from_tip = points_up ? y - 216 : 246 - y;
      const int reach = from_tip < 14 ? from_tip / 2 : 1;
      const bool is_arrow = from_tip >= 0 && from_tip <= 30 && std::abs(x - 171) <= reach;
      return is_arrow || is_on_line(maze, x - 20, y - 50) ? kBlack : kWhite;
    })));
  };
  EXPECT_EQ(start_with(true), (Cell{7, 7}));
  EXPECT_EQ(start_with(false), (Cell{1, 0}));
}

TEST(MarkedPicture, TakesTheTwoColoursOfASpriteForOneMark) {
  const Grid maze = closed_maze(16, 8);
  const Level level = parsed(png(322, 162, [&](int x, int y) -> std::uint32_t {
    if (Area{24, 24, 38, 38}.holds({x, y})) return y < 31 ? 0x00C000FF : 0xFF0000FF;
    return is_on_line(maze, x, y) ? kBlack : kWhite;
  }));
  EXPECT_EQ(start_of(level), (Cell{1, 1}));
  EXPECT_EQ(problem_codes(level), Rows{});
}

TEST(MarkedPicture, IgnoresALoneSpotThatIsWalledIn) {
  const Grid maze = closed_maze(8, 6);
  const Level level = parsed(png(170, 130, [&](int x, int y) -> std::uint32_t {
    return x < 10 && y < 10 ? 0x0080FFFF : is_on_block(maze, x, y, 10) ? kBlack : kWhite;
  }));
  EXPECT_EQ(problem_codes(level), Rows{});
}

/// line_maze() with a dot in each of two cells.
Level dotted(std::uint32_t upper, std::uint32_t lower) {
  return line_maze([&](int x, int y) {
    return Area{66, 46, 76, 56}.holds({x, y}) ? upper : Area{126, 106, 136, 116}.holds({x, y}) ? lower : kWhite;
  });
}

TEST(MarkedPicture, StartsAtTheFirstOfGreenBlueAnyOtherGreyAndRed) {
  const std::array<std::uint32_t, 5> order{0x00C000FF, 0x0000FFFF, 0xFFFF00FF, 0xA0A0A0FF, 0xFF0000FF};
  for (std::size_t i = 1; i < order.size(); ++i) {
    const Level level = dotted(order[i], order[i - 1]);
    EXPECT_EQ(level.start, at_cell(6, 5)) << i;
    EXPECT_EQ(level.exit, at_cell(3, 2)) << i;
  }
}

TEST(MarkedPicture, TakesALoneSpotForTheMarkOfItsColour) {
  EXPECT_EQ(dotted(0x0000FFFF, kWhite).start, at_cell(3, 2));
  EXPECT_EQ(dotted(0xFFFF00FF, kWhite).start, at_cell(3, 2));
  EXPECT_EQ(dotted(0xFF0000FF, kWhite).exit, at_cell(3, 2));
}

TEST(MarkedPicture, LeadsFromItsOneGapToALoneSpot) {
  Grid maze = closed_maze(10, 8);
  fill(maze, {15, 16, 16, 17}, 0);
  const Level level = parsed(png(202, 162, [&](int x, int y) -> std::uint32_t {
    return is_on_line(maze, x, y) ? kBlack : Area{66, 46, 76, 56}.holds({x, y}) ? 0xFFFF00FF : kWhite;
  }));
  EXPECT_EQ(level.start, at_cell(7, 7));
  EXPECT_EQ(level.exit, at_cell(3, 2));
}

TEST(MarkedPicture, IsSearchedForOddCellsOnlyUpTo100000Cells) {
  const auto start_in = [](const Grid& maze) {
    return start_of(parsed(png(maze.columns, maze.rows, [&](int x, int y) -> std::uint32_t {
      return maze.solid({x, y}) ? kBlack : x == 9 && y == 7 ? 0xC0C0C0FF : kWhite;
    })));
  };
  EXPECT_EQ(start_in(closed_maze(157, 157)), (Cell{9, 7}));
  EXPECT_EQ(start_in(closed_maze(158, 158)), (Cell{1, 1}));
}

}  // namespace
}  // namespace wallslide::test
