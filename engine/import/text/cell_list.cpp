#include "import/text/cell_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "import/roles.hpp"
#include "import/text/notes.hpp"
#include "import/text/wall_bits.hpp"
#include "level/limits.hpp"

namespace wallslide::importer {
namespace {

constexpr std::size_t kMostLinesAbove = 12;
constexpr std::size_t kLongestLine = 200;  // Bytes that are read of it.
constexpr std::size_t kCellFields = 6;     // Two numbers and four flags.
constexpr std::string_view kBetweenNames = " \t,;\"";

/// None unless the line names the four sides, and the cell in one column or two.
std::optional<CellColumns> columns_named(std::string_view line) {
  const std::vector<std::string_view> names = words_of(line.substr(0, kLongestLine), kBetweenNames);
  CellColumns columns{.skipped = line.starts_with(',') || line.starts_with(';') ? 1U : 0U};
  auto& sides = columns.sides;
  for (; columns.place <= sides.size(); ++columns.place) {
    for (std::size_t width = 1; width <= 2 && width + sides.size() <= names.size(); ++width) {
      for (std::size_t i = 0; i < sides.size(); ++i) sides[i] = side_named(names[i < columns.place ? i : i + width]);
      if ((sides[0] | sides[1] | sides[2] | sides[3]) == kAllSides) return columns;
    }
  }
  return std::nullopt;
}

bool is_empty_row(const Line& line) { return line.text.find_first_not_of(kBetweenNames) == std::string_view::npos; }

/// The fields of a line, with the cell's two numbers first. None if one that counts is empty, since the rest would take
/// its place.
std::vector<std::string_view> cell_fields(std::string_view text, const CellColumns& columns) {
  std::vector<std::string_view> fields = words_of(text, " \t,;\"()[]");
  if (fields.size() < columns.skipped + kCellFields) return {};
  for (std::size_t i = 1; i < columns.skipped + kCellFields; ++i) {
    const std::string_view between(fields[i - 1].data() + fields[i - 1].size(), fields[i].data());
    if (std::ranges::count_if(between, [](char c) { return c == ',' || c == ';'; }) > 1) return {};
  }
  fields.erase(fields.begin(), fields.begin() + static_cast<std::ptrdiff_t>(columns.skipped));
  const auto place = fields.begin() + static_cast<std::ptrdiff_t>(columns.place);
  std::rotate(fields.begin(), place, place + 2);
  return fields;
}

std::optional<int> cell_number(std::string_view field) {
  const std::optional<int> number = whole_number(field);
  return number && *number >= 0 && *number <= kMaxGridSide ? number : std::nullopt;
}

struct CellRow {
  ListedCell cell;
  bool is_long = false;
  bool has_odd_flag = false;
  bool has_odd_number = false;  // As a flag.
};

std::optional<CellRow> cell_row(const Line& line, const CellColumns& columns) {
  const std::string text = core::lower_case(line.text.substr(0, kLongestLine));
  const std::vector<std::string_view> fields = cell_fields(text, columns);
  if (fields.empty()) return std::nullopt;
  const auto first = cell_number(fields[0]);
  const auto second = cell_number(fields[1]);
  if (!first || !second) return std::nullopt;
  CellRow row{.cell = {*first, *second}, .is_long = fields.size() > kCellFields};
  for (std::size_t i = 0; i < columns.sides.size(); ++i) {
    const std::optional<bool> flag = cell_flag(fields[2 + i]);
    row.has_odd_flag |= !flag;
    row.has_odd_number |= !flag && cell_number(fields[2 + i]);
    row.cell.sides |= flag.value_or(false) ? columns.sides[i] : 0;
  }
  return row;
}

/// A legend such as "Moves: up down left right" names the sides too. Under a heading, most lines are a new cell each.
bool are_cells(LineReader rows, const CellColumns& columns) {
  constexpr std::size_t kRowsTried = 16;
  std::set<std::pair<std::int64_t, std::int64_t>> places;
  std::size_t tried = 0;
  for (Line line; tried < kRowsTried && rows.next(line);) {
    if (is_empty_row(line)) continue;
    ++tried;
    const std::optional<CellRow> row = cell_row(line, columns);
    if (row && !row->has_odd_number) places.emplace(row->cell.first, row->cell.second);
  }
  return 2 * places.size() > tried;
}

/// With a word it is no row of letters, and with a delimiter between all its names no legend. Rows that do not fit it
/// are then damaged.
bool is_table_heading(std::string_view line) {
  line = line.substr(0, kLongestLine);
  return has_word(line) && words_of(line, ",;").size() >= words_of(line, kBetweenNames).size();
}

}  // namespace

std::optional<bool> cell_flag(std::string_view field) {
  if (cell_number(field) == 1 || is_listed(" true yes wall ", std::string(field))) return true;
  if (cell_number(field) == 0 || is_listed(" false no open ", std::string(field))) return false;
  return std::nullopt;
}

std::optional<CellList> find_cell_list(std::string_view text) {
  std::vector<Line> notes;
  LineReader reader(text);
  for (Line line; notes.size() <= kMostLinesAbove && reader.next(line); notes.push_back(line)) {
    const std::optional<CellColumns> columns = columns_named(line.text);
    if (columns && (is_table_heading(line.text) || are_cells(reader, *columns)))
      return CellList{*columns, std::move(notes), reader};
  }
  return std::nullopt;
}

Result<Readings> read_cell_list(const CellList& list) {
  std::vector<ListedCell> cells;
  std::optional<FilePlace> first_long;
  std::optional<FilePlace> first_odd;
  LineReader rows = list.rows;
  for (Line line; rows.next(line);) {
    if (is_empty_row(line)) continue;
    const std::optional<CellRow> row = cell_row(line, list.columns);
    if (!row)
      return Error{fmt::format("a line must be a cell's two numbers, up to {}, and a flag for each side", kMaxGridSide),
                   "", line.number};
    if (row->is_long && !first_long) first_long = FilePlace{line.number};
    if (row->has_odd_flag && !first_odd) first_odd = FilePlace{line.number};
    cells.push_back(row->cell);
  }
  if (cells.empty()) return Error{"there is no cell under the heading"};
  Readings readings;
  GivenMarks given = marks_in_notes(list.notes, {});
  given.in_order_of_cells = true;
  WS_CHECK(offer_cell_list(cells, kAllSides, PairOrder::row_first, given, readings));
  for (Reading& reading : readings.all) {
    if (first_odd) reading.draft.warn("unknown-symbol", "a flag has no known meaning, and is read as 0", *first_odd);
    if (first_long)
      reading.draft.warn("left-out", "the columns after the cell and its sides are not read", *first_long);
  }
  return readings;
}

}  // namespace wallslide::importer
