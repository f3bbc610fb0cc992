// Writes random mazes in each text dialect and as images, with code of its own, and expects the same mazes back.
#include <fmt/format.h>

#include <cmath>

#include "assets/image.hpp"
#include "core/rng.hpp"
#include "core/text.hpp"
#include "round_trip.hpp"

namespace wallslide::test::round_trip {
namespace {

Writer line_art(const std::string& post, int pitch) {
  return [=](const Maze& maze) {
    return each_block(maze, [&](int x, int y) -> std::string {
      if (x % 2 == 0) return y % 2 == 0 ? post : maze.wall(x, y) ? "|" : " ";
      return std::string(pitch - 1, maze.wall(x, y) ? '-' : ' ');
    });
  };
}

std::string spreadsheet_art(const Maze& maze) {
  std::string text;
  for (const char symbol : line_art("+", 3)(maze))
    text += symbol == '\n' ? std::string("\n") : std::string{symbol, ','};
  return text;
}

std::string box_drawing(const Maze& maze) {
  const auto glyphs = split(" ,╵,╶,└,╷,│,┌,├,╴,┘,─,┴,┐,┤,┬,┼", ',');
  return each_block(maze, [&](int x, int y) {
    return std::string(y % 2 == 1 ? "" : glyphs[x % 2 == 0 ? maze.walls_around(x, y) : maze.wall(x, y) ? 10 : 0]);
  });
}

std::string underscores(const Maze& maze) {
  return each_block(maze, [&](int x, int y) {
    return y % 2 == 1 ? "" : x % 2 == 1 ? (maze.wall(x, y) ? "_" : " ") : maze.wall(x, y - 1) ? "|" : " ";
  });
}

std::string half_blocks(const Maze& maze) {
  return each_block(maze, [&](int x, int y) {
    return y % 2 == 1 ? "" : maze.wall(x, y) ? (maze.wall(x, y + 1) ? "█" : "▀") : maze.wall(x, y + 1) ? "▄" : " ";
  });
}

std::string hex(const Maze& maze) {
  return each_block(maze, [&](int x, int y) {
    return std::string(x % 2 == 1 && y % 2 == 1 ? 1 : 0, "0123456789ABCDEF"[maze.walls_around(x, y)]);
  });
}

std::string num(const Maze& maze) {
  std::string text;
  for (int x = 1; x < maze.width(); x += 2) {
    for (int y = maze.height() - 2; y > 0; y -= 2) {
      text += std::to_string(x / 2) + ' ' + std::to_string((maze.height() - 2 - y) / 2);
      for (int bit = 0; bit < 4; ++bit) text += (maze.walls_around(x, y) >> bit & 1) != 0 ? " 1" : " 0";
      text += '\n';
    }
  }
  return text;
}

std::string moving_ai(const Maze& maze) {
  return "type octile\nheight " + std::to_string(maze.height()) + "\nwidth " + std::to_string(maze.width()) +
         "\nmap\n" + blocks("@", ".")(maze);
}

std::string python_list(const Maze& maze) {
  return "maze = [\n  [" + replaced(blocks("1", "0", ", ")(maze), "\n", "],\n  [") + "]]\n";
}

/// Passages, with S=1, N=2, W=4 and E=8.
std::string passage_bits(const Maze& maze) {
  return each_room(maze, ", ", "\n", [](int, int, int walls) {
    return std::to_string(15 - ((walls >> 2 & 1) + 2 * (walls & 1) + 4 * (walls >> 3 & 1) + 8 * (walls >> 1 & 1)));
  });
}

std::string cell_list(const Maze& maze) {
  return "cell,E,W,N,S\n" + each_room(maze, "\n", "\n", [](int column, int row, int walls) {
           return fmt::format("\"({}, {})\",{},{},{},{}", row + 1, column + 1, ~walls >> 1 & 1, ~walls >> 3 & 1,
                              ~walls & 1, ~walls >> 2 & 1);
         });
}

std::string json_cells(const Maze& maze) {
  return "{\"cells\": [" +
         each_room(maze, ",", ",",
                   [](int column, int row, int walls) {
                     return fmt::format(
                         R"({{"x": {}, "y": {}, "walls": {{"top": {}, "right": {}, "bottom": {}, "left": {}}}}})",
                         column, row, (walls & 1) != 0, (walls & 2) != 0, (walls & 4) != 0, (walls & 8) != 0);
                   }) +
         "]}";
}

Writer json_rows(const std::string& wall, const std::string& floor, const std::string& between,
                 const std::string& brackets) {
  return [=](const Maze& maze) {
    const std::string rows = blocks(wall, floor, between)(maze);
    return "{\"name\": \"mine\", \"map\": [" + brackets.substr(0, 1) +
           replaced(rows.substr(0, rows.size() - 1), "\n", brackets.substr(1) + "," + brackets[0]) + brackets[1] + "]}";
  };
}

std::string json_flat(const Maze& maze) {
  return fmt::format(R"({{"width": {}, "tiles": [{}1]}})", maze.width(), each_block(maze, [&](int x, int y) {
                       return x + 1 == maze.width() && y + 1 == maze.height() ? "" : maze.wall(x, y) ? "1," : "0,";
                     }));
}

/// `format` has the two ends of each wall between posts, in rooms.
Writer svg_lines(const std::string& opening, const std::string& format, const std::string& closing) {
  return [=](const Maze& maze) {
    return "<svg xmlns='http://www.w3.org/2000/svg'>" + opening +
           each_block(maze,
                      [&](int x, int y) {
                        const bool is_side = (x + y) % 2 == 1 && maze.wall(x, y);
                        return is_side ? fmt::format(fmt::runtime(format), x / 2, y / 2, (x + 1) / 2, (y + 1) / 2) : "";
                      }) +
           closing + "</svg>";
  };
}

std::string svg_blocks(const Maze& maze) {
  return "<svg><defs><rect id='b' width='10' height='10'/></defs>" +
         each_block(maze,
                    [&](int x, int y) {
                      return fmt::format("<use href='#b' x='{}' y='{}' fill='{}'/>", 10 * x, 10 * y,
                                         maze.wall(x, y) ? "rgb(20%,20%,20%)" : "Ivory");
                    }) +
         "</svg>";
}

/// `wall` and `pitch` are in pixels; a wall and a corridor make up the pitch. Edges are blurred as a renderer would.
Writer picture(double wall, double pitch, int margin, std::uint32_t ink = 0, std::uint32_t paper = 0xFFFFFF) {
  return [=](const Maze& maze) {
    const auto side = [&](int count) {
      return static_cast<int>(std::ceil((count - 1) * pitch / 2 + wall)) + 2 * margin;
    };
    const auto block = [&](double at) {
      const double rooms = std::floor((at - margin) / pitch);
      return 2 * static_cast<int>(rooms) + (at - margin - rooms * pitch < wall ? 0 : 1);
    };
    Image image{side(maze.width()), side(maze.height())};
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) {
        unsigned inked = 0;
        for (const double within : {0.125, 0.375, 0.625, 0.875})
          inked += maze.wall(block(x + within), block(y + within));
        for (const int shift : {16, 8, 0}) {
          image.rgba.push_back(
              static_cast<std::uint8_t>(((ink >> shift & 255) * inked + (paper >> shift & 255) * (4 - inked)) / 4));
        }
        image.rgba.push_back(255);
      }
    }
    return *encode_png(image);
  };
}

std::vector<Dialect> text_dialects() {
  return {{"hash", blocks("#", ".")},
          {"hash and space", blocks("#", " ")},
          {"star", blocks("*", " ")},
          {"X and O", blocks("X", "O")},
          {"percent", blocks("%", ".")},
          {"ones", blocks("1", "0")},
          {"zeros", blocks("0", "1")},
          {"csv", blocks("1", "0", ",")},
          {"semicolons", blocks("\"#\"", "", ";")},
          {"tsv", blocks("1", "0", "\t")},
          {"spaced", blocks("1", "0", " ")},
          {"spaced with spaces", blocks("#", " ", " ")},
          {"numpy", blocks("1.000000e+00", "0.000000e+00", " ")},
          {"exponents", blocks("1E+00", "0E+00", ",")},
          {"full width", blocks("＃", "　")},
          {"python", python_list},
          {"full blocks", blocks("█", " ")},
          {"double blocks", blocks("██", "  ")},
          {"half blocks", half_blocks},
          {"emoji", blocks("⬛", "⬜")},
          {"whole numbers", blocks("255", "-1000", " ")},
          {"words", blocks("wall", "path", ",")},
          {"words between spaces", blocks("wall", "path", " ")},
          {"brackets", blocks("[#]", "[ ]")},
          {"moving ai", moving_ai},
          {"narrow line art", line_art("+", 2), true},
          {"line art", line_art("+", 3), true},
          {"micromouse", line_art("o", 4), true},
          {"box drawing", box_drawing, true},
          {"underscores", underscores, true},
          {"hex", hex, true},
          {"num", num, true}};
}

/// Those in which a title or another indent is a mistake.
std::vector<Dialect> strict_dialects() {
  return {{"passage bits", passage_bits, true},
          {"cell list", cell_list, true},
          {"JSON cells", json_cells, true},
          {"JSON numbers", json_rows("1", "0", ",", "[]")},
          {"JSON flags", json_rows("false", "true", ",", "[]")},
          {"JSON objects", json_rows(R"({"isWall": true})", R"({"isWall": false})", ",", "[]")},
          {"JSON text", json_rows("#", " ", "", "\"\"")},
          {"JSON flat", json_flat},
          {"line art in a spreadsheet", spreadsheet_art, true},
          {"SVG lines",
           svg_lines("<style>g .w {stroke: #000; stroke-width: .1}</style><g transform='translate(5) scale(20)'>",
                     "<line class='w' x1='{}' y1='{}' x2='{}' y2='{}'/>", "</g>"),
           true},
          {"SVG path", svg_lines("<path fill='none' style='stroke:navy;stroke-width:1e-2' d='", "M{},{} {} {}", "'/>"),
           true},
          {"SVG blocks", svg_blocks}};
}

std::vector<Dialect> image_dialects() {
  return {{"pixels", picture(1, 2, 0)},
          {"pixels with a margin", picture(1, 2, 3)},
          {"white walls", picture(1, 2, 0, 0xFFFFFF, 0)},
          {"grey walls", picture(1, 2, 0, 0xA0A0A0)},
          {"blue on yellow", picture(1, 2, 0, 0x0000FF, 0xFFFF00)},
          {"double pixels", picture(2, 4, 0)},
          {"blocks", picture(5.3, 10.6, 4)},
          {"hairlines", picture(1, 8, 3), true},
          {"fractional pitch", picture(2, 12.69, 7), true},
          {"chalk", picture(2, 11, 5, 0xFFFFFF, 0x102010), true},
          {"heavy lines", picture(4, 13, 0), true}};
}

std::string as_utf16(std::string_view text) {
  std::string bytes = "\xFF\xFE";
  while (!text.empty()) {
    const char32_t point = take_code_point(text);
    bytes += {static_cast<char>(point & 255), static_cast<char>(point >> 8)};
  }
  return bytes;
}

/// The same text as people save it.
std::vector<std::pair<std::string, std::string>> habits(const std::string& text) {
  return {{"Windows", "\xEF\xBB\xBF" + replaced(text, "\n", "\r\n")},
          {"UTF-16", as_utf16(text)},
          {"title", "My first maze\n\n" + text},
          {"foreign title", "Лабиринт №7\n" + text},
          {"legend", text + "\nDrawn by me, for fun.\n"},
          {"blank lines", "\n\n" + replaced(text, "\n", "\n\n")},
          {"trailing spaces", replaced(text, "\n", "  \n")},
          {"no last line end", text.substr(0, text.size() - 1)},
          {"indent", "    " + replaced(text, "\n", "\n    ")},
          {"lower case", lower_case(text)}};
}

TEST(RoundTrip, EveryTextDialect) { expect_round_trips(text_dialects(), 12); }
TEST(RoundTrip, EveryLayoutOfJsonAndSvg) { expect_round_trips(strict_dialects(), 6); }
TEST(RoundTrip, EveryKindOfImage) { expect_round_trips(image_dialects(), 12); }

TEST(RoundTrip, EveryTextDialectAsPeopleSaveIt) {
  std::uint64_t seed = 100;
  for (const Dialect& dialect : text_dialects()) {
    const Maze maze = random_maze(++seed);
    for (const auto& [habit, bytes] : habits(dialect.write(maze))) {
      EXPECT_TRUE(is_maze(bytes, maze, dialect.thin)) << dialect.name << " with " << habit;
    }
  }
}

TEST(RoundTrip, ASizeLineIsNoRow) {
  const Maze maze = random_maze(5);
  for (const Dialect& dialect : text_dialects()) {
    const std::string size = std::to_string(maze.height()) + ' ' + std::to_string(maze.width()) + '\n';
    EXPECT_TRUE(is_maze(size + dialect.write(maze), maze, dialect.thin)) << dialect.name;
  }
}

TEST(RoundTrip, TheJudgeSeesOneWrongWall) {
  for (const Dialect& dialect : {text_dialects().front(), text_dialects().back()}) {
    const Maze maze = random_maze(1);
    Maze other = maze;
    other.rows[1][2] = other.rows[1][2] == '#' ? '.' : '#';
    EXPECT_FALSE(is_maze(dialect.write(other), maze, dialect.thin));
  }
}

TEST(Damage, GivesALevelOrAnErrorThatNamesTheFile) {
  Rng rng{fresh(3)};
  for (const Dialect& dialect : text_dialects()) {
    const std::string whole = dialect.write(random_maze(2));
    for (int trial = 0; trial < 25; ++trial) {
      std::string text = whole.substr(0, trial % 2 == 0 ? whole.size() : 1 + rng.below(static_cast<int>(whole.size())));
      for (int i = 0; i < trial; ++i) text[rng.below(static_cast<int>(text.size()))] = "\n ,|-_+S9\xE2"[rng.below(10)];
      const Result<Level> level = parse_level(text, "maze", with_schema());
      EXPECT_TRUE(level ? level->start && level->exit : level.error().file == "maze") << text;
    }
  }
}

}  // namespace
}  // namespace wallslide::test::round_trip
