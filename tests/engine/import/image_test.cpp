// Where the walls of a plain picture are.
#include <cmath>

#include "pictures.hpp"

namespace wallslide::test {
namespace {

TEST(ImageLevel, RefusesAMazeJustPastTheLimitRatherThanInvertIt) {
  const std::string bytes = png(4098, 41, [](int x, int y) -> std::uint32_t {
    const bool is_floor = Area{1, 1, 4097, 40}.holds({x, y}) && (y % 2 == 1 || x == 1);
    return is_floor ? 0xFFFFFFFF : 0x000000FF;
  });
  EXPECT_TRUE(refused(bytes, "the limit is 4097 x 4097"));
}

TEST(ImageLevel, TakesClearPixelsAndASolutionForFloor) {
  EXPECT_EQ(plan_of(parsed(plan_png([](int, int) { return 0U; }))), kPlan);
  EXPECT_EQ(plan_of(parsed(plan_png([](int x, int y) { return y < 2 || x == 7 ? 0xFF0000FF : 0xFFFFFFFF; }))), kPlan);
}

TEST(ImageLevel, OptionsOverrideTheGuesses) {
  EXPECT_EQ(plan_of(parsed(fixture("maze.gif"), {.invert = true}))[1], ".#######.");
  EXPECT_EQ(parsed(fixture("maze.jpg"), {.format = "pixels"}).grid->columns, 117);
}

TEST(ImageLevel, ScalesARoundMazeSoThatABodyFits) {
  const Level level = parsed(png(150, 150, [](int x, int y) {
    const double radius = std::hypot(x - 74.5, y - 74.5);
    const bool door = std::abs(y - 74.5) < 8 && (x < 75) == (static_cast<int>(radius / 18) % 2 == 0);
    return radius > 17 && radius < 75 && std::fmod(radius, 18) < 2 && !door ? 0x000000FF : 0xFFFFFFFF;
  }));
  EXPECT_NEAR(level.bounds.max.x, 18.5, 2);  // Corridors of 16 pixels become about 2 m.
  const std::vector<Cell> way =
      shortest_way(*level.grid, *cell_under(*level.grid, *level.start), *cell_under(*level.grid, *level.exit));
  ASSERT_GT(way.size(), 100U);
  for (const Cell cell : way) {
    const Aabb body = box_at(level.grid->centre(cell), 0.6, 1.8);
    ASSERT_TRUE(std::ranges::none_of(level.boxes, [&](const Aabb& box) { return overlaps(box, body); }));
  }
}

Level case_level(const std::string& name) { return loaded(source_path("tests/engine/import/cases/" + name)); }

TEST(ImageLevel, TracesHexagonsInTheirShapeAndNeonAsWalls) {
  const Level hexagons = case_level("hexagons.png");
  EXPECT_NEAR(hexagons.bounds.max.x / hexagons.bounds.max.z, 0.9, 0.05);
  const Level neon = case_level("neon.png");
  EXPECT_TRUE(neon.grid->solid({50, 1})) << "any ink makes a cell wall, so the double frame is one";
  const Vec3 size = neon.bounds.max - neon.bounds.min;
  EXPECT_FALSE(is_solid_at(neon, {0.5 * size.x, 1, 0.33 * size.z}));  // Black, between the outlines.
  EXPECT_LT(size.x, 40);
}

TEST(ImageLevel, KeepsTheColoursOfItsWallsAndFloor) {
  const Level level = parsed(png(9, 7, [](int x, int y) {
    return kPlan[y][x] != '#' ? 0xFFFF00FF : y < 3 ? 0x0000FFFF : 0x800000FF;
  }));
  EXPECT_EQ(plan_of(level), kPlan);
  EXPECT_EQ(level.look.materials.at(level.paints.at(1)[0] - 1).colour, Srgb(0, 0, 1));
  EXPECT_EQ(level.look.materials.size(), 2U);
  EXPECT_EQ(level.look.floor_colour, Srgb(1, 1, 0));
}

TEST(ImageLevel, KeepsAWallThatShrinkingHasMadePale) {
  const auto drawing = [](std::uint32_t last_wall) {
    return png(41, 31, [&](int x, int y) {
      const auto block = [](int at) { return at / 10 * 2 + (at % 10 == 0 ? 0 : 1); };
      return kPlan[block(y)][block(x)] != '#' ? 0xFFFFFFFF : x == 20 && y > 20 && y < 30 ? last_wall : 0x000000FF;
    });
  };
  EXPECT_EQ(plan_of(parsed(drawing(0xB0B0B0FF)), true), plan_of(parsed(drawing(0x000000FF)), true));
}

TEST(ImageLevel, ReadsTheTexturedTilesOfAScreenshot) {
  const Grid maze = generate_grid(15, 11, 4);
  const Level level = parsed(png(15 * 16 + 9, 11 * 16 + 27, [&](int x, int y) -> std::uint32_t {
    if (x < 9 || y < 27) return 0xE8E8E8FF;  // The window's frame.
    const bool is_speck = (x * x * 7 + y * y * 13 + x * y) % 5 < 2;
    if (maze.solid({(x - 9) / 16, (y - 27) / 16})) return is_speck ? 0x501810FF : 0xF09060FF;
    return is_speck ? 0x104010FF : 0x60D050FF;
  }));
  EXPECT_EQ(level.grid->cells, maze.cells);
  EXPECT_EQ(problem_codes(level), Rows{});
}

TEST(ImageLevel, ReadsLinesOverAnyGround) {
  const Grid maze = generate_grid(21, 17, 2);
  const auto drawing = [&](const std::function<std::uint32_t(int, int)>& ground) {
    return parsed(
        png(10 * 20 + 2, 8 * 20 + 2, [&](int x, int y) { return is_on_line(maze, x, y) ? 0x606060FF : ground(x, y); }));
  };
  // No threshold parts grey walls from a ground that is lighter here and darker there.
  EXPECT_EQ(plan_of(drawing([](int x, int y) { return (x / 60 + y / 40) % 2 == 0 ? 0xD0D0D0FF : 0x000000FF; }), true),
            plan_of(drawing([](int, int) { return 0xFFFFFFFF; }), true));
}

TEST(ImageLevel, ReportsAWallThatIsOffTheLattice) {
  const Level level = line_maze([](int x, int y) { return Area{70, 40, 72, 82}.holds({x, y}) ? kBlack : kWhite; });
  EXPECT_EQ(level.grid->cells, plain_line_maze().grid->cells);
  EXPECT_EQ(problem_codes(level), Rows{"left-out"});
}

TEST(ImageLevel, RubsOutTheNumbersInItsCells) {
  const Level level =
      line_maze([](int x, int y) { return Area{8, 7, 14, 15}.holds({x % 20, y % 20}) ? kBlack : kWhite; });
  EXPECT_EQ(level.grid->cells, plain_line_maze().grid->cells);
  EXPECT_EQ(problem_codes(level), Rows{});
}

TEST(ImageLevel, KeepsTheObstaclesInAHall) {
  const Level level = parsed(png(200, 200, [](int x, int y) {
    return !Area{10, 10, 190, 190}.holds({x, y}) || (x / 10 % 6 == 4 && y / 10 % 12 == 4) ? kBlack : kWhite;
  }));
  EXPECT_TRUE(level.grid->solid({10, 4}));
}

TEST(ImageLevel, KeepsTheOuterCellsOfAMazeWithNoOuterWall) {
  const Grid maze = generate_grid(21, 17, 2);
  const Level lines =
      parsed(png(198, 158, [&](int x, int y) { return is_on_line(maze, x + 2, y + 2) ? kBlack : kWhite; }));
  EXPECT_EQ(lines.grid->columns, 10);
  EXPECT_EQ(lines.grid->rows, 8);
  const Rows plan{"..........", "..###.#.#.", "..#...#...", "#.#.#.#.#.", "....#...#.", "..#.###.#.", ".........."};
  EXPECT_EQ(plan_of(parsed(png(100, 70, [&](int x, int y) { return plan[y / 10][x / 10] == '#' ? kBlack : kWhite; }))),
            plan);
}

TEST(ImageLevel, DoesNotTakeAWideMarginForWall) {
  const Grid maze = generate_grid(15, 11, 4);
  const Level level = parsed(png(21, 17, [&](int x, int y) {
    return maze.holds({x - 3, y - 3}) && maze.solid({x - 3, y - 3}) ? kWhite : kBlack;
  }));
  EXPECT_EQ(level.grid->cells, maze.cells);
}

TEST(ImageLevel, LeavesWordsAndASolutionOutOfARoundMaze) {
  const auto round_maze = [](bool has_notes) {
    return parsed(png(400, 300, [&](int x, int y) -> std::uint32_t {
      const double radius = std::hypot(x - 149.5, y - 149.5);
      const bool door = std::abs(y - 149.5) < 16 && (x < 150) == (static_cast<int>(radius / 36) % 2 == 0);
      if (radius > 35 && radius < 150 && std::fmod(radius, 36) < 4 && !door) return kBlack;
      if (!has_notes) return kWhite;
      if (x > 310 && x % 30 < 24 && y > 20 && y < 45) return kBlack;
      if (x < 150 && std::abs(radius - 92) < 3) return 0x801080FF;
      return x < 150 && std::abs(radius - 92) < 3.5 && (x + y) % 3 == 0 ? 0x503050FF : kWhite;  // Its blurred edge.
    }));
  };
  const Grid noted = *round_maze(true).grid;
  const Grid plain = *round_maze(false).grid;
  const auto adds_no_wall = [](std::uint8_t with, std::uint8_t without) { return (with & ~without & kSolid) == 0; };
  EXPECT_TRUE(std::ranges::equal(noted.cells, plain.cells, adds_no_wall));
  EXPECT_GT(std::ranges::count(noted.cells, kSolid),
            0.8 * static_cast<double>(std::ranges::count(plain.cells, kSolid)));
}

TEST(ImageLevel, ReadsOutlinedTilesThatAThresholdWouldTraceAsADrawing) {
  Grid maze = generate_grid(21, 21, 3);
  for (int row = 0; row < maze.rows; ++row) maze.cells[maze.index({4, row})] = kSolid;  // So its score is only fair.
  const Level level = parsed(png(21 * 14, 21 * 14 + 45, [&](int x, int y) -> std::uint32_t {
    if (y < 45) return y > 15 && y < 25 && x % 9 < 2 ? kBlack : 0xE8E8E8FF;
    if (!maze.solid({x / 14, (y - 45) / 14})) return kWhite;
    return Area{1, 1, 13, 13}.holds({x % 14, (y - 45) % 14}) ? 0xF07030FF : kBlack;
  }));
  EXPECT_EQ(level.grid->cells, maze.cells);
}

TEST(ImageLevel, TakesNeitherHairlinesNorASolutionForTheMaze) {
  const Level level = parsed(png(600, 600, [](int x, int y) -> std::uint32_t {
    const bool is_door = (x / 50 + y / 50) % 3 == 0;
    if (((x + y) % 100 < 2 || (x - y + 600) % 100 < 2) && !is_door) return kWhite;
    return std::abs(std::hypot(x - 300, y - 300) - 100) < 2 ? 0xFF00FFFF : kBlack;
  }));
  EXPECT_TRUE(level.choice.readings[0].description.starts_with("light is wall"));
}

TEST(ImageLevel, FindsNoCoarserCellsInATinyPicture) {
  const Grid maze = generate_grid(25, 25, 5);
  const Level level = parsed(png(49, 49, [&](int x, int y) -> std::uint32_t {
    if (x % 4 == 0 && y % 4 == 0) return kBlack;
    if (x % 4 != 0 && y % 4 != 0) return 0x909090FF;
    return maze.solid({x / 4 * 2 + (x % 4 == 0 ? 0 : 1), y / 4 * 2 + (y % 4 == 0 ? 0 : 1)}) ? 0xFF0000FF : kWhite;
  }));
  for (const auto& reading : level.choice.readings) EXPECT_TRUE(reading.description.ends_with("a pixel a cell"));
}

TEST(ImageLevel, RefusesWhatShowsNoWalls) {
  EXPECT_TRUE(refused(png(8, 8, [](int, int) { return 0xFFFFFFFF; }), "all one shade"));
  EXPECT_TRUE(refused(png(64, 64, [](int x, int y) { return 0x02020200U * (x + y) + 255; }), "no clear walls"));
}

TEST(ImageLevel, LeavesGreyWallsAndFloorToTheTheme) {
  const Level level = parsed(png(9, 7, [](int x, int y) { return kPlan[y][x] == '#' ? 0x404048FF : 0xD0D0C8FF; }));
  EXPECT_TRUE(level.look.materials.empty());
  EXPECT_EQ(level.look.floor_colour, parsed(kWinding).look.floor_colour);
}

TEST(ImageLevel, PrefersTheLinesThatMakeAPerfectMaze) {
  const Grid maze = closed_maze(10, 8);
  const Level level = parsed(png(202, 162, [&](int x, int y) -> std::uint32_t {
    return !is_on_line(maze, x, y) ? kWhite : Area{82, 62, 100, 140}.holds({x, y}) ? 0xB0B0B0FF : kBlack;
  }));
  EXPECT_TRUE(has_lines_of(level, maze));
  EXPECT_LT(level.choice.readings.at(1).score, 0.7 * level.choice.readings[0].score);
}

TEST(ImageLevel, TellsWallsFromAFloorThatIsAsBright) {
  const Grid maze = closed_maze(3, 3);  // Too few cells for a rhythm.
  const auto drawn = [&](std::uint32_t wall, std::uint32_t floor) {
    return parsed(png(186, 186, [&](int x, int y) { return is_on_line(maze, x / 3, y / 3) ? wall : floor; }));
  };
  EXPECT_TRUE(has_lines_of(drawn(0x00A000FF, 0xFF0090FF), maze));
  EXPECT_TRUE(has_lines_of(drawn(0x0000A0FF, kBlack), maze));
}

TEST(ImageLevel, DoesNotReportAWallThatIsALittleAskew) {
  const Grid maze = closed_maze(10, 8);
  const Level level = parsed(png(404, 324, [&](int x, int y) {
    const bool is_smudged = y > 80 && y < 164 && x > 6 && is_on_line(maze, (x - 4) / 2, y / 2) && x < 10;
    return is_on_line(maze, x / 2, y / 2) || is_smudged ? kBlack : kWhite;
  }));
  EXPECT_TRUE(has_lines_of(level, maze));
  EXPECT_EQ(problem_codes(level), Rows{});
}

TEST(ImageLevel, CropsToNoFrameThatWallsGoOnBeyond) {
  const Rows plan{"..........", ".#########", "##...#.#.#", ".#.#.#.#.#", "##.#...#.#",
                  ".#.#####.#", "##.......#", ".#########", "##.#.#.#.#"};
  EXPECT_EQ(
      plan_of(parsed(png(100, 90, [&](int x, int y) { return plan[y / 10][x / 10] == '#' ? kBlack : kWhite; }))).size(),
      8U);
}

TEST(ImageLevel, GoesOnPastALongWallWhereItHasNoOuterOne) {
  Grid maze = closed_maze(12, 10);
  fill(maze, {0, 0, 25, 6}, 0);
  fill(maze, {0, 6, 23, 7}, kSolid);
  for (const int column : {4, 10, 16, 20}) fill(maze, {column, 0, column + 1, 6}, kSolid);
  const Level level = parsed(png(242, 202, [&](int x, int y) { return is_on_line(maze, x, y) ? kBlack : kWhite; }));
  EXPECT_EQ(level.grid->rows, 10) << readings_of(level);
}

}  // namespace
}  // namespace wallslide::test
