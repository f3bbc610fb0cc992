// Mazes drawn with lines: +--+ and |, underscores and bars, or box-drawing characters.
#include <algorithm>
#include <bit>
#include <numeric>

#include "import/formats.hpp"
#include "import/text/bodies.hpp"
#include "import/text/given_marks.hpp"
#include "import/text/symbols.hpp"
#include "import/text/wrappings.hpp"

namespace wallslide::importer {
namespace {

constexpr std::string_view kOnLattice = "lines between cells";
constexpr double kPriorOffLattice = 0.85;  // Of underscores that follow no lattice.
constexpr double kPriorOfCharacters = 0.55;

constexpr unsigned kAcross = kWallEast | kWallWest;
constexpr unsigned kUpright = kWallNorth | kWallSouth;

/// The sides of a character that its strokes reach, as CellFlag bits.
unsigned strokes_of(char32_t symbol) {
  constexpr std::string_view kBoxDrawing =  // A hex digit for each code point from U+2500.
      "AA55AA55AA556666CCCC333399997777"
      "7777DDDDDDDDEEEEEEEEBBBBBBBBFFFF"
      "FFFFFFFFFFFFAA55A5666CCC33399977"
      "7DDDEEEBBBFFF6C9300081248124A5A5";
  if (symbol == '-' || symbol == '_') return kAcross;
  if (symbol == '|') return kUpright;
  if (symbol < 0x2500 || symbol - 0x2500 >= kBoxDrawing.size()) return 0;
  const char digit = kBoxDrawing[symbol - 0x2500];
  return digit <= '9' ? digit - '0' : digit - 'A' + 10;
}

/// The columns and rows of the text along which walls run.
struct Lattice {
  std::vector<int> xs;
  std::vector<int> ys;
};

/// What stands where lines meet, whether or not any wall ends there.
char32_t post_of(const Sheet& sheet) { return upper_case(sheet.at({0, 0})) == 'O' ? sheet.at({0, 0}) : '+'; }

std::vector<int> lines_with(const Sheet& sheet, unsigned strokes, int Cell::* axis) {
  const char32_t post = post_of(sheet);
  std::vector<bool> used(std::max(sheet.width, sheet.height()));
  for (int row = 0; row < sheet.height(); ++row) {
    for (int column = 0; column < sheet.width; ++column) {
      const Cell at{column, row};
      const unsigned has = strokes_of(sheet.at(at));
      const bool ends_upright = axis == &Cell::row && std::has_single_bit(has);  // As ╷ does, where no level wall runs.
      if (sheet.at(at) == post || (has & strokes) != 0 || ends_upright) used[at.*axis] = true;
    }
  }
  std::vector<int> lines;
  for (int i = 0; i < std::ssize(used); ++i) {
    if (used[i]) lines.push_back(i);
  }
  return lines;
}

/// Adds the lines that an even pitch implies but no wall shows. False if two lines lie closer than `least` apart.
bool complete(std::vector<int>& lines, int least) {
  if (lines.size() < 2) return false;
  int pitch = 0;
  for (const int line : lines) pitch = std::gcd(pitch, line - lines.front());
  if (pitch < least)
    return std::ranges::adjacent_find(lines, [&](int a, int b) { return b - a < least; }) == lines.end();
  const int last = lines.back();
  for (lines.resize(1); lines.back() < last;) lines.push_back(lines.back() + pitch);
  return true;
}

enum class Edge { open, wall, partial };

/// The characters between two lattice points, going east or south. Neighbours are joined if their strokes meet.
Edge edge_between(const Sheet& sheet, Cell from, Cell to, const Side& way) {
  if (beside(from, way) == to) {
    const bool joined = (strokes_of(sheet.at(from)) & way.wall) != 0 && (strokes_of(sheet.at(to)) & way.opposite) != 0;
    return joined ? Edge::wall : Edge::open;
  }
  std::string pattern;
  for (Cell at = beside(from, way); at != to; at = beside(at, way)) {
    pattern += (strokes_of(sheet.at(at)) & way.wall) != 0 ? '-' : ' ';
  }
  if (pattern.find('-') == std::string::npos || pattern == "- -") return Edge::open;
  return pattern.find(' ') == std::string::npos || pattern == " - " ? Edge::wall : Edge::partial;
}

/// False if some wall covers only part of a cell's side, so that the lattice does not describe the drawing.
bool trace_walls(const Sheet& sheet, const Lattice& lattice, Grid& grid) {
  const auto point = [&](Cell corner) { return Cell{lattice.xs[corner.column], lattice.ys[corner.row]}; };
  for (int row = 0; row <= grid.rows; ++row) {
    for (int column = 0; column <= grid.columns; ++column) {
      for (const auto& [way, side] : {std::pair(kEast, kNorth), std::pair(kSouth, kWest)}) {
        const Cell end = beside({column, row}, way);
        if (end.column > grid.columns || end.row > grid.rows) continue;
        const Edge edge = edge_between(sheet, point({column, row}), point(end), way);
        if (edge == Edge::partial) return false;
        if (edge == Edge::wall) add_wall(grid, {column, row}, side);
      }
    }
  }
  return true;
}

/// With underscores, a line of text holds a row of cells, their sides, and their south walls.
void trace_underscores(const Sheet& sheet, const Lattice& lattice, Grid& grid) {
  for (int row = 0; row < sheet.height(); ++row) {
    for (int column = 0; column <= grid.columns; ++column) {
      const int x = lattice.xs[column];
      if (sheet.at({x, row}) == '|') add_wall(grid, {column, row - 1}, kWest);
      if (column < grid.columns && sheet.at({(x + lattice.xs[column + 1]) / 2, row}) == '_')
        add_wall(grid, {column, row}, kNorth);
    }
  }
}

/// Moves marks from characters to the cells that those lie in or beside.
void move_marks(const Lattice& lattice, bool underscores, Draft& draft) {
  const auto span_of = [](const std::vector<int>& lines, int at) {
    return static_cast<int>(std::upper_bound(lines.begin() + 1, lines.end() - 1, at) - lines.begin()) - 1;
  };
  for (auto* marks : {&draft.starts, &draft.exits, &draft.actors}) {
    for (Mark& mark : *marks) {
      mark.cell = {span_of(lattice.xs, mark.cell.column), span_of(lattice.ys, mark.cell.row - (underscores ? 1 : 0))};
    }
  }
}

/// An edge grid, or nothing if the lines follow no lattice.
Result<std::optional<Grid>> read_lattice(const Sheet& sheet, const Census& census, Draft& draft) {
  const bool underscores = count_of(census, '_') > count_of(census, '-');
  const bool ascii = census.contains('|') && !underscores;
  Lattice lattice{lines_with(sheet, kUpright, &Cell::column), lines_with(sheet, kAcross, &Cell::row)};
  if (underscores) {
    lattice.ys.resize(sheet.rows.size());
    std::iota(lattice.ys.begin(), lattice.ys.end(), 0);
  }
  if (!complete(lattice.xs, 2) || !complete(lattice.ys, ascii ? 2 : 1)) return std::optional<Grid>();
  WS_TRY(Grid grid, make_grid(std::ssize(lattice.xs) - 1, std::ssize(lattice.ys) - 1));
  if (underscores) trace_underscores(sheet, lattice, grid);
  if (grid.cells.size() < 2 || (!underscores && !trace_walls(sheet, lattice, grid))) return std::optional<Grid>();
  move_marks(lattice, underscores, draft);
  return std::optional(std::move(grid));
}

Result<Grid> read_characters(const Sheet& sheet, std::u32string_view lines) {
  WS_TRY(Grid grid, make_grid(sheet.width, sheet.height()));
  for (std::size_t i = 0; i < grid.cells.size(); ++i) grid.cells[i] = among(sheet.at(grid.cell(i)), lines) ? kSolid : 0;
  return grid;
}

/// Underscores that follow no lattice: each character under the top line is a cell, and `_` is a thin wall below it.
Result<Grid> read_underscores(const Sheet& sheet, Draft& draft) {
  WS_TRY(Grid grid, make_grid(sheet.width, sheet.height() - 1));
  for (int row = 0; row < sheet.height(); ++row) {
    for (int column = 0; column < sheet.width; ++column) {
      if (sheet.at({column, row}) == '_') add_wall(grid, {column, row - 1}, kSouth);
      if (sheet.at({column, row}) != '|' || row == 0) continue;
      for (const Side& side : kSides) add_wall(grid, {column, row - 1}, side);
      grid.cells[grid.index({column, row - 1})] |= kSolid;
    }
  }
  for (auto* marks : {&draft.starts, &draft.exits, &draft.actors}) {
    for (Mark& mark : *marks) mark.cell.row = std::max(mark.cell.row - 1, 0);
  }
  return grid;
}

/// A drawing that went through a spreadsheet has a comma after each character.
Result<Table> characters_of(std::span<const Line> lines) {
  if (lines.front().text.find("-,") != std::string_view::npos) return split_cells(lines);
  WS_TRY(Sheet sheet, make_sheet(lines));
  return Table{std::move(sheet)};
}

std::u32string line_symbols(const Sheet& sheet, const Census& census) {
  std::u32string symbols{U'+', post_of(sheet)};
  for (const auto& [symbol, tally] : census) {
    if (strokes_of(symbol) != 0) symbols += symbol;
  }
  return symbols;
}

/// A table has lines too, but text in most of its cells.
bool is_table(const Census& census, const Meanings& meanings, const Grid& grid) {
  std::size_t kinds = 0;
  std::size_t strays = 0;
  for (const auto& [symbol, tally] : census) {
    if (among(symbol, meanings.walls) || among(symbol, kFloorSymbols) || among(symbol, U":*<>^v") ||
        is_usual_mark(symbol))
      continue;
    ++kinds;
    strays += tally.count;
  }
  return kinds > 2 && 2 * strays >= (grid.thin_walls ? grid.cells.size() : count_of(census, '|'));
}

}  // namespace

bool is_line_art(const Source& source) {
  std::array<std::size_t, 256> bytes{};
  for (const char byte : source.text) ++bytes[static_cast<unsigned char>(byte)];
  std::size_t box_drawing = 0;
  for (std::size_t at = source.text.find('\xE2'); at < source.text.size() - 1; at = source.text.find('\xE2', at + 1)) {
    if (source.text[at + 1] == '\x94' || source.text[at + 1] == '\x95') ++box_drawing;
  }
  const std::size_t level = bytes['-'] + bytes['_'];
  const std::size_t strokes = box_drawing + (bytes['|'] >= 2 && level >= 2 ? bytes['|'] + level : 0);
  const std::size_t blocks = bytes['#'] + bytes['1'] + bytes['%'] + bytes['X'] + bytes[0xE2] - box_drawing;
  if (strokes < 6 || strokes <= blocks || !source.options.walls.empty() || !is_text(source)) return false;
  const Result<std::vector<Line>> lines = filled_lines(source.text);
  return !lines || !is_ruled_table(*lines);
}

Result<Readings> read_line_art(const Source& source) {
  WS_TRY(const std::vector<Body> bodies, find_bodies(source.text));
  WS_TRY(const std::size_t index, chosen_level(source.options, bodies.size()));
  const Body& body = bodies[index];
  WS_TRY(Table table, characters_of(body.lines));
  table.is_romance = is_romance(source);
  const Sheet& sheet = table.sheet;
  const Census census = take_census(sheet);
  Meanings meanings = choose_meanings(table, census, line_symbols(sheet, census), source.options);
  meanings.floors += ':';
  Reading model;
  report_notes(body, model.draft);
  add_marks(table, census, meanings, model.draft);
  show_symbols(table, census, meanings, model);

  Readings readings{.levels = static_cast<int>(bodies.size())};
  const auto offer = [&](Reading reading, Grid grid, const std::string& description, double prior) {
    reading.family = reading.description = description;
    reading.prior = prior;
    if (readings.all.empty()) reading.sure = kLikely;
    if (description != kOnLattice) reading.draft.guess(description + " (--reading)");
    if (readings.all.empty() && is_table(census, meanings, grid)) model.least = reading.least = kNever;
    reading.objection = no_maze("it is a table");
    reading.draft.level.grid = std::move(grid);
    offer_with_marks(std::move(reading), marks_in_notes(body.notes, sheet), readings);
  };
  Reading drawn = model;
  WS_TRY(std::optional<Grid> lattice, read_lattice(sheet, census, drawn.draft));
  if (lattice) {
    offer(std::move(drawn), *std::move(lattice), std::string(kOnLattice), 1);
  } else if (count_of(census, '_') > count_of(census, '-') && sheet.height() > 1) {
    WS_TRY(Grid grid, read_underscores(sheet, drawn.draft));
    offer(std::move(drawn), std::move(grid), "each character is a cell, and _ a wall below it", kPriorOffLattice);
  }
  Result<Grid> characters = read_characters(sheet, meanings.walls);
  if (!characters && readings.all.empty()) return characters.error();
  if (characters)
    offer(model, *std::move(characters), "each character is a cell", readings.all.empty() ? 1 : kPriorOfCharacters);
  return readings;
}

}  // namespace wallslide::importer
