#include <gmock/gmock.h>

#include "level/native_writer.hpp"
#include "rules/maze_recipe.hpp"
#include "support/game_data.hpp"
#include "support/level_files.hpp"

namespace wallslide::test {
namespace {

std::string native(const std::string& rows, const std::string& tables = "", bool thin = false) {
  return std::string("format = 1\n") + (thin ? "thin_walls = true\n" : "") + "grid = '''\n" + rows + "'''\n" + tables;
}

Door door(double x0, double z0, double x1, double z1, KeyRing key = 0) { return {{{x0, 0, z0}, {x1, 3, z1}}, key}; }

/// Checks that all things come back from a native file, and returns that file.
std::string expect_kept(const Level& level) {
  std::string text = native_text(level, ".");
  const Level copy = parsed(text);
  EXPECT_TRUE(std::ranges::is_permutation(copy.entities, level.entities)) << text;
  return text;
}

TEST(Things, ArePlacedByLetter) {
  const std::string rows = "#######\n#SrRTH#\n#G###D#\n#gM.b.#\n#######\n";
  const Level level = parsed(native(rows));
  EXPECT_THAT(level.entities, testing::IsSupersetOf({monster_at(at_cell(4, 1), "thrower"), monster_at(at_cell(2, 3)),
                                                     key_at(at_cell(2, 1), "red"), health_at(at_cell(5, 1)),
                                                     key_at(at_cell(1, 3), "green"), key_at(at_cell(4, 3), "blue")}));
  EXPECT_EQ(level.entities.size(), 9U);
  EXPECT_EQ(things_of(level).doors,
            (std::vector{door(6.9, 2, 7.1, 4, kRed), door(2, 4.9, 4, 5.1, kGreen), door(10, 4.9, 12, 5.1)}));
  EXPECT_NE(expect_kept(level).find(rows), std::string::npos);
}

TEST(Things, ArePlacedByPosition) {
  const Level level = parsed(native("S..\n",
                                    "[[monster]]\nposition = [2, 0, 1]\nkind = 'thrower'\n"
                                    "[[door]]\nmin = [3, 0, 0]\nmax = [3.5, 3, 2]\nkey = 'blue'\n"
                                    "[[key]]\nposition = [1.5, 1, 1]\ncolour = 'blue'\n"
                                    "[[health]]\nposition = [4, 0, 1]\n"));
  EXPECT_THAT(level.entities,
              testing::ElementsAre(monster_at({2, 0, 1}, "thrower"), door_at({{3, 0, 0}, {3.5, 3, 2}}, "blue"),
                                   key_at({1.5, 1, 1}, "blue"), health_at({4, 0, 1})));
  expect_kept(level);
}

TEST(Things, DoorsJoinAcrossAWideWayButNotAlongACorridor) {
  const Level wide = parsed(native("#S.#\n#DD#\n#..#\n"));
  EXPECT_EQ(things_of(wide).doors, std::vector{door(2, 2.9, 6, 3.1)});
  expect_kept(wide);
  const Level airlock = parsed(native("####\nSDD.\n####\n"));
  EXPECT_EQ(things_of(airlock).doors, (std::vector{door(2.9, 2, 3.1, 4), door(4.9, 2, 5.1, 4)}));
  expect_kept(airlock);
}

TEST(Things, ADoorMayStandBetweenThinWalledCells) {
  const std::string rows = "#####\n#SD.#\n#####\n";
  const Level level = parsed(native(rows, "", true));
  EXPECT_EQ(things_of(level).doors, std::vector{door(1.9, 0.1, 2.1, 1.9)});
  EXPECT_NE(expect_kept(level).find(rows), std::string::npos);
  EXPECT_TRUE(refused(native("##D##\n#S..#\n#####\n", "", true), "maze:4:3: with thin_walls, a door"));
}

TEST(Things, MistakesAreNamed) {
  EXPECT_TRUE(refused(native("S\n", "[[monster]]\nposition = [1, 0, 1]\nkind = 'dragon'"),
                      "maze:7:8: kind must be one of \"barrel\", \"charger\""));
  EXPECT_TRUE(refused(native("S\n", "[[key]]\nposition = [1, 0, 1]"), "'colour' is missing"));
  EXPECT_TRUE(refused(native("S\n", "[[door]]\nmin = [1, 0, 1]\nmax = [0, 1, 1]"), "min must not be above"));
  for (const auto& [letter, message] : {std::pair{'D', "12000 doors"}, std::pair{'H', "12000 pickups"}}) {
    const std::string row = std::string(4000, letter) + '\n';
    EXPECT_TRUE(refused(native(std::string(row).append(row).append(row)), message));
  }
}

TEST(Things, Cub3dAndDeepMindLabDoorsBecomeDoors) {
  const std::vector one{door(4.9, 2, 5.1, 4)};
  EXPECT_EQ(things_of(parsed("11111\n1ND01\n11111\n", {}, "a.cub")).doors, one);
  EXPECT_EQ(things_of(parsed("11111\n1N201\n11111\n", {}, "a.cub")).doors, one);
  EXPECT_TRUE(things_of(parsed("11111\n1N201\n10001\n11111\n", {}, "a.cub")).doors.empty());  // A sprite.
  const Level lab = parsed("*****\n*PI *\n***H*\n*   *\n*****\n");
  EXPECT_EQ(things_of(lab).doors, (std::vector{one[0], door(6, 4.9, 8, 5.1)}));
  expect_kept(lab);
}

TEST(Recipe, WithNothingInItGivesThePlainMaze) {
  EXPECT_EQ(native_text(generate_maze({.columns = 15, .rows = 9, .seed = 4}), "."),
            native_text(generate_level(15, 9, 4), "."));
}

TEST(Recipe, EachLoopOpensOneWall) {
  const auto open_cells = [](int loops) { return std::ranges::count(generate_maze({.loops = loops}).grid->cells, 0); };
  EXPECT_EQ(open_cells(7), open_cells(0) + 7);
}

TEST(Recipe, GivesWhatItAsksForAndSurvivesAFile) {
  for (const WallStyle style : {WallStyle::thick, WallStyle::thin}) {
    const Level level =
        generate_maze({.style = style, .loops = 4, .rooms = 3, .monsters = 6, .keys = 3, .theme = "base"});
    EXPECT_EQ(things_of(level).monsters.size(), 6U);
    EXPECT_EQ(std::ranges::count(things_of(level).monsters, index_of(definitions()->monsters, "thrower"),
                                 &MonsterSpawn::kind),
              2);
    EXPECT_EQ(things_of(level).pickups.size(), 3U + 2);
    EXPECT_GT(things_of(level).doors.size(), 3U);
    EXPECT_EQ(level.look.theme, "base");
    EXPECT_EQ(expect_kept(level).find("[["), std::string::npos);
  }
}

TEST(Recipe, IsTheSameOnEveryMachine) {
  const std::string text = native_text(
      generate_maze({.columns = 15, .rows = 9, .seed = 7, .loops = 2, .rooms = 1, .monsters = 3, .keys = 1}), ".");
  EXPECT_EQ(text.substr(text.find('#')),
            "###############\n"
            "#S....D.#..H..#\n"
            "#.....#.#.###.#\n"
            "#.....D.#..M#E#\n"
            "#####D#.###.###\n"
            "#.....#..M#T..#\n"
            "#.#.#.###.###.#\n"
            "#r..#.....R...#\n"
            "###############\n"
            "'''\n");
}

}  // namespace
}  // namespace wallslide::test
