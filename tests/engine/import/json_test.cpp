#include <gmock/gmock.h>

#include "level/grid_search.hpp"
#include "support/level_files.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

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
        R"({"0": {"0": 1, "1": 1, "2": 1, "3": 1, "4": 1}, "1": {"0": 1, "1": 2, "2": 0, "3": 3, "4": 1},
            "2": {"0": 1, "1": 1, "2": 1, "3": 1, "4": 1}})",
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

TEST(JsonGrid, TakesAPlaceThatIsWrittenAsText) {
  const Level level = parsed(R"j({"start": "(1, 3)", "end": "2,1", "maze": ["#####", "#...#", "#.###", "#####"]})j");
  EXPECT_EQ(level.start, at_cell(3, 1));
  EXPECT_EQ(level.exit, at_cell(1, 2));
}

TEST(JsonGrid, DrawsRectanglesInTheLargestUnitThatTheyShare) {
  const std::string text = R"({"width": 200, "height": 120, "start": {"x": 60, "y": 100}, "goal": [180, 20], "walls": [
    {"x": 0, "y": 0, "width": 40, "height": 120}, {"x": 80, "y": 40, "w": 120, "h": 40}]})";
  const Level level = parsed(text);
  EXPECT_EQ(plan_of(level), (Rows{"#....", "#.###", "#...."}));
  EXPECT_EQ(level.start, at_cell(1, 2));
  EXPECT_EQ(level.exit, at_cell(4, 0));
  EXPECT_TRUE(refused(replaced(text, R"("h": 40)", R"("h": 0)"), "entry 2 of \"walls\" needs a place, a width"));
  EXPECT_TRUE(refused(replaced(text, R"("w": 120)", R"("w": 99999)"), "the limit is"));
}

TEST(JsonGrid, MakesTheCorridorsBetweenThinRectanglesOfTheUsualWidth) {
  const Level level = parsed(R"({"walls": [{"x": 0, "y": 0, "w": 410, "h": 10}, {"x": 0, "y": 100, "w": 310, "h": 10},
    {"x": 100, "y": 200, "w": 310, "h": 10}, {"x": 0, "y": 300, "w": 410, "h": 10}]})");
  EXPECT_NEAR(9 * level.grid->cell_size, 2, 1e-9);
}

/// Two cells by two, whose way runs round from the top left to the bottom left. Here x is the row.
constexpr std::string_view kRowIsX = R"("cells": [
  {"x": 0, "y": 0, "moves": "e"}, {"x": 0, "y": 1, "moves": "w,s"},
  {"x": 1, "y": 0, "moves": "e"}, {"x": 1, "y": 1, "moves": "n,w"}]})";

TEST(JsonGrid, PlacesItsMarksAsItPlacesItsCells) {
  const Level level = parsed(R"({"start": {"x": 0, "y": 1}, "goal": {"x": 1, "y": 0}, )" + std::string(kRowIsX));
  EXPECT_EQ(level.start, at_cell(1, 0));
  EXPECT_EQ(level.exit, at_cell(0, 1));
}

TEST(JsonGrid, TakesMarksFromCellsThatHaveSides) {
  const std::string cells =
      replaced('{' + std::string(kRowIsX), R"("w,s")", R"("w,s", "isStart": true, "isEnd": false)");
  const Level level = parsed(replaced(cells, R"("n,w")", R"("n,w", "type": "goal")"));
  EXPECT_EQ(level.start, at_cell(1, 0));
  EXPECT_EQ(level.exit, at_cell(1, 1));
}

TEST(JsonGrid, JoinsCellsThatAreKeysToTheirNeighbours) {
  const Level level = parsed(R"j({"(0, 0)": [[0, 1]], "(0, 1)": [[0, 0], [1, 1]], "(1, 0)": ["(1, 1)"],
                                  "(1, 1)": [[0, 1], [1, 0]]})j");
  EXPECT_EQ(plan_of(level, true), (Rows{"#####", "#...#", "###.#", "#...#", "#####"}));
}

TEST(JsonGrid, DoubtsPlacesOfWallsThatMakeNoMaze) {
  EXPECT_TRUE(parsed(R"({"walls": [[0, 1], [1, 0], [1, 2], [2, 1], [2, 3], [3, 2], [0, 3], [3, 0]]})").choice.doubtful);
}

}  // namespace
}  // namespace wallslide::test
