// The layouts in which programs print or save their own data structures.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/text.hpp"
#include "round_trip.hpp"

namespace wallslide::test::round_trip {
namespace {

/// `format` has a row's number and its text.
Writer each_row(const Writer& write, const std::string& format, const std::string& heading = "") {
  return [=](const Maze& maze) {
    std::string text = heading;
    const std::string rows = write(maze);
    for (int number = 0; const std::string_view row : split(rows, '\n')) {
      if (!row.empty()) text += fmt::format(fmt::runtime(format), number++, row);
    }
    return text;
  };
}

Writer wrapped(const Writer& write, const std::string& opening, const std::string& closing) {
  return [=](const Maze& maze) {
    const std::string text = write(maze);
    return opening + text.substr(0, text.find_last_not_of(", \n") + 1) + closing;
  };
}

/// `format` has a room's column and row, its walls as one number, and then as flags for north, east, south and west.
Writer rooms(const std::string& format, const std::string& between, const std::string& row_end, int flip = 0) {
  return [=](const Maze& maze) {
    return each_room(maze, between, row_end, [&](int column, int row, int walls) {
      const int bits = walls ^ flip;
      return fmt::format(fmt::runtime(format), column, row, bits, bits & 1, bits >> 1 & 1, bits >> 2 & 1,
                         bits >> 3 & 1);
    });
  };
}

/// `format` has a block's column and row, and its text.
Writer listed_blocks(const std::string& format, const std::string& wall, const std::string& floor) {
  return [=](const Maze& maze) {
    std::string text;
    for (int i = 0; i < maze.width() * maze.height(); ++i) {
      const int x = i % maze.width();
      const int y = i / maze.width();
      text += fmt::format(fmt::runtime(format), x, y, maze.wall(x, y) ? wall : floor);
    }
    return text;
  };
}

/// Each format has the column and the row of the room that the wall is above, or to the left of.
Writer listed_walls(const std::string& level, const std::string& upright) {
  return [=](const Maze& maze) {
    return each_block(maze, [&](int x, int y) {
      return (x + y) % 2 == 1 && maze.wall(x, y) ? fmt::format(fmt::runtime(y % 2 == 0 ? level : upright), x / 2, y / 2)
                                                 : "";
    });
  };
}

std::string two_wall_lists(const Maze& maze) {
  return wrapped(listed_walls("[{}, {}],", ""), R"({"horizontal_walls": [)", "], ")(maze) +
         wrapped(listed_walls("", "[{}, {}],"), R"("vertical_walls": [)", "]}")(maze);
}

std::string sized_string(const Maze& maze) {
  return fmt::format(R"({{"width": {}, "height": {}, "data": "{}"}})", maze.width(), maze.height(),
                     listed_blocks("{2}", "1", "0")(maze));
}

std::string costs(const Maze& maze) {
  return each_block(maze, [&](int x, int y) { return fmt::format("{} ", maze.wall(x, y) ? 0 : 1 + (x + 3 * y) % 9); });
}

std::string r_table(const Maze& maze) {
  std::string heading;
  for (int x = 1; x <= maze.width(); ++x) heading += fmt::format("{}\"V{}\"", x > 1 ? "," : "", x);
  return heading + '\n' + blocks("1", "0", ",")(maze);
}

TEST(Dumps, OfRows) {
  expect_round_trips(
      {{"a list on one line", wrapped(each_row(blocks("'#'", "' '", ", "), "[{1}], "), "maze = [", "]\n")},
       {"flags on one line", wrapped(each_row(blocks("True", "False", ", "), "[{1}], "), "[", "]")},
       {"semicolons between rows", each_row(blocks("1", "0", ","), "{1};")},
       {"strings", each_row(blocks("#", " "), "  \"{1}\\n\",\n", "rows = [\n")},
       {"numbered rows", each_row(blocks("1", "0", " "), "Row {}: {}\n")},
       {"rulers", each_row(blocks("#", " "), "{:2} {}\n", "   012345678901234567890\n")},
       {"tens and units",
        each_row(blocks("#", ".", " "), "{:2} {}\n", "                       1 1\n   0 1 2 3 4 5 6 7 8 9 0 1\n")},
       {"R's headings", r_table},
       {"costs", costs}},
      6);
}

TEST(Dumps, OfArraysInSourceCode) {
  const Writer numbers = blocks("1", "0", ", ");
  expect_round_trips(
      {{"C", wrapped(each_row(numbers, "{{{1}}},\n"), "int maze[H][W] = {", "};\n")},
       {"characters", wrapped(each_row(blocks("'#'", "' '", ", "), "{{ {1} }},\n"), "char maze[H][W]\n = { ", " };")},
       {"Java", wrapped(each_row(numbers, "{{{1}}},\n"), "int[][] maze = new int[][] {", "};\n")},
       {"comments", each_row(numbers, "  {{{1}}},  // Row {0}\n", "int maze[H][W] = {\n")},
       {"quotes in comments",
        each_row(numbers, "{{{1}}},  // The player's row, don't move.\n", "int maze[H][W] = {\n")},
       {"Python", wrapped(each_row(blocks("#", " "), "        '{1}',\n"), "maze = [", "]\n")},
       {"Rust", each_row(numbers, "    vec![{1}],\n", "let maze = vec![\n")},
       {"calls", each_row(blocks("#", " "), "maze.append(\"{1}\")  # A row.\n")},
       {"YAML", each_row(blocks("#", " "), "  - '{1}'\n", "name: First\nmaze:\n")},
       {"NumPy", wrapped(each_row(numbers, "[{1}],\n"), "array([", "])\n")},
       {"MATLAB", wrapped(each_row(blocks("1", "0", " "), "{1};\n"), "maze = [", "];\n")}},
      6);
}

TEST(Dumps, InSourceCodeKeepARowThatIsOdd) {
  const auto rows = [](const std::string& odd) {
    return parsed("title = 'My maze, the first'\nadd('#######')\nadd('#S....#')\nadd('" + odd +
                  "')\nadd('#....E#')\nadd('#.....#')\nadd('#######')\n")
        .grid->rows;
  };
  EXPECT_EQ(rows("#.abc.#"), 6);
  EXPECT_EQ(rows("#.##.#"), 6);
}

TEST(Dumps, OfTwoArraysWithNoLineBetweenThemAreNotOneMaze) {
  const std::string rows = "['#######',\n'#S....#',\n'#.###.#',\n'#....E#',\n'#######']\n";
  EXPECT_EQ(parsed("first = " + rows + "second = " + rows).choice.levels, 2);
}

/// `stroke` is a rule's length for one cell. It lies under the rows whose numbers `every` divides.
Writer ruled(const Writer& write, const std::string& bar, const std::string& stroke, int every) {
  return [=](const Maze& maze) {
    std::string rule;
    for (int x = 0; x < maze.width(); ++x) rule += stroke;
    std::string text;
    const std::string rows = write(maze);
    for (int number = 0; const std::string_view row : split(rows, '\n')) {
      if (!row.empty()) text += fmt::format("{0} {1} {0}\n{2}", bar, row, number++ % every == 0 ? rule + '\n' : "");
    }
    return text;
  };
}

TEST(Dumps, OfRuledTables) {
  expect_round_trips({{"Markdown", ruled(blocks("#", ".", " | "), "|", "| --- ", 100)},
                      {"a grid", ruled(blocks("1", "0", " | "), "|", "+---", 1)},
                      {"boxes", ruled(blocks("X", " ", " │ "), "│", "┼───", 1)}},
                     6);
}

TEST(Dumps, OfRuledTablesMustConvince) {
  EXPECT_TRUE(refused("| X |   |   | X |\n|---|---|---|---|\n|   | X |   |   |\n| X |   | X |   |\n", "it is a table"));
}

TEST(Dumps, WhoseRowsAreWrappedBlameNoColumn) {
  for (const char* text : {"\"#####\"\n\"#S?E#\"\n\"#####\"\n", "0: #####\n1: #S?E#\n2: #...#\n3: #####\n"}) {
    const Level level = parsed(text);
    ASSERT_EQ(problem_codes(level), Rows{"unknown-symbol"});
    EXPECT_EQ(level.problems[0].line, 2);
    EXPECT_EQ(level.problems[0].column, 0);
  }
}

TEST(Dumps, OfCellsWithTheirSides) {
  expect_round_trips(
      {{"tuples", rooms("({3},{4},{5},{6})", " ", "\n"), true},
       {"hex numbers", rooms("{2:#x}", ", ", "\n"), true},
       {"hex passages", rooms("{2:x}", "", "\n", 15), true},
       {"a number on each line", rooms("{1},{0},{2}", "\n", "\n"), true},
       {"labels", rooms("x={0} y={1} left={6} right={4} up={3} down={5}", "\n", "\n"), true},
       {"a dictionary",
        wrapped(rooms("({1}, {0}): {{'E': {4}, 'W': {6}, 'N': {3}, 'S': {5}}}", ", ", ", ", 15), "{", "}"), true}},
      6);
}

TEST(Dumps, OfBlocksAndWallsOneByOne) {
  expect_round_trips(
      {{"words", wrapped(listed_blocks("{},{},{}\n", "wall", "path"), "My first maze\nx,y,type\n", "\n")},
       {"sides", listed_walls("{} {} N\n", "{} {} W\n"), true},
       {"row first", listed_walls("H {1} {0}\n", "V {1} {0}\n"), true}},
      6);
}

TEST(Dumps, InJson) {
  expect_round_trips(
      {{"one string", wrapped(each_row(blocks("#", " "), "{1}\\n"), R"({"maze": ")", "\"}")},
       {"a string and its size", sized_string},
       {"flagged blocks",
        wrapped(listed_blocks(R"({{"x": {}, "y": {}, "wall": {}}}, )", "true", "false"), R"({"fields": [)", "]}")},
       {"blocks by place", wrapped(listed_blocks(R"("{1},{0}": {2}, )", "1", "0"), "{", "}")},
       {"sides by place",
        wrapped(rooms(R"j("({1}, {0})": {{"N": {3}, "E": {4}, "S": {5}, "W": {6}}})j", ",", ","), "{", "}"), true},
       {"positions",
        wrapped(rooms(R"({{"position": {{"x": {0}, "y": {1}}}, "walls": [{3}, {4}, {5}, {6}]}})", ",", ","), "[", "]"),
        true},
       {"walls with sides",
        wrapped(listed_walls(R"([{}, {}, "top"],)", R"([{}, {}, "left"],)"), R"({"walls": [)", "]}"), true},
       {"two lists of walls", two_wall_lists, true}},
      6);
}

TEST(Dumps, ThatWereOnOneLinePointAtIt) {
  const Level level = parsed("\n[['#','#','#','#'], ['#','S','?','E'], ['#','#','#','#']]\n");
  ASSERT_EQ(problem_codes(level), Rows{"unknown-symbol"});
  EXPECT_EQ(level.problems[0].line, 2);
}

TEST(Dumps, OfAnUnknownListAreRefused) {
  std::string text;
  for (int i = 0; i < 40; ++i) text += fmt::format("{} {} {}\n", i % 7, 3 * i % 5, 5 * i % 6);
  EXPECT_TRUE(refused(text, "no maze"));
}

}  // namespace
}  // namespace wallslide::test::round_trip
