#include <fmt/format.h>
#include <gmock/gmock.h>

#include "level/generator.hpp"
#include "level/grid_search.hpp"
#include "support/level_files.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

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

/// Four cells by three, as the sides that are open.
constexpr std::array<std::array<std::string_view, 4>, 3> kOpenSides{
    {{"r", "lr", "lr", "ld"}, {"rd", "lr", "l", "ud"}, {"ur", "lr", "lr", "ul"}}};
Rows hook_plan() { return {"#########", "#.......#", "#######.#", "#.....#.#", "#.#####.#", "#.......#", "#########"}; }

/// A line for each of those cells, whose row and column count from 1.
template <class Write>
std::string hook_lines(Write write) {
  std::string text;
  for (int i = 0; i < 12; ++i) text += write(i / 4 + 1, i % 4 + 1, kOpenSides[i / 4][i % 4]) + '\n';
  return text;
}

std::string adjacency_list() {
  return hook_lines([](int row, int column, std::string_view sides) {
    std::string line = fmt::format("({}, {}): ", row, column);
    for (const char side : sides)
      line += fmt::format("({}, {}), ", row + (side == 'd') - (side == 'u'), column + (side == 'r') - (side == 'l'));
    return line;
  });
}

std::string named_neighbours() {
  return "node,North,South,West,East,length\n" + hook_lines([](int row, int column, std::string_view sides) {
           const int node = 4 * row + column;
           const auto name = [&](char side, int step) {
             return sides.find(side) == std::string_view::npos ? "" : std::to_string(node + step);
           };
           return fmt::format("{},{},{},{},{},3", node, name('u', -4), name('d', 4), name('l', -1), name('r', 1));
         });
}

TEST(CellLines, SpellTheirSides) {
  const std::string text = hook_lines(
      [](int row, int column, std::string_view sides) { return fmt::format("{} {} {}", row, column, sides); });
  EXPECT_EQ(plan_of(parsed(text), true), hook_plan());
  EXPECT_EQ(problem_codes(parsed(text)), Rows{});
  EXPECT_EQ(plan_of(parsed(replaced(text, " lr", ": left, right")), true), hook_plan());
  const Level more = parsed(replaced(text, "3 1 ur", "3 1 s ur"));  // Not south.
  EXPECT_EQ(plan_of(more, true), hook_plan());
  EXPECT_EQ(problem_codes(more), Rows{"left-out"});
}

TEST(CellLines, AreNotTheRowsOfAGridThatEndInALetter) {
  std::string text;
  for (int row = 0; row < 13; ++row) text += row % 2 == 0 ? "0 0 0 0 W\n" : "0 1 W W W\n";
  EXPECT_EQ(parsed(text).grid->rows, 13);
}

TEST(AdjacencyList, IsReadOnOneLineOrMany) {
  const std::string lines = adjacency_list();
  for (const std::string& text : {lines, "maze = {" + replaced(lines, "\n", " ") + "}\n", replaced(lines, ":", " ->")})
    EXPECT_EQ(plan_of(parsed(text), true), hook_plan()) << text;
}

TEST(AdjacencyList, ReportsADamagedLineButNotAnEmptyOne) {
  EXPECT_EQ(problem_codes(parsed(replaced(adjacency_list(), "(2, 3): (2, 2), ", "(2, 3): []"))), Rows{});
  const Level level = parsed(replaced(adjacency_list(), "(2, 2): (2, 1)", "(2, 2): (2, 9)"));
  ASSERT_EQ(problem_codes(level), Rows{"left-out"});
  EXPECT_EQ(level.problems[0].line, 6);
}

TEST(CellLists, CountTheirMarksAsTheyCountTheirCells) {
  const std::string table =
      "cell,E,W,N,S\n" + hook_lines([](int row, int column, std::string_view sides) {
        const auto has = [&](char side) { return std::ranges::count(sides, side); };
        return fmt::format("({} {}),{},{},{},{}", row, column, has('r'), has('l'), has('u'), has('d'));
      });
  for (const std::string& cells : {table, adjacency_list()}) {
    const Level level = parsed("Start: (1, 2)\nEnd: (2, 1)\n" + cells);  // Either order and either base would fit.
    EXPECT_EQ(level.start, at_cell(1, 0)) << cells;
    EXPECT_EQ(level.exit, at_cell(0, 1)) << cells;
    EXPECT_EQ(problem_codes(level), Rows{});
  }
}

TEST(NamedNeighbours, AreLaidOutOnAGrid) {
  const std::string text = named_neighbours();
  for (const std::string& saved : {text, replaced(text, ",", ";"), replaced(text, ",6,", ",\"6.0\","), text + ",,,,,\n",
                                   "My maze\n" + text, replaced(text, ",,", ",-1,")})
    EXPECT_EQ(plan_of(parsed(saved), true), hook_plan()) << saved;
  EXPECT_TRUE(refused(replaced(text, "5,,,,6", "5,,16,,6"), "its nodes do not lie on a grid"));
  EXPECT_TRUE(refused(replaced(text, "5,,,,6", "5,,61,,6"), "maze:2: it names '61', which has no row"));
  EXPECT_TRUE(refused(text + "99,,,,,3\n", "only 12 of its 13 nodes"));
}

}  // namespace
}  // namespace wallslide::test
