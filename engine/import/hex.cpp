// Hex wall bits: a digit a cell, usually with N=1, E=2, S=4 and W=8; then perhaps the entry and the exit, each as
// "x,y".
#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "import/formats.hpp"
#include "import/text/wall_bits.hpp"
#include "level/sheet.hpp"

namespace wallslide::importer {
namespace {

constexpr std::string_view kSeparators = " \t,;\"";

using HexRow = std::vector<std::uint8_t>;  // The bits are those of CellFlag.

/// Empty unless the line is hex digits, all side by side or all apart.
HexRow parse_row(std::string_view text) {
  const auto words = words_of(text, kSeparators);
  HexRow row;
  for (const std::string_view word : words) {
    if (words.size() > 1 && word.size() > 1) return {};
    for (const char digit : word) {
      const std::size_t value = std::u32string_view(U"0123456789ABCDEF").find(upper_case(digit));
      if (value > 15) return {};
      row.push_back(static_cast<std::uint8_t>(value));
    }
  }
  return row;
}

bool is_pair(std::string_view text) { return words_of(text, kSeparators).size() == 2; }

struct Block {
  std::size_t first = 0;  // Index of its first line.
  std::vector<HexRow> rows;
};

/// The first run of hex lines of one length.
Block find_block(std::span<const Line> lines) {
  Block block;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    HexRow row = is_pair(lines[i].text) ? HexRow{} : parse_row(lines[i].text);
    if (block.rows.empty() || row.size() != block.rows.front().size()) {
      if (block.rows.size() > 1) break;
      block = {.first = i};
    }
    if (!row.empty()) block.rows.push_back(std::move(row));
  }
  return block;
}

/// Calls `visit` with each cell that disagrees with its neighbour to the west or north about the wall between them.
template <class Visit>
void for_each_quarrel(const std::vector<HexRow>& rows, Visit visit) {
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(rows[row]); ++column) {
      for (const Side& side : {kWest, kNorth}) {
        const Cell other = beside({column, row}, side);
        if (other.column < 0 || other.row < 0) continue;
        const bool here = (rows[row][column] & side.wall) != 0;
        if (here != ((rows[other.row][other.column] & side.opposite) != 0)) visit(Cell{column, row});
      }
    }
  }
}

bool mostly_walled(const HexRow& row, CellFlag wall) {
  return 2 * std::ranges::count_if(row, [&](std::uint8_t bits) { return (bits & wall) != 0; }) >= std::ssize(row);
}

Status read_trailer(std::span<const Line> lines, const Grid& grid, Draft& draft) {
  for (const Line& line : lines) {
    const auto words = words_of(line.text, kSeparators);
    const auto x = words.size() == 2 ? core::parse_integer(words[0]) : std::nullopt;
    const auto y = words.size() == 2 ? core::parse_integer(words[1]) : std::nullopt;
    if (x && y && draft.exits.empty()) {
      if (*x < 0 || *y < 0 || *x >= grid.columns || *y >= grid.rows) {
        return Error{fmt::format("{},{} is outside the maze of {} x {} cells", *x, *y, grid.columns, grid.rows), "",
                     line.number};
      }
      const Mark mark{{static_cast<int>(*x), static_cast<int>(*y)}, {line.number, 1}};
      (draft.starts.empty() ? draft.starts : draft.exits).push_back(mark);
    } else if (draft.starts.empty() && !parse_row(line.text).empty()) {
      return Error{fmt::format("this row has {} cells, but those above have {}; is the file truncated?",
                               parse_row(line.text).size(), grid.columns),
                   "", line.number};
    }
  }
  return {};
}

std::vector<Line> opening_of(std::string_view text) {
  std::vector<Line> opening;
  Line line;
  for (LineReader reader(text.substr(0, 1 << 18)); opening.size() < 16 && reader.next(line);) opening.push_back(line);
  return opening;
}

/// Digits whose bits are in another order, or are passages, are a table of wall bits like any other.
Readings in_any_order(std::span<const Line> lines) {
  const Block block = find_block(lines);
  if (std::ranges::none_of(block.rows, [](const HexRow& row) { return std::ranges::max(row) > 9; })) return {};
  Table table{{.stride = 0}};
  for (int row = 0; row < std::ssize(block.rows); ++row) {
    for (int column = 0; const std::uint8_t digit : block.rows[row])
      put_cell(table.sheet, {column++, row}, *table.symbol_for(std::to_string(digit)));
  }
  std::vector<Line> notes(lines.begin(), lines.end());
  const auto first = notes.begin() + static_cast<std::ptrdiff_t>(std::min(block.first, notes.size()));
  notes.erase(first, first + std::ssize(block.rows));
  Readings readings;
  offer_wall_bits(table, marks_in_notes(notes, table.sheet), {}, readings);
  return readings;
}

bool is_in_usual_order(std::span<const Line> opening) {
  const Block block = find_block(opening);
  const std::vector<HexRow>& rows = block.rows;
  if (rows.size() < 2 || rows[0].size() < 2) return false;
  // A few short numbers above a wider grid are its header.
  const auto rest = opening.subspan(block.first + rows.size());
  const auto is_wider_row = [&](const Line& one) {
    return one.text.size() > rows[0].size() && one.text.size() == rest.back().text.size();
  };
  if (rows[0].size() <= 3 && std::ranges::count_if(rest, is_wider_row) > 2) return false;
  HexRow west;
  for (const HexRow& row : rows) west.push_back(row.front());
  std::size_t quarrels = 0;
  for_each_quarrel(rows, [&](Cell) { ++quarrels; });
  return mostly_walled(rows[0], kWallNorth) && mostly_walled(west, kWallWest) &&
         4 * quarrels <= rows.size() * rows[0].size();
}

}  // namespace

bool is_hex(const Source& source) {
  const std::vector<Line> opening = opening_of(source.text);
  return is_in_usual_order(opening) || !in_any_order(opening).all.empty();
}

Result<Readings> read_hex(const Source& source) {
  WS_TRY(const std::vector<Line> all, filled_lines(source.text));
  if (!is_in_usual_order(opening_of(source.text))) {
    if (Readings others = in_any_order(all); !others.all.empty()) return others;
  }
  const Block block = find_block(all);
  if (block.rows.empty()) return Error{"there is no row of hex digits"};
  const auto lines = std::span(all).subspan(block.first);
  WS_TRY(Grid grid, make_grid(std::ssize(block.rows[0]), std::ssize(block.rows)));
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    const Cell cell = grid.cell(i);
    for (const Side& side : kSides) {
      if ((block.rows[cell.row][cell.column] & side.wall) != 0) add_wall(grid, cell, side);
    }
    if (block.rows[cell.row][cell.column] == 0xF) grid.cells[i] |= kSolid;
  }
  Draft draft;
  for_each_quarrel(block.rows, [&](Cell cell) {
    if (!draft.level.problems.empty()) return;
    draft.warn("walls-disagree", "this cell and its neighbour disagree about the wall between them; the wall stands",
               {lines[cell.row].number, cell.column + 1});
  });
  WS_CHECK(read_trailer(lines.subspan(block.rows.size()), grid, draft));
  if (const HexRow& last = block.rows.back();
      std::ranges::count_if(last, [](auto bits) { return (bits & kWallSouth) == 0; }) > 2) {
    return Error{"the last row has no south wall; is the file truncated?", "", lines[grid.rows - 1].number};
  }
  draft.level.grid = std::move(grid);
  return only_reading("hex digits with N=1, E=2, S=4, W=8", std::move(draft));
}

}  // namespace wallslide::importer
