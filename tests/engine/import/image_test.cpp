#include "assets/image.hpp"

#include <zlib.h>

#include <cmath>
#include <functional>
#include <ranges>

#include "import/plan.hpp"
#include "level/generator.hpp"
#include "level/grid_search.hpp"
#include "pictures.hpp"
#include "support/level_files.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

const Rows kPlan{"##.######", "#.......#", "#.#####.#", "#.#...#.#", "#.#.#.#.#", "#...#...#", "#######.#"};

std::string fixture(const std::string& name) { return contents(source_path("tests/engine/import/fixtures/" + name)); }

std::string plan_png(const std::function<std::uint32_t(int, int)>& floor_at) {
  return png(9, 7, [&](int x, int y) { return kPlan[y][x] == '#' ? 0x000000FF : floor_at(x, y); });
}

/// The PNG with another size in its header, and a checksum to match.
std::string declaring(std::string bytes, std::uint32_t width, std::uint32_t height) {
  const auto put = [&](std::size_t at, std::uint64_t value) {
    for (std::size_t i = 0; i < 4; ++i) bytes[at + i] = static_cast<char>(value >> (24 - 8 * i));
  };
  put(16, width);
  put(20, height);
  put(29, crc32(0, reinterpret_cast<const Bytef*>(&bytes[12]), 17));
  return bytes;
}

TEST(ImageLevel, ReadsEachKindAndRefusesItCutShort) {
  const std::string white = plan_png([](int, int) { return 0xFFFFFFFF; });
  for (const std::string& bytes : {fixture("maze.bmp"), fixture("maze.gif"), fixture("maze.jpg"), white}) {
    EXPECT_EQ(plan_of(parsed(bytes)), kPlan) << image_kind(bytes);
    EXPECT_TRUE(refused(bytes.substr(0, bytes.size() - 9), "truncated")) << image_kind(bytes);
  }
}

TEST(ImageLevel, ReadsTheWholePaletteOfAnOs2Bitmap) {
  std::string bytes("BM\0\0\0\0\0\0\0\0\x1A\3\0\0\14\0\0\0\11\0\7\0\1\0\10\0", 26);
  for (int index = 0; index < 256; ++index) bytes.append(3, static_cast<char>(index));
  for (const std::string& row : kPlan | std::views::reverse) {
    for (const char cell : row + "###") bytes += cell == '#' ? '\0' : '\xFF';
  }
  const Result<Image> image = decode_image(bytes, "maze.bmp");
  ASSERT_TRUE(image);
  EXPECT_EQ(image->rgba[4UL * 2], 255);
  EXPECT_EQ(plan_of(parsed(bytes)), kPlan);
}

TEST(ImageLevel, TakesAMarkOutsideARoundMazeForItsNearestEntrance) {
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

TEST(ImageLevel, StartsAtGreenAndEndsAtRed) {
  const Level level = parsed(plan_png([](int x, int y) {
    return y != 3 ? 0xFFFFFFFF : x == 1 ? 0xFF0000FF : x == 4 ? 0x00C000FF : 0xFFFFFFFF;
  }));
  EXPECT_EQ(level.start, at_cell(4, 3));
  EXPECT_EQ(level.exit, at_cell(1, 3));
}

TEST(ImageLevel, PairsASpotOfAnyColourWithARedOneAndWarnsOfMore) {
  const auto spotted = [](std::uint32_t third) {
    return parsed(plan_png([&](int x, int y) {
      return y != 3 ? 0xFFFFFFFF : x == 1 ? 0xFF0000FF : x == 4 ? 0xFFFF00FF : x == 7 ? third : 0xFFFFFFFF;
    }));
  };
  EXPECT_EQ(spotted(0xFFFFFFFF).start, at_cell(4, 3));
  EXPECT_EQ(problem_codes(spotted(0x00FFFFFF)), Rows{"left-out"});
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

TEST(ImageLevel, FindsASpotOfTheWallsOwnHue) {
  const Level level = parsed(png(9, 7, [](int x, int y) {
    return kPlan[y][x] == '#' ? 0x000050FF
           : y != 3           ? 0xFFFFFFFF
           : x == 1           ? 0xFF0000FF
           : x == 4           ? 0x4040FFFF
                              : 0xFFFFFFFF;
  }));
  EXPECT_EQ(level.start, at_cell(4, 3));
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

/// Black lines round 10 x 8 cells with no gap in the border, and `floor_at` between them.
Level line_maze(const std::function<std::uint32_t(int, int)>& floor_at) {
  Grid maze = generate_grid(21, 17, 2);
  for (std::size_t i = 0; i < maze.cells.size(); ++i) {
    if (!Area{1, 1, 20, 16}.holds(maze.cell(i))) maze.cells[i] = kSolid;
  }
  return parsed(png(202, 162, [&](int x, int y) { return is_on_line(maze, x, y) ? kBlack : floor_at(x, y); }));
}

Level plain_line_maze() {
  return line_maze([](int, int) { return kWhite; });
}

TEST(ImageLevel, TakesTwoOddCellsForTheMarks) {
  const Level level = line_maze([](int x, int y) {
    const bool is_letter = Area{67, 46, 76, 57}.holds({x, y}) && (x < 70 || y % 4 < 2);
    return is_letter ? kBlack : Area{124, 104, 138, 118}.holds({x, y}) ? 0xA0A0A0FF : kWhite;
  });
  EXPECT_EQ(level.start, at_cell(3, 2));
  EXPECT_EQ(level.exit, at_cell(6, 5));
  EXPECT_EQ(level.grid->cells, plain_line_maze().grid->cells);
}

TEST(ImageLevel, WarnsOfMoreOddCells) {
  const Level level = line_maze([](int x, int y) -> std::uint32_t {
    if (y / 20 != 3 || x / 20 % 3 != 1) return kWhite;
    return x < 60 ? 0xFFFFC0FF : x < 120 ? 0xD0D0D0FF : 0xC0FFFFFF;
  });
  EXPECT_EQ(problem_codes(level), Rows{"left-out"});
}

TEST(ImageLevel, TakesTheEndsOfADrawnSolutionForTheMarks) {
  const std::vector<Cell> way = shortest_way(*plain_line_maze().grid, {4, 1}, {7, 7});
  const Level level = line_maze([&](int x, int y) {
    const bool is_central = std::min(x % 20, y % 20) > 7 && std::max(x % 20, y % 20) < 14;
    return is_central && std::ranges::count(way, Cell{x / 20, y / 20}) > 0 ? 0xFF00FFFF : kWhite;
  });
  EXPECT_EQ(level.start, at_cell(4, 1));
  EXPECT_EQ(level.exit, at_cell(7, 7));
}

TEST(ImageLevel, TakesASpriteInPiecesForOneMarkAndALoneOneAtTheFarEndForTheExit) {
  const Level level = line_maze(
      [](int x, int y) { return Area{164, 124, 179, 139}.holds({x, y}) && x % 5 != 3 ? 0xFFD000FF : kWhite; });
  EXPECT_EQ(level.exit, at_cell(8, 6));
  EXPECT_EQ(problem_codes(level), Rows{});
}

TEST(ImageLevel, FindsADotInAWideCorridor) {
  const Level level = parsed(png(9 * 60, 7 * 60, [&](int x, int y) -> std::uint32_t {
    if (Area{206, 206, 214, 214}.holds({x, y})) return 0x00D040FF;
    return y < 60 || kPlan[y / 60][x / 60] == '#' ? kBlack : kWhite;
  }));
  EXPECT_EQ(level.start, at_cell(3, 3));
}

TEST(ImageLevel, ReportsAWallThatIsOffTheLattice) {
  const Level level = line_maze([](int x, int y) { return Area{70, 40, 72, 82}.holds({x, y}) ? kBlack : kWhite; });
  EXPECT_EQ(level.grid->cells, plain_line_maze().grid->cells);
  EXPECT_EQ(problem_codes(level), Rows{"left-out"});
}

TEST(SvgLevel, StartsAtTheGapThatItsLabelsName) {
  const auto start_with = [](const std::string& upper, const std::string& lower) {
    return parsed(
               "<svg><path fill='none' stroke='black' stroke-width='2' d='M20,0H80V60M60,60H0V0"
               "M20,0V40M40,20V60M60,0V40'/><text x='5' y='-4'>" +
               upper + "</text><text x='65' y='70'>" + lower + "</text></svg>")
        .start;
  };
  EXPECT_EQ(start_with("Start", "Finish"), at_cell(0, 0));
  EXPECT_EQ(start_with("Finish", "Start"), at_cell(3, 2));
  EXPECT_EQ(start_with("🏁", "🚶"), at_cell(3, 2));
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

TEST(ImageLevel, FindsTheVividMarkAmongOutlinedTilesThatASearchHasTried) {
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

TEST(Blobs, JoinAtCornersAndCountTheirOutlines) {
  const Rows plan{"#.#..#", "#.#...", "##.#..", "......"};
  Grid grid = *make_grid(6, 4);
  for (std::size_t i = 0; i < grid.cells.size(); ++i) grid.cells[i] = plan[i / 6][i % 6] == '#' ? kSolid : 0;
  const std::vector<importer::Blob> blobs = importer::blobs_of(grid);
  ASSERT_EQ(blobs.size(), 2U);
  EXPECT_EQ(blobs[0].bounds, (Area{0, 0, 4, 3}));
  EXPECT_EQ(blobs[0].cells, 7U);
  EXPECT_EQ(blobs[0].outline, 20U);
  EXPECT_EQ(blobs[1].bounds, (Area{5, 0, 6, 1}));
}

TEST(ImageFile, IsTurnedByEachExifOrientation) {
  const std::string upright = fixture("maze.jpg");
  const auto turned = [&](char orientation) {
    using namespace std::string_literals;
    const std::string exif = "\xFF\xE1\0\036Exif\0\0II*\0\010\0\0\0\1\0\022\1\3\0\1\0\0\0"s + orientation + "\0\0\0"s;
    return plan_of(parsed(upright.substr(0, 2) + exif + upright.substr(2)));
  };
  // The top row for each orientation from 1, and where the gap of the stored top row then is.
  const std::tuple<std::string, int, int> expected[] = {{"##.######", 2, 0}, {"######.##", 6, 0}, {"#.#######", 6, 6},
                                                        {"#######.#", 2, 6}, {"#######", 0, 2},   {"#######", 6, 2},
                                                        {"#######", 6, 6},   {"#######", 0, 6}};
  for (char orientation = 1; const auto& [top, column, row] : expected) {
    const Rows plan = turned(orientation++);
    EXPECT_EQ(plan[0], top) << orientation - 1;
    EXPECT_EQ(plan[row][column], '.') << orientation - 1;
  }
}

TEST(ImageLevel, RefusesWhatShowsNoWalls) {
  EXPECT_TRUE(refused(png(8, 8, [](int, int) { return 0xFFFFFFFF; }), "all one shade"));
  EXPECT_TRUE(refused(png(64, 64, [](int x, int y) { return 0x02020200U * (x + y) + 255; }), "no clear walls"));
}

TEST(ImageFile, IsCheckedBeforeItIsUnpacked) {
  const std::string bytes = png(200, 200, [](int x, int) { return x % 2 == 0 ? 0x000000FF : 0xFFFFFFFF; });
  EXPECT_TRUE(refused(declaring(bytes, 70'000, 70'000), "70000 x 70000 pixels; the limit is 8192 x 8192"));
  EXPECT_TRUE(refused(declaring(bytes, 2, 2), "unpacks to more"));
  std::string damaged = bytes;
  damaged[50] ^= 1;
  EXPECT_TRUE(refused(damaged, "corrupt"));
}

TEST(ImageFile, ReadsXpm) {
  const std::string text =
      "/* XPM */\nstatic char* x[] = {\n\"3 1 3 2\",\n\"a  c #102030\",\n\"b  c gray20\",\n\"   c None\",\n\"b a   "
      "\"};";
  EXPECT_EQ(decode_image(text, "x")->rgba, (std::vector<std::uint8_t>{51, 51, 51, 255, 16, 32, 48, 255, 0, 0, 0, 0}));
  EXPECT_FALSE(decode_image(text.substr(0, text.size() - 5), "x"));
}

}  // namespace
}  // namespace wallslide::test
