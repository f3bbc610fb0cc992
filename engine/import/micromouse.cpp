// Micromouse contest mazes: line art, .num files with a line "X Y N E S W" for each cell, or binary .maz files.
#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "import/formats.hpp"
#include "level/grid_search.hpp"
#include "level/sheet.hpp"

namespace wallslide::importer {
namespace {

struct NumLine {
  std::int64_t x = 0;
  std::int64_t y = 0;  // From the bottom.
  std::uint8_t walls = 0;
};

std::optional<NumLine> parse_num_line(std::string_view text) {
  if (text.size() > 80) return std::nullopt;
  const auto words = words_of(text, " \t,;\"");
  if (words.size() != 6) return std::nullopt;
  const auto x = core::parse_integer(words[0]);
  const auto y = core::parse_integer(words[1]);
  if (!(x >= 0 && y >= 0 && x < 1'000'000'000 && y < 1'000'000'000)) return std::nullopt;
  NumLine line{*x, *y};
  for (std::size_t side = 0; side < 4; ++side) {
    if (words[2 + side] != "0" && words[2 + side] != "1") return std::nullopt;
    if (words[2 + side] == "1") line.walls |= kSides[side].wall;
  }
  return line;
}

/// A six-column matrix of 0 and 1 fits the form too, but repeats its first two numbers, and has none above 1.
bool is_num(const Source& source) {
  std::vector<std::pair<std::int64_t, std::int64_t>> cells;
  Line line;
  LineReader reader(source.text);
  for (int count = 0; count < 12 && reader.next(line); ++count) {
    if (const auto cell = parse_num_line(line.text)) cells.emplace_back(cell->x, cell->y);
  }
  std::ranges::sort(cells);
  if (cells.size() < 4 || std::ranges::adjacent_find(cells) != cells.end()) return false;
  return std::ranges::any_of(cells, [](const auto& cell) { return cell.first > 1 || cell.second > 1; }) ||
         core::lower_case(source.path.extension().string()) == ".num";
}

/// Calls `visit` for each cell's line. A title or a legend is passed over.
template <class Visit>
Status for_each_num_line(std::string_view text, Visit visit) {
  bool begun = false;
  Line line;
  for (LineReader reader(text); reader.next(line);) {
    const auto cell = parse_num_line(line.text);
    if (!cell && begun && is_digit(core::trimmed(line.text).front()))
      return Error{"a line must be X Y N E S W, with 0 or 1 for each wall", "", line.number};
    if (cell) visit(*cell);
    begun = begun || cell;
  }
  return {};
}

Result<Draft> read_num(const Source& source) {
  std::int64_t columns = 0;
  std::int64_t rows = 0;
  WS_CHECK(for_each_num_line(source.text, [&](const NumLine& line) {
    columns = std::max(columns, line.x + 1);
    rows = std::max(rows, line.y + 1);
  }));
  WS_TRY(Grid grid, make_grid(columns, rows));
  std::vector<bool> given(grid.cells.size());
  WS_CHECK(for_each_num_line(source.text, [&](const NumLine& line) {
    const Cell cell{static_cast<int>(line.x), static_cast<int>(rows - 1 - line.y)};
    given[grid.index(cell)] = true;
    for (const Side& side : kSides) {
      if ((line.walls & side.wall) != 0) add_wall(grid, cell, side);
    }
  }));
  if (const auto missing = std::ranges::count(given, false); missing > 0) {
    return Error{fmt::format("{} of the {} x {} cells have no line; is the file truncated?", missing, columns, rows)};
  }
  Draft draft;
  draft.level.grid = std::move(grid);
  return draft;
}

/// A .maz file has a byte for each cell, by column from the bottom left, with N=1, E=2, S=4 and W=8. This is its side,
/// or 0 for any other file. Some programs keep notes in the upper four bits, so the outer wall is the sign.
int binary_side(std::string_view bytes) {
  const int side = bytes.size() == 256 ? 16 : bytes.size() == 1024 ? 32 : 0;
  const auto is_control = [](char byte) { return byte > 0 && byte < '\t'; };
  for (int at = 0; at < side; ++at) {
    if ((bytes[at] & kWallWest) == 0 || (bytes[static_cast<std::size_t>(at) * side] & kWallSouth) == 0) return 0;
  }
  return std::ranges::any_of(bytes, is_control) || bytes.starts_with('\x0E') ? side : 0;
}

Draft read_binary(std::string_view bytes) {
  const int side = binary_side(bytes);
  Draft draft;
  Grid& grid = draft.level.grid.emplace(*make_grid(side, side));
  for (int at = 0; at < side * side; ++at) {
    for (const Side& wall : kSides) {
      if ((bytes[at] & wall.wall) != 0) add_wall(grid, {at / side, side - 1 - at % side}, wall);
    }
  }
  return draft;
}

/// The contest's rules start at the bottom left and end in the central 2 x 2 cells.
void add_contest_marks(Draft& draft, const LoadOptions& options) {
  const Grid& grid = *draft.level.grid;
  if (draft.starts.empty() && draft.exits.empty() && measure_border(grid).gaps.size() == 2) return;
  if (draft.starts.empty()) {
    draft.starts = {{{0, grid.rows - 1}}};
    if (!options.start) draft.guess("start at the bottom left (--start)");
  }
  if (!draft.exits.empty() || options.exit) return;
  for (const int row : {(grid.rows - 1) / 2, grid.rows / 2}) {
    for (const int column : {(grid.columns - 1) / 2, grid.columns / 2}) {
      if (!shortest_way(grid, draft.starts.front().cell, {column, row}).empty()) draft.exits.push_back({{column, row}});
    }
  }
  if (draft.exits.empty()) draft.warn("centre-walled-off", "no goal is marked and no way leads to the centre (--exit)");
}

/// Posts of 'o', or the 16 or 32 cells a side of a contest.
bool is_contest_drawing(const Source& source) {
  std::size_t width = 0;
  std::size_t lines = 0;
  Line line;
  for (LineReader reader(source.text); reader.next(line);) {
    const std::string_view text = core::trimmed(line.text);
    if (text.starts_with("o---o")) return true;
    if (text.starts_with("+---+")) width = text.size();
    if (text.starts_with('+') || text.starts_with('|')) ++lines;
  }
  return (width == 65 && lines == 33) || (width == 129 && lines == 65);
}

}  // namespace

bool is_micromouse(const Source& source) {
  return binary_side(source.bytes) > 0 || is_num(source) || (is_contest_drawing(source) && is_line_art(source));
}

Result<Readings> read_micromouse(const Source& source) {
  Result<Readings> readings = binary_side(source.bytes) > 0
                                  ? only_reading("a byte of walls for each cell", read_binary(source.bytes))
                              : is_line_art(source) ? read_line_art(source)
                                                    : only_reading("a line of walls for each cell", read_num(source));
  if (!readings) return readings;
  for (Reading& reading : readings->all) add_contest_marks(reading.draft, source.options);
  return readings;
}

}  // namespace wallslide::importer
