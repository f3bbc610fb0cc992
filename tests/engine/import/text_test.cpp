#include <gmock/gmock.h>

#include "level/grid_search.hpp"
#include "support/level_files.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

TEST(TextGrid, KnowsTheUsualMarks) {
  for (const char* row : {"#S  E#", "#s  f#", "#S  G#", "#A  B#", "#p  g#", "#P  .#", "#o  *#", "#🐢  🍓#", "#i  S#"}) {
    const Level level = parsed(std::string("######\n") + row + "\n# ## #\n######\n");
    EXPECT_EQ(level.start, at_cell(1, 1)) << row;
    EXPECT_EQ(level.exit, at_cell(4, 1)) << row;
  }
}

TEST(TextGrid, PlacesWhatIsNotMarked) {
  const Level level = parsed("#######\n#.#...#\n###.#.#\n#...#.#\n#######\n");
  EXPECT_EQ(level.start, at_cell(3, 1));  // Not in the pocket that comes first.
  EXPECT_EQ(level.exit, at_cell(1, 3));   // Of two that are as far, the first in reading order.
  EXPECT_EQ(parsed("#####\n#...#\n#.#.#\n###.#\n").start, at_cell(3, 3));
  EXPECT_EQ(parsed("#######\n#E#S..#\n#...#E#\n#######\n").exit, at_cell(5, 2));  // Nearest in steps.
}

TEST(TextGrid, OptionsOverrideEachGuess) {
  const std::string text = "#####\n#.x.#\n#...#\n#####\n";
  EXPECT_EQ(plan_of(parsed(text, {.walls = "#x"}))[1], "#.#.#");
  EXPECT_EQ(plan_of(parsed(text, {.invert = true}))[1], ".###.");
  const Level level = parsed(text, {.scale = 1, .start = Cell{3, 2}, .exit = Cell{1, 2}});
  EXPECT_EQ(level.start, Vec3(3.5, 0, 2.5));
  EXPECT_EQ(level.exit, Vec3(1.5, 0, 2.5));
  EXPECT_TRUE(refused(text, "--start 5,0 is outside", {.start = Cell{5, 0}}));
  EXPECT_TRUE(refused(text, "--up means nothing", {.up = UpAxis{}}));
  EXPECT_TRUE(refused(text, "no such symbol", {.walls = "@"}));
  EXPECT_TRUE(refused(text, "--format must be one of", {.format = "doom"}));
}

TEST(TextGrid, PointsAtWhatItDoesNotKnow) {
  const Level level = parsed("Title\n\n  #####\n  #S?E#\n  #S..#\n  #####\n");
  ASSERT_EQ(problem_codes(level), (Rows{"unknown-symbol", "several-starts"}));
  EXPECT_EQ(level.problems[0].line, 4);
  EXPECT_EQ(level.problems[0].column, 5);
}

TEST(TextGrid, PadsShortLinesWithFloorExceptForDeepMindLab) {
  EXPECT_EQ(plan_of(parsed("*****\n*S *\n*   *\n*****\n"))[1], "#..#.");
  EXPECT_EQ(plan_of(parsed("*****\n*P *\n*   *\n*****\n"))[1], "#..##");
}

TEST(TextGrid, TakesTheGamesLettersOnlyIfTheyAllMakeSense) {
  const Things things = things_of(parsed("#########\n#SrHDRTE#\n#########\n"));
  EXPECT_EQ(things.doors.size(), 2U);
  EXPECT_EQ(things.pickups.size(), 2U);
  EXPECT_EQ(things.monsters.size(), 1U);
  const Level keyless = parsed("#######\n#S.R.E#\n#######\n");
  EXPECT_TRUE(keyless.entities.empty());
  EXPECT_EQ(problem_codes(keyless), Rows{"unknown-symbol"});
}

TEST(TextGrid, KeepsItsGuessesInsideTheFrameAndLeavesByTheOnlyGap) {
  EXPECT_EQ(parsed("#######\n#S..#.#\n#.#...#\n#.###.#\n#####.#\n").exit, at_cell(5, 4));
  const std::string margin = ".........\n";
  const Level level = parsed(margin + ".#.#####.\n.#...#.#.\n.###.#.#.\n.#.....#.\n.#####.#.\n" + margin);
  EXPECT_EQ(level.start, at_cell(2, 1));
  EXPECT_EQ(level.exit, at_cell(6, 5));
}

TEST(TextGrid, DoesNotTakeItsHeaderForAHexMaze) {
  const std::string maze = "#######\n#S....#\n#.###.#\n#...#E#\n#######\n";
  EXPECT_EQ(plan_of(parsed("91\n82\n" + maze)), plan_of(parsed(maze)));
  EXPECT_EQ(parsed("93\nC6\n").format, "hex");
}

TEST(TextGrid, KeepsRowsWhoseLettersSpellNothing) {
  const Level level = parsed("KoKKKKFK\nSooKoooK\nKKoKoKKo\nKooooooK\nKKKKKKKK\n");
  EXPECT_EQ(plan_of(level), (Rows{"#.####.#", "...#...#", "##.#.##.", "#......#", "########"}));
  EXPECT_EQ(level.exit, at_cell(6, 0));
  EXPECT_THAT(problem_codes(parsed("key##.#\n#.....#\n#.###.#\n#######\n")), testing::Contains("left-out"));
}

TEST(TextGrid, KeepsABorderWhoseStrokesNoOtherRowHas) {
  const Level level = parsed("╷ ╶─────┐\n│ ╷ ╷ ╷ │\n│ │ │ │ │\n│ │ │ │ │\n└─┴─┴─┘ ╵\n");
  EXPECT_EQ(level.grid->rows, 4);
  EXPECT_EQ(level.exit, at_cell(3, 3));
}

TEST(TextGrid, PartsContestInputsAtTheirSizeLines) {
  const std::string text = "2\n3 6\n######\n#S..E#\n######\n4 5\n#####\n#S#E#\n#...#\n#####\n";
  EXPECT_EQ(parsed(text).choice.levels, 2);
  EXPECT_EQ(plan_of(parsed(text, {.level = 2})), (Rows{"#####", "#.#.#", "#...#", "#####"}));
  EXPECT_EQ(parsed("12\n12\n<#..^...#...\n....#....^..\n.#......#..>\n").grid->rows, 3);
  EXPECT_EQ(parsed("10x3* o12\n*1********\n*        *\n********2*\n").start, at_cell(1, 0));
}

TEST(TextGrid, UsesEachMarkThatItIsGivenOrSaysThatItCannot) {
  const std::string maze = "#######\n#.....#\n#.###.#\n#...#.#\n#######\n";
  EXPECT_EQ(parsed("5 7\n3 3\n" + maze).start, at_cell(3, 3));
  EXPECT_EQ(parsed("mouse 3 3\n" + maze).start, at_cell(3, 3));
  EXPECT_EQ(problem_codes(parsed("1 1\n3 3\n1 5\n" + maze)), Rows{"left-out"});
  EXPECT_EQ(parsed("5\n7\n3\n3\n" + maze).start, at_cell(3, 3));
  EXPECT_EQ(parsed(maze + "Goal\n3 3\n").exit, at_cell(3, 3));
  EXPECT_EQ(parsed("start_x = 5\nstart_y = 1\n" + maze).start, at_cell(5, 1));
  EXPECT_EQ(parsed("inicio 3 3\n" + maze).start, at_cell(3, 3));
  const Level lone = parsed(replaced(maze, "#...#.#", "#...#7#"));
  EXPECT_EQ(lone.exit, at_cell(5, 3));
  EXPECT_EQ(problem_codes(lone), Rows{"unknown-symbol"});
  EXPECT_EQ(parsed("###.###\n#.....#\n#.###.#\n#...#.E\n#######\n").start, at_cell(3, 0));
}

TEST(TextGrid, PrefersItsHeaderToAGuessAtALetter) {
  const Level lone = parsed("7\n1 1\n" + replaced(kWinding, "#.#.#.#", "#?#.#.#"));
  EXPECT_EQ(lone.start, at_cell(1, 1));
  EXPECT_EQ(lone.exit, at_cell(1, 2));
  const Level entrance = parsed("7 7\n1 1\n" + replaced(kWinding, "#...#.#\n#.#.", "#E..#.#\n#.#."));
  EXPECT_EQ(entrance.start, at_cell(1, 1));
  EXPECT_NE(entrance.exit, entrance.start);
}

TEST(TextGrid, ReportsAPlaceUnderAnUnknownName) {
  EXPECT_EQ(problem_codes(parsed(std::string(kWinding) + "Theseus: (1,1)\n")), Rows{"left-out"});
  EXPECT_EQ(problem_codes(parsed(std::string(kWinding) + "Start: (1,1)\n")), Rows{});
}

TEST(TextGrid, TakesALoneNumberForTheExitAndACommonLetterForFloor) {
  EXPECT_EQ(parsed("1011111\n1000121\n1010101\n1010001\n1111111\n").exit, at_cell(5, 1));
  EXPECT_EQ(parsed("wwwwwww\nwseewew\nweweeew\nweeewgw\nwwwwww\n").exit, at_cell(5, 3));
}

TEST(TextGrid, DoesNotBuryItsMarksInTheWall) {
  const Level level =
      parsed("2000000000\n0000000000\n1111000000\n0000000000\n0001111111\n0000010000\n0000000000\n0000010030\n");
  EXPECT_EQ(level.choice.readings[0].description, "'1' is wall");
  EXPECT_FALSE(level.choice.doubtful);
}

TEST(TextGrid, TakesAnOpenFieldForFloorWhateverItsSymbol) {
  std::string field;
  for (int row = 0; row < 30; ++row)
    field += (row == 15 ? "*****" + std::string(20, '-') + "*****" : std::string(30, '*')) + '\n';
  field[15] = '#';
  field[field.size() - 15] = '$';
  EXPECT_EQ(parsed(field).choice.readings[0].description, "'-' is wall");
}

TEST(TextGrid, ReportsGuessedMarksThatRunBackward) {
  const auto problems = [](const std::string& first, const std::string& last) {
    return problem_codes(parsed("1111111\n1" + first + "00101\n1010101\n1010001\n10111" + last + "1\n1111111\n"));
  };
  EXPECT_EQ(problems("2", "3"), Rows{});
  EXPECT_EQ(problems("3", "2"), Rows{"unknown-symbol"});
}

TEST(TextGrid, ReportsAWayThatRunsBackwardFromSToE) {
  const std::string maze = "#E#####\n#.....#\n#.###.#\n#...#.#\n#####S#\n";
  EXPECT_EQ(parsed(maze).start, at_cell(5, 4));
  EXPECT_EQ(problem_codes(parsed(maze)), Rows{"unknown-symbol"});
  EXPECT_EQ(problem_codes(parsed(maze, {.roles = {{"S", PartRole::start}}})), Rows{});
  EXPECT_EQ(problem_codes(parsed("#S#####\n#.....#\n#.###.#\n#...#.#\n#####E#\n")), Rows{});
}

TEST(TextGrid, TakesEForTheWayInIfItsNameIsRomanceAndTheWayRunsBackward) {
  const std::string maze = "#E#####\n#.....#\n#.###.#\n#...#.#\n#####S#\n";
  const Level level = parsed(maze, {}, "Labirinto2.txt");
  EXPECT_EQ(level.start, at_cell(1, 0));
  EXPECT_EQ(problem_codes(level), Rows{"unknown-symbol"});
  EXPECT_EQ(parsed(maze + "S is the start\n", {}, "labirinto.txt").start, at_cell(5, 4));
  EXPECT_EQ(parsed(maze, {.roles = {{"S", PartRole::start}}}, "labirinto.txt").exit, at_cell(1, 0));
  EXPECT_EQ(parsed("#######\n#.....#\n#.#E#.#\n#...#.#\n#####S#\n", {}, "laberinto.txt").start, at_cell(5, 4));
  EXPECT_EQ(parsed("#S#####\n#.....#\n#.###.#\n#...#.#\n#####E#\n", {}, "laberinto.txt").start, at_cell(1, 0));
}

TEST(TextGrid, IsNoLineArtForAFewStrokesAmongItsWalls) {
  EXPECT_EQ(plan_of(parsed("XXXXXXX\nX---X|X\nX|X|X|X\nX|X---X\nX|XXX|X\nX---X|X\nXXXXXXX\n")),
            plan_of(parsed(kWinding)));
}

TEST(TextGrid, KeepsAFrameOfOtherSymbolsThanItsSides) {
  EXPECT_EQ(parsed("########\n|.....|\n|.%%%.|\n|.%...|\n|...%.|\n########\n").grid->rows, 6);
}

TEST(TextGrid, TakesTwoMatricesWithTheirBordersForWallsThoughTheyMakeNoTree) {
  const Level level = parsed("0 0 0 1\n0 1 0 1\n0 0 1 1\n1 0 0 1\n\n0 1 1 0\n0 0 1 0\n1 0 0 1\n1 1 1 1\n");
  EXPECT_EQ(plan_of(level, true)[3], "#...#...#");
}

TEST(TextGrid, KnowsAPairOfMarksWhicheverComesFirst) {
  for (const char* row : {"#X  O#", "#>  <#", "#F  E#"})
    EXPECT_EQ(parsed(std::string("######\n") + row + "\n# ## #\n######\n").start, at_cell(4, 1)) << row;
}

TEST(TextGrid, TakesNoLoneLetterInACornerForADoor) {
  const Level level = parsed("######\n#D..F#\n#.##.#\n#...S#\n######\n");
  EXPECT_TRUE(level.entities.empty());
  EXPECT_EQ(problem_codes(level), Rows{"unknown-symbol"});
  EXPECT_TRUE(parsed("D...F\n.#.#.\n.#.#.\n..S..\n").entities.empty());
}

TEST(TextGrid, TakesBarsForWallsWhereTheyPartNoCells) {
  EXPECT_EQ(plan_of(parsed(replaced(kWinding, "#", "|"))), plan_of(parsed(kWinding)));
  const std::string wide = replaced(replaced(kWinding, ".", "...."), "#", "%%%%");
  EXPECT_EQ(plan_of(parsed(replaced(wide, "%\n", "|\n"))), plan_of(parsed(wide)));
}

TEST(TextGrid, TakesManyNumbersAmongDotsForPiecesOfWall) {
  const Level level = parsed("XXXXXXXXX\n011111110\n1+..+..+1\n1.23.45.1\n1.32.54.1\n1+..+..+1\n011111110\n");
  EXPECT_EQ(plan_of(level),
            (Rows{"#########", "#########", "#.......#", "#.##.##.#", "#.##.##.#", "#.......#", "#########"}));
}

TEST(TextGrid, TakesManyNumbersAmongWallsOfMinusOneForFloor) {
  const Level level = parsed("-1 -1 -1 -1 -1\n0 1 2 3 -1\n-1 4 -1 5 -1\n-1 6 -1 7 8\n-1 -1 -1 -1 -1\n");
  EXPECT_EQ(plan_of(level), (Rows{"#####", "....#", "#.#.#", "#.#..", "#####"}));
  EXPECT_EQ(problem_codes(level), Rows{});
}

TEST(TextGrid, PartsNumbersAtAnySignThatOnlyJoinsThem) {
  const std::string bits = "13 5 5 5 5 3\n9 5 5 5 5 6\n12 5 5 5 5 3\n13 5 5 5 5 6\n";
  for (const char* joint : {"-", ":", "/"})
    EXPECT_EQ(parsed(replaced(bits, " ", joint)).grid->cells, parsed(bits).grid->cells) << joint;
}

TEST(TextGrid, PartsSquareMazesAtTheirSizeLinesHoweverSmall) {
  std::string large = "12\n" + std::string(12, '#') + '\n';
  for (int row = 0; row < 10; ++row) large += "#..........#\n";
  const std::string text = large + std::string(12, '#') + "\n4\n#.##\n#..#\n##.#\n##.#\n";
  EXPECT_EQ(parsed(text).grid->rows, 12);
  EXPECT_EQ(plan_of(parsed(text, {.level = 2})), (Rows{"#.##", "#..#", "##.#", "##.#"}));
}

TEST(TextGrid, DoubtsZerosAsWallsUnlessTheyMakeAMaze) {
  EXPECT_FALSE(parsed(replaced(replaced(kWinding, "#", "0"), ".", "1")).choice.doubtful);
  const Level noise = parsed("11011001\n01111011\n11001110\n01110111\n10111100\n11101011\n00111110\n11100101\n");
  EXPECT_EQ(noise.choice.readings[0].description, "'0' is wall");
  EXPECT_TRUE(noise.choice.doubtful);
}

TEST(TextGrid, ReadsRowsWithLabelsBesideThem) {
  const Level level = parsed(
      "        #######\n        #   #   <-- start\n        # #   #\nend -->   # # #\n        #######  outer wall\n");
  EXPECT_EQ(plan_of(level), (Rows{"#######", "#...#..", "#.#...#", "..#.#.#", "#######"}));
  EXPECT_EQ(level.start, at_cell(6, 1));
  EXPECT_EQ(level.exit, at_cell(0, 3));
  EXPECT_EQ(plan_of(parsed("#######\n#   #   <- goal\n       \n# #   #\n#######\n"))[2], ".......");
}

TEST(TextGrid, TrustsATrueSizeLineAmongProseAndEndsAtALongerLineOfNumbers) {
  std::string text = "3 5\n0 0 1 0 0\n1 0 0 0 1\n0 0 1 0 0\n";
  for (int i = 0; i < 9; ++i) text += "Some remark.\n";
  EXPECT_EQ(parsed(text).grid->rows, 3);
  EXPECT_EQ(parsed("3 3\n0 1 0\n0 0 0\n1 0 1\n0 0 2 1\n").exit, at_cell(1, 2));
}

TEST(TextGrid, HoldsItsHeaderAgainstTheMaze) {
  const std::string maze = "*******\n* * * *\n   *   \n*     *\n*******\n";
  EXPECT_EQ(parsed("5 7\n2 6\n2 0\n" + maze).start, at_cell(6, 2));
  EXPECT_EQ(problem_codes(parsed("5 7\n" + maze)), Rows{});
  EXPECT_EQ(problem_codes(parsed("4 7\n" + maze)), Rows{"wrong-size"});
}

TEST(TextGrid, TakesDotsAmongSpacesForWallsIfTheyMakeAMaze) {
  const std::string maze =
      "e..........\n  .       .\n. . ..... .\n.       . .\n....... . .\n.       .  \n..........x\n";
  const Level level = parsed(maze);
  EXPECT_EQ(plan_of(level)[2], "#.#.#####.#");
  EXPECT_EQ(level.exit, at_cell(10, 6));
}

TEST(TextGrid, DropsAnIndexOfDecimalsThoughAnEmptyRowBreaksIt) {
  const Level level = parsed(",0.0,1.0,2.0,3.0\n0.0,1,1,1,1\n1.0,1,0,0,1\n,,,,\n2.0,1,0,1,1\n3.0,1,1,1,1\n");
  EXPECT_EQ(plan_of(level), (Rows{"####", "#..#", "#.##", "####"}));
}

TEST(TextGrid, FindsAMazeInSourceCode) {
  const Level level = parsed(
      "import sys\n\nmaze = [\n  [1,1,1,1,1],\n  [1,0,0,0,1],\n  [1,0,1,0,1],\n  [1,1,1,1,1],\n]\nprint(maze)\n");
  EXPECT_EQ(plan_of(level), (Rows{"#####", "#...#", "#.#.#", "#####"}));
  const std::string floor = "  [\n    [1,1,1,1],\n    [1,0,0,1],\n    [1,1,1,1],\n  ],\n";
  EXPECT_EQ(parsed("floors = [\n" + floor + floor + "];\n").choice.levels, 2);
}

TEST(TextGrid, RefusesTextThatIsNoMaze) {
  for (const char* text :
       {"Dear all,\nthe meeting is off.\nBest wishes\n", "name,age\nAda,36\nAlan,41\n",
        "#include <cstdio>\nint main() {\n  return 0;\n}\n", "12,40,7\n3,19,22\n8,5,61\n",
        "# Heading\n\nSome words.\n\n## Another\n", "534678912\n672195348\n198342567\n859761423\n",
        "+---+---+\n| a | 7 |\n+---+---+\n| b | 9 |\n+---+---+\n| c | 4 |\n+---+---+\n", "hello", "42\n",
        "Это просто текст,\nа вовсе не лабиринт.\nСовсем нет.\n", "| x | y |\n|---|---|\n| 3 | 4 |\n| 5 | 6 |\n"}) {
    EXPECT_TRUE(refused(text, "no maze")) << text;
  }
  EXPECT_TRUE(refused("#REF!,1,1,1\n1,0,0,1\n1,0,0,1\n1,1,1,1\n", "maze:1: this text is no maze"));
  EXPECT_TRUE(refused(" \n\n", "empty"));
  EXPECT_TRUE(refused(std::string("PK\x03\x04\0\0", 6), "no level"));
  EXPECT_TRUE(refused("5 7\n#######\n#S...E#\n#.#####\n", "promises 5 rows"));
}

TEST(TextGrid, UnderThreeCellsWideNeedsPlainSymbolsOrBothMarks) {
  for (const char* text : {"#x\n", "#?\n", "#x\n#x\n#x\n", "#.#\n#x#\n"}) {
    EXPECT_TRUE(refused(text, "no maze: it is too small")) << text;
  }
  EXPECT_EQ(plan_of(parsed("#S..#\n")), Rows{"#...#"});
  EXPECT_EQ(plan_of(parsed("#S?E#\n")), Rows{"#...#"});
}

}  // namespace
}  // namespace wallslide::test
