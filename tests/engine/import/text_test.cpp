#include <gmock/gmock.h>

#include "level/generator.hpp"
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

TEST(LineArt, PartsTwoGapsThatAreSideBySide) {
  const Level level = parsed("+--+--+--+\n         |\n+--+--+  +\n         |\n+--+--+--+\n");
  EXPECT_EQ(level.start, at_cell(0, 0));
  EXPECT_EQ(level.exit, at_cell(0, 1));
}

TEST(TextGrid, DoesNotTakeItsHeaderForAHexMaze) {
  const std::string maze = "#######\n#S....#\n#.###.#\n#...#E#\n#######\n";
  EXPECT_EQ(plan_of(parsed("91\n82\n" + maze)), plan_of(parsed(maze)));
  EXPECT_EQ(parsed("93\nC6\n").format, "hex");
}

TEST(TextGrid, ReadsACellListWithWordsAndMoreColumns) {
  const std::string list =
      "x,y,north,south,east,west,item\n0,0,wall,wall,no,wall,key\n1,0,wall,no,wall,no,no\n"
      "0,1,wall,wall,no,wall,no\n1,1,no,wall,wall,no,no\n";
  const Grid expected = *parsed("#####\n#...#\n###.#\n#...#\n#####\n").grid;
  for (const std::string& text : {list, replaced(list, "wall", "1.0") + ",,,,,,\n"}) {
    EXPECT_EQ(as_blocks(*parsed(text).grid).cells, expected.cells);
    EXPECT_EQ(problem_codes(parsed(text)), Rows{"left-out"});
  }
  EXPECT_THAT(problem_codes(parsed(replaced(list, "1,0,wall", "1,0,wal"))), testing::Contains("unknown-symbol"));
  EXPECT_TRUE(refused(replaced(list, "1,0,wall", "1,0,"), "a flag for each side"));
}

TEST(TextGrid, FindsACellListsColumnsByTheirNames) {
  const Grid expected = *parsed("#####\n#...#\n###.#\n#...#\n#####\n").grid;
  for (const char* text : {"My maze\n\ncell,E,W,N,S\n(1 1),1,0,0,0\n(1 2),0,1,0,1\n(2 1),1,0,0,0\n(2 2),0,1,1,0\n",
                           "E,W,N,S,cell\n1,0,0,0,(1 1)\n0,1,0,1,(1 2)\n1,0,0,0,(2 1)\n0,1,1,0,(2 2)\n",
                           "E,row,col,W,N,S\n1,1,1,0,0,0\n0,1,2,1,0,1\n1,2,1,0,0,0\n0,2,2,1,1,0\n",
                           ",cell,E,W,N,S\n0,(1 1),1,0,0,0\n1,(1 2),0,1,0,1\n2,(2 1),1,0,0,0\n3,(2 2),0,1,1,0\n"})
    EXPECT_EQ(as_blocks(*parsed(text).grid).cells, expected.cells) << text;
}

TEST(TextGrid, RefusesACellListWithNoWholeCell) {
  EXPECT_TRUE(refused("cell,E,W,N,S\n", "no cell under the heading"));
  EXPECT_TRUE(refused("My maze\ncell,E,W,N,S\n(1 1),1,0\n", "a flag for each side"));
}

TEST(TextGrid, TakesACellListsMarksFromTheLinesAboveIt) {
  const Level level =
      parsed("start: 2 2\nexit: 1 1\ncell,E,W,N,S\n(1 1),1,0,0,0\n(1 2),0,1,0,1\n(2 1),1,0,0,0\n(2 2),0,1,1,0\n");
  EXPECT_EQ(level.start, at_cell(1, 1));
  EXPECT_EQ(level.exit, at_cell(0, 0));
}

TEST(TextGrid, DoesNotTakeALegendOfTheSidesForACellListsHeading) {
  for (const std::string maze : {"#######\n#S....#\n#.###.#\n#...#E#\n#######\n",
                                 "1 1 1 1 1 1 1\n1 0 0 0 0 0 1\n1 0 1 1 1 0 1\n1 0 0 0 1 0 1\n1 1 1 1 1 1 1\n",
                                 "13 5 5 5 5 3\n9 5 5 5 5 6\n12 5 5 5 5 3\n13 5 5 5 5 6\n"}) {
    for (const char* legend : {"Moves: up down left right\n", "My maze\nSides: north, east, south, west\n",
                               "My maze\nKeys: up, down, left, right, quit\n"})
      EXPECT_EQ(parsed(legend + maze).grid->cells, parsed(maze).grid->cells) << legend << maze;
  }
}

TEST(TextGrid, DoesNotTakeARowOfLettersForACellListsHeading) {
  const Level level = parsed("W,W,W,W,W,W\nW,S,0,T,E,W\nW,0,W,W,0,W\nW,0,0,0,0,W\nW,W,W,W,W,W\n");
  EXPECT_EQ(plan_of(level), (Rows{"######", "#....#", "#.##.#", "#....#", "######"}));
}

TEST(TextGrid, KeepsRowsWhoseLettersSpellNothing) {
  const Level level = parsed("KoKKKKFK\nSooKoooK\nKKoKoKKo\nKooooooK\nKKKKKKKK\n");
  EXPECT_EQ(plan_of(level), (Rows{"#.####.#", "...#...#", "##.#.##.", "#......#", "########"}));
  EXPECT_EQ(level.exit, at_cell(6, 0));
  EXPECT_THAT(problem_codes(parsed("key##.#\n#.....#\n#.###.#\n#######\n")), testing::Contains("left-out"));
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
  EXPECT_EQ(parsed("inicio 3 3\n" + maze).start, at_cell(3, 3));
  const Level lone = parsed(replaced(maze, "#...#.#", "#...#7#"));
  EXPECT_EQ(lone.exit, at_cell(5, 3));
  EXPECT_EQ(problem_codes(lone), Rows{"unknown-symbol"});
  EXPECT_EQ(parsed("###.###\n#.....#\n#.###.#\n#...#.E\n#######\n").start, at_cell(3, 0));
}

const char* const kWinding = "#######\n#...#.#\n#.#.#.#\n#.#...#\n#.###.#\n#...#.#\n#######\n";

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

TEST(TextGrid, ReadsCellsThatAreListedOrInOneRun) {
  const Rows plan = plan_of(parsed(kWinding));
  std::string places = "7 7\n";
  std::string triples = "row,col,value\n";
  std::string run;
  std::string column = "Width\n7\nCells\n";
  std::string pairs;
  for (int i = 0; i < 49; ++i) {
    const bool is_wall = plan[i / 7][i % 7] == '#';
    const std::string place = std::to_string(i / 7) + ", " + std::to_string(i % 7);
    if (is_wall) places += "(" + place + ")\n";
    if (is_wall) pairs += ", [" + place + "]";
    triples += place + (is_wall ? ", 1\n" : ", 0\n");
    run += is_wall ? "1," : "0,";
    column += is_wall ? "-1\n" : "0\n";
  }
  run.pop_back();
  for (const std::string& text : {places, triples, run, column, "[" + run + "]", "[" + pairs.substr(1) + "]"})
    EXPECT_EQ(plan_of(parsed(text)), plan) << text;
  EXPECT_EQ(plan_of(parsed(replaced(places, "(2, 2)", R"("2.0","2E+00")"))), plan);
  EXPECT_THAT(problem_codes(parsed(replaced(places, "(2, 2)", "(2, x)"))), testing::Contains("left-out"));
}

TEST(TextGrid, FindsTheWidthAtWhichLinesOfFlagsAgree) {
  const Grid maze = as_thin_walls(generate_grid(13, 9, 1));
  std::string text = "start=2,2\n";
  for (std::size_t i = 0; i < maze.cells.size(); ++i) {
    text += std::to_string(i);
    for (const Side& side : {kNorth, kSouth, kEast, kWest})
      text += (maze.cells[i] & side.wall) == 0 ? ",true" : ",false";
    text += '\n';
  }
  EXPECT_EQ(parsed(text).grid->cells, maze.cells);
  EXPECT_EQ(parsed(text).start, at_cell(2, 2));
}

TEST(Links, AreWallsByTheirEndsOrPassagesBetweenCells) {
  const Rows plan{"#######", "#.....#", "#####.#", "#.....#", "#.#####", "#.....#", "#######"};
  for (const char* text : {
           R"({"walls": [[[0, 0], [30, 0]], [[0, 30], [30, 30]], [[0, 0], [0, 30]], [[30, 30], [30, 0]],
               {"from": [0, 10], "to": [20, 10]}, {"x1": 10, "y1": 20, "x2": 30, "y2": 20}]})",
           R"({"edges": [[[0, 0], [1, 0]], [[1, 0], [2, 0]], [[2, 0], [2, 1]], [[2, 1], [1, 1]], [[1, 1], [0, 1]],
               [[0, 1], [0, 2]], [[0, 2], [1, 2]], [[1, 2], [2, 2]]]})"})
    EXPECT_EQ(plan_of(parsed(text), true), plan) << text;
  const Level lines = parsed(
      "0 0 0 6\n0 0 6 0\n0 1 5 1\n0 3 5 3\n0 5 2 5\n0 6 6 6\n1 2 3 2\n1 4 6 4\n2 5 5 5\n3 2 4 2\n4 2 6 2\n6 0 6 6\n");
  EXPECT_EQ(plan_of(lines, true)[2], "###########.#");
  EXPECT_TRUE(refused(R"({"walls": [[[0, 0], [3, 0]], [[0, 0], [3, 3]]]})", "slanted"));
  EXPECT_TRUE(refused(R"({"walls": [[[0, 0], [4000, 0]], [[1, 0], [1, 4000]]]})", "no lattice"));
}

TEST(JsonGrid, ReadsSidesByNameAndMatricesOfTheNearWalls) {
  const Rows plan{"#######", "#.....#", "#####.#", "#...#.#", "#.###.#", "#.....#", "#######"};
  EXPECT_EQ(plan_of(parsed(R"([["E", "EW", "WS"], ["ES", "W", "NS"], ["NE", "EW", "NW"]])"), true), plan);
  EXPECT_EQ(plan_of(parsed(R"([[{"moves": "r"}, {"moves": "l,r"}, {"moves": ["left", "down"]}],
    [{"moves": "rd"}, {"moves": "l"}, {"moves": "ud"}], [{"moves": "ur"}, {"moves": "lr"}, {"moves": "ul"}]])"),
                    true),
            plan);
  const Level near = parsed(R"({"left": [[1, 0, 0, 0], [1, 0, 0, 1], [1, 1, 0, 1], [1, 0, 1, 0]],
                                "top": [[1, 1, 1, 1], [1, 1, 0, 0], [0, 1, 1, 0], [0, 0, 0, 1]]})");
  EXPECT_EQ(plan_of(near, true)[3], "#.....#.#");
}

TEST(JsonGrid, FindsRowsHoweverTheyAreWrapped) {
  for (const char* text :
       {R"([{"row": "#####"}, {"row": "#S.E#"}, {"row": "#####"}])",
        R"({"0": [1, 1, 1, 1, 1], "1": [1, 2, 0, 3, 1], "2": [1, 1, 1, 1, 1]})",
        R"([["##", "##", "##", "##", "##"], ["##", "S", "  ", "E", "##"], ["##", "##", "##", "##", "##"]])",
        "```json\n{\"maze\": [\"#####\", \"#S.E#\", \"#####\"]}\n```\n"})
    EXPECT_EQ(plan_of(parsed(text)), (Rows{"#####", "#...#", "#####"})) << text;
}

TEST(JsonGrid, TakesMarksInHalvesAndFromLists) {
  const Level level = parsed(R"({"origin": [1, 1], "startX": 3, "startY": "1", "goal_states": [[2, 1], [1, 2]],
                                 "maze": ["#####", "#...#", "#.###", "#####"]})");
  EXPECT_EQ(level.start, at_cell(3, 1));
  EXPECT_EQ(level.exit, at_cell(1, 2));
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

TEST(JsonGrid, JoinsEachCellToItsListedNeighbours) {
  const Level level = parsed(R"({"ends": {"start": [1, 1], "goal": [0, 0]}, "nodes": [
    {"x": 0, "y": 0, "links": [[1, 0]]}, {"x": 1, "y": 0, "links": [[0, 0], [1, 1]]},
    {"x": 0, "y": 1, "links": [[1, 1]]}, {"x": 1, "y": 1, "links": [[1, 0], [0, 1]]}]})");
  EXPECT_EQ(plan_of(level, true), (Rows{"#####", "#...#", "###.#", "#...#", "#####"}));
  EXPECT_EQ(level.start, at_cell(1, 1));
}

TEST(JsonGrid, NamesACommentAndAMarkThatIsNoCell) {
  const std::string maze = R"("maze": [[1, 1, 1, 1], [1, 0, 0, 1], [1, 0, 1, 1], [1, 1, 1, 1]]})";
  EXPECT_TRUE(refused("// Saved today\n{" + maze, "has a comment"));
  EXPECT_THAT(problem_codes(parsed(R"({"start": [null, 1], )" + maze)), testing::Contains("left-out"));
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
