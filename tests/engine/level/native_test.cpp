#include "core/rng.hpp"
#include "level/generator.hpp"
#include "level/grid_search.hpp"
#include "level/native_writer.hpp"
#include "support/game_data.hpp"
#include "support/level_files.hpp"
#include "support/seeds.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

const char* const kSample = "tests/engine/level/fixtures/version1.toml";

std::string with_grid(const std::string& rows) { return "format = 1\ngrid = '''\n" + rows + "'''\n"; }

void expect_sample(const Level& level) {
  EXPECT_EQ(level.name, "Cellar \"B\" {}");
  EXPECT_EQ(plan_of(level), (Rows{"#######", "#.....#", "#.###.#", "#######"}));
  EXPECT_EQ(level.boxes.back(), (Aabb{{4, 0, 2}, {4.5, 0.3, 4}}));
  EXPECT_EQ(level.bounds, (Aabb{{0, -0.5, 0}, {14, 15.5, 8}}));
  EXPECT_EQ(level.start, at_cell(1, 1));
  EXPECT_EQ(level.start_yaw, 90);
  EXPECT_EQ(level.exit, at_cell(5, 2));
  ASSERT_EQ(things_of(level).monsters.size(), 2U);
  EXPECT_EQ(things_of(level).monsters[0].position, at_cell(4, 1));
  EXPECT_EQ(things_of(level).monsters[1].position, Vec3(3.25, 0, 5));
  EXPECT_EQ(level.look.theme, "dungeon");
  EXPECT_EQ(level.look.floor_colour, Srgb(255, 128, 0) / 255.0F);
  EXPECT_EQ(level.look.ceiling_colour, Srgb(0, 0, 1));
  EXPECT_EQ(level.look.textures.wall, source_path(kSample).parent_path() / "art/brick.png");
  EXPECT_EQ(level.look.lights.at(0).range, 5);
  EXPECT_EQ(level.look.models.at(0).scale, 0.5);
}

TEST(Native, ReadsEveryKeyOfVersion1) { expect_sample(loaded(source_path(kSample))); }

TEST(Native, WritesWhatItReadsIntoAnotherFolder) {
  const TempFolder folder;
  ASSERT_TRUE(save_level(loaded(source_path(kSample)), folder.path("copy.toml"), with_schema().schema));
  expect_sample(loaded(folder.path("copy.toml")));
}

TEST(Native, IsTheSameFromWindows) {
  const std::string windows = "\xEF\xBB\xBF" + replaced(contents(source_path(kSample)), "\n", "  \r\n\r\n");
  expect_sample(parsed(windows, {}, source_path(kSample).replace_extension().string()));
}

TEST(Native, LeavesOutWhatTheFileDoes) {
  const Level level = parsed("format = 1\n[[box]]\nmin = [0, -1, 0]\nmax = [4, 0, 0.1]\n");
  EXPECT_EQ(level.boxes, (std::vector<Aabb>{{{0, -1, 0}, {4, 0, 0.1}}}));
  EXPECT_FALSE(level.grid || level.start || level.exit || level.start_yaw || level.needs_exit);
  EXPECT_FALSE(parsed(with_grid("#.#\n#S#\n#.#\n")).exit);
  EXPECT_EQ(problem_codes(parsed("format = 1")), Rows{"empty-level"});
}

TEST(Native, NamesTheLineAndCauseOfEachMistake) {
  EXPECT_TRUE(refused("format = 1\ncell_sise = 2", "maze:2:1: unknown key 'cell_sise'; did you mean 'cell_size'?"));
  EXPECT_TRUE(refused("format = 1\n[exit]\npositon = [1, 2, 3]", "did you mean 'position'?"));
  EXPECT_TRUE(refused("format = 2", "format must be 1"));
  EXPECT_TRUE(refused("grid = '#'", "'format' is missing"));
  EXPECT_TRUE(refused("format = 1\ncell_size = nan", "maze:2:13: cell_size must be a number from"));
  EXPECT_TRUE(refused("format = 1\ncell_size = true", "found true"));
  EXPECT_TRUE(refused("format = 1\n[[box]]\nmin = [0, 2, 0]\nmax = [1, 1, 1]", "maze:4:7: a box's min"));
  EXPECT_TRUE(refused("format = 1\n[[box]]\nmin = [0, 2, 0]", "'max' is missing"));
  EXPECT_TRUE(refused("format = 1\n[box]\nmin = [0, 2, 0]", "[[box]]"));
  EXPECT_TRUE(refused(with_grid("###\n#S?\n"), "maze:4:3: '?' has no meaning"));
  EXPECT_TRUE(refused(with_grid("###\n"), "nowhere to stand"));
}

TEST(Native, EnforcesTheLimits) {
  EXPECT_EQ(parsed(with_grid(std::string(4097, '.'))).grid->columns, 4097);
  EXPECT_TRUE(refused(with_grid(std::string(4098, '.')), "4098 x 1 cells; the limit is 4097 x 4097"));
  EXPECT_TRUE(refused("format = 1\n[start]\nposition = [100001, 0, 0]", "100 km"));
  EXPECT_TRUE(refused("cell_size = 1000\n" + with_grid(std::string(200, '.')), "100 km"));
  const std::string hundreds = replaced(std::string(100, '\n'), "\n", std::string(100, 'M') + "\n");
  EXPECT_EQ(parsed(with_grid(hundreds)).entities.size(), 10'000U);
  EXPECT_TRUE(refused(with_grid(hundreds + "M"), "10001 monsters; the limit is 10000"));
  EXPECT_TRUE(
      refused("format = 1\n" + replaced(std::string(100'000, '.'), ".", "a.") + "a = 1", "maze:2: a dotted key"));
}

TEST(GridBoxes, MergeRunsAndCloseAnOpenBorder) {
  EXPECT_EQ(parsed(with_grid("######\n#S...#\n#....#\n######\n")).boxes.size(), 5U);
  const Level open = parsed(with_grid("###\nS.#\n###\n"));
  EXPECT_TRUE(is_solid_at(open, {-0.01, 2, 3}));
  EXPECT_FALSE(is_solid_at(open, {0.01, 2, 3}));
}

TEST(GridBoxes, CoverJustTheWallsWithoutOverlap) {
  Rng rng{fresh(7)};
  for (int trial = 0; trial < 30; ++trial) {
    Rows rows(1 + rng.below(9));
    std::string text;
    for (std::string& row : rows) {
      for (int column = 0; column < 8; ++column) row += column > 0 && rng.chance(0.5) ? '#' : '.';
      text += row + '\n';
    }
    const Level level = parsed(with_grid(text));
    EXPECT_EQ(plan_of(level), rows);
    for (const Aabb& box : level.boxes) {
      EXPECT_EQ(std::ranges::count_if(level.boxes, [&](const Aabb& other) { return overlaps(box, other); }), 1);
    }
  }
}

TEST(Generator, GivesTheSameMazeEverywhere) {
  EXPECT_EQ(native_text(generate_level(11, 7, 1), "."), R"(format = 1
name = "Maze 11x7, seed 1"
cell_size = 2
wall_height = 3
grid = '''
###########
#S#E#.....#
#.#.#.#.#.#
#.#...#.#.#
#.#####.#.#
#.......#.#
###########
'''
)");
  EXPECT_NE(generate_grid(21, 21, 1).cells, generate_grid(21, 21, 2).cells);
}

TEST(Generator, JoinsEveryRoomWithNoLoopAtAnySize) {
  for (int side = 5; side < 16; ++side) {
    const Grid grid = generate_grid(side, 20 - side, side);
    const std::size_t rooms = static_cast<std::size_t>((side - 1) / 2) * ((19 - side) / 2);
    EXPECT_EQ(largest_region(grid).cells, 2 * rooms - 1);
    EXPECT_EQ(measure_border(grid).closed, 1);
  }
}

TEST(Generator, ThinWallsSurviveTheNativeFormat) {
  const Level level = generate_level(9, 6, 3, WallStyle::thin);
  const Level copy = parsed(native_text(level, "."));
  EXPECT_EQ(copy.boxes, level.boxes);
  EXPECT_EQ(copy.grid->cells, level.grid->cells);
  EXPECT_EQ(copy.exit, level.exit);
}

}  // namespace
}  // namespace wallslide::test
