#include <gmock/gmock.h>

#include "level/grid_search.hpp"
#include "support/level_files.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

TEST(LineArt, PartsTwoGapsThatAreSideBySide) {
  const Level level = parsed("+--+--+--+\n         |\n+--+--+  +\n         |\n+--+--+--+\n");
  EXPECT_EQ(level.start, at_cell(0, 0));
  EXPECT_EQ(level.exit, at_cell(0, 1));
}

TEST(LineArt, FallsBackToACellACharacter) {
  const Level level = parsed("+-----+\n|S || |\n| -+  |\n|    E|\n+-----+\n");
  EXPECT_EQ(plan_of(level), (Rows{"#######", "#..##.#", "#.##..#", "#.....#", "#######"}));
}

TEST(Micromouse, GoesFromTheCornerToTheCentre) {
  const std::string across = "o---o---o---o---o\n";
  const std::string open = "|               |\no   o   o   o   o\n";
  const Level level = parsed(across + open + open + open + "|   |           |\n" + across);
  EXPECT_EQ(level.format, "micromouse");
  EXPECT_EQ(level.start, at_cell(0, 3));
  EXPECT_EQ(level.exit, at_cell(1, 2));
  EXPECT_TRUE(refused("0 0 0 0 1 1\n0 1 0 0 0 1\n0 2 1 0 0 1\n1 0 0 1 1 0\n", "truncated"));
}

TEST(Hex, ReadsItsEntryAndExit) {
  const Level level = parsed("D53\n956\nC57\n\n0,0\n2,2\nEESWWSEE\n");
  EXPECT_EQ(level.exit, at_cell(2, 2));
  EXPECT_EQ(shortest_way(*level.grid, {0, 0}, {2, 2}).size(), 9U);
  EXPECT_TRUE(refused("D53\n956\nC5", "maze:3: this row has 2 cells"));
  EXPECT_TRUE(refused("D53\n956\nC57\n\n0,0\n3,2\n", "maze:6: 3,2 is outside"));
}

TEST(MovingAi, TakesLettersForTerrainAndHoldsToItsHeader) {
  const std::string header = "type octile\nheight 2\nwidth 4\nmap\n";
  EXPECT_EQ(plan_of(parsed(header + "SG.T\n.@WO\n")), (Rows{"...#", ".###"}));
  EXPECT_TRUE(refused(header + "....\n", "truncated"));
  EXPECT_TRUE(refused(header + "....\n..\n", "maze:6: this row has 2 cells"));
  EXPECT_TRUE(refused("type octile\nheight 9999999\nwidth 5\nmap\n", "5 x 9999999 cells; the limit"));
}

const char* const kScene = "NO ./north.xpm\nSO south.xpm\nF 255, 0,51\nC 0,0,0\n\n  111\n111E1\n10001\n11111\n";

TEST(Cub3d, KeepsItsFacingColoursAndTextures) {
  const TempFolder folder;
  const std::string north = folder.write("north.xpm", "/* XPM */\n{\"1 1 1 1\",\n\"a c #102030\",\n\"a\"};\n");
  const Level level = loaded(folder.write("maps/scene", kScene));
  EXPECT_EQ(plan_of(level), (Rows{"#####", "###.#", "#...#", "#####"}));
  EXPECT_EQ(level.start, at_cell(3, 1));
  EXPECT_EQ(level.start_yaw, 90);
  EXPECT_EQ(level.exit, at_cell(1, 2));
  EXPECT_EQ(level.look.floor_colour, Srgb(1, 0, 0.2F));
  EXPECT_EQ(level.look.textures.north, north);
  EXPECT_EQ(level.look.textures.south, "");
  EXPECT_EQ(problem_codes(level), Rows{"missing-texture"});
}

TEST(Cub3d, FlagsEachBrokenRule) {
  const Rows cases[] = {{"255,", "256,", "bad-colour"},       {"10001", "10000", "not-closed"},
                        {"10001", "10N01", "several-starts"}, {"1E1", "101", "no-start"},
                        {"10001", "\n10001", "blank-line"},   {"11111\n", "11111\nR 9 9\n", "map-not-last"}};
  for (const Rows& change : cases) {
    EXPECT_EQ(std::ranges::count(problem_codes(parsed(replaced(kScene, change[0], change[1]))), change[2]), 1)
        << change[2];
  }
}

}  // namespace
}  // namespace wallslide::test
