#include "assets/image.hpp"

#include <zlib.h>

#include <cmath>
#include <functional>

#include "level/generator.hpp"
#include "level/grid_search.hpp"
#include "support/level_files.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

const Rows kPlan{"##.######", "#.......#", "#.#####.#", "#.#...#.#", "#.#.#.#.#", "#...#...#", "#######.#"};

std::string fixture(const std::string& name) { return contents(source_path("tests/engine/import/fixtures/" + name)); }

/// `colour_at` gives 0xRRGGBBAA.
std::string png(int width, int height, const std::function<std::uint32_t(int, int)>& colour_at) {
  Image image{width, height};
  for (int i = 0; i < width * height; ++i) {
    const std::uint32_t colour = colour_at(i % width, i / width);
    for (const int shift : {24, 16, 8, 0}) image.rgba.push_back(static_cast<std::uint8_t>(colour >> shift));
  }
  return *encode_png(image);
}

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
    return parsed(png(10 * 20 + 2, 8 * 20 + 2, [&](int x, int y) {
      const auto block = [](int at) { return at / 20 * 2 + (at % 20 < 2 ? 0 : 1); };
      return maze.solid({block(x), block(y)}) ? 0x606060FF : ground(x, y);
    }));
  };
  // No threshold parts grey walls from a ground that is lighter here and darker there.
  EXPECT_EQ(plan_of(drawing([](int x, int y) { return (x / 60 + y / 40) % 2 == 0 ? 0xD0D0D0FF : 0x000000FF; }), true),
            plan_of(drawing([](int, int) { return 0xFFFFFFFF; }), true));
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
