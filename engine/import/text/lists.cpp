#include "import/text/lists.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/text.hpp"
#include "import/text/blocks.hpp"
#include "import/text/cell_lines.hpp"
#include "import/text/cell_list.hpp"
#include "import/text/graphs.hpp"
#include "import/text/links.hpp"
#include "import/text/wall_bits.hpp"
#include "level/limits.hpp"

namespace wallslide::importer {
namespace {

struct Record {
  std::vector<int> fields;  // A word or a symbol is its code in Records::kinds.
  bool ends_in_kind = false;

  auto operator<=>(const Record&) const = default;
};

/// A text with the same few numbers on each line, other than a header and lines of words.
struct Records {
  std::vector<Record> rows;
  std::vector<Line> notes;
  Table kinds;                          // Has the symbols of the words that end a line.
  std::optional<FilePlace> stray = {};  // The first line amid the list that is not like the rest.
};

/// The two to four whole numbers of a line that holds nothing else, however a spreadsheet writes them. A third and last
/// may be a symbol or a word such as "wall".
std::optional<Record> record_of(std::string_view line, Table& kinds) {
  constexpr std::size_t kLongestRecord = 120;
  if (line.size() > kLongestRecord) return std::nullopt;
  const auto words = words_of(line, " \t,;()[]\"");
  if (words.size() < 2 || words.size() > 4) return std::nullopt;
  Record record;
  for (const std::string_view word : words) {
    std::optional<int> field = whole_number(word);
    record.ends_in_kind = words.size() == 3 && record.fields.size() == 2 && !(field >= 0);
    if (record.ends_in_kind) field = kinds.symbol_for(word);
    if (!(field >= 0)) return std::nullopt;
    record.fields.push_back(*field);
  }
  return record;
}

Records records_in(std::string_view text) {
  constexpr std::size_t kMostHeader = 3;  // A size and two marks.
  Records found;
  std::vector<Line> lines;
  LineReader reader(text);
  for (Line line; reader.next(line);) {
    std::optional<Record> record = record_of(line.text, found.kinds);
    (record ? lines : found.notes).push_back(line);
    if (record) found.rows.push_back(*std::move(record));
    if (found.notes.size() > kMostListNotes || lines.size() > kMostRecords) return {};
  }
  if (lines.size() < kLeastRecords) return {};
  // A header has another count of numbers than the list, or breaks its order.
  const bool is_sorted = std::is_sorted(found.rows.begin() + kMostHeader, found.rows.end());
  std::size_t header = kMostHeader;
  while (header > 0 && found.rows[header - 1].fields.size() == found.rows.back().fields.size() &&
         (!is_sorted || found.rows[header - 1] <= found.rows[header]))
    --header;
  const auto is_stray = [&](const Line& note) {
    const bool is_amid = note.number > lines[header].number && note.number < lines.back().number;
    const bool is_damaged =
        !has_word(note.text) && !numbers_in(note.text).empty() && words_of(note.text, ",;").size() > 1;
    return !core::trimmed(note.text).empty() && (is_amid || is_damaged);
  };
  if (const auto stray = std::ranges::find_if(found.notes, is_stray); stray != found.notes.end())
    found.stray = FilePlace{stray->number};
  found.notes.insert(found.notes.end(), lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(header));
  found.rows.erase(found.rows.begin(), found.rows.begin() + static_cast<std::ptrdiff_t>(header));
  const auto is_odd = [&](const Record& row) { return row.fields.size() != found.rows.back().fields.size(); };
  return std::ranges::any_of(found.rows, is_odd) ? Records() : found;
}

/// Each line is a wall's place, a place and its cell, or two places. Any table of numbers may look so, and therefore it
/// must make a convincing maze.
void offer_records(const Records& records, const LoadOptions& options, Readings& readings) {
  Reading model{.least = kConvincing};
  if (records.stray) model.draft.warn("left-out", "this line is not whole numbers, as the others are", *records.stray);
  if (records.rows[0].fields.size() == 4) {
    std::vector<Link> links;
    links.reserve(records.rows.size());
    for (const auto& [row, ends_in_kind] : records.rows) links.push_back({{row[0], row[1]}, {row[2], row[3]}});
    std::ignore = offer_links(std::move(links), marks_in_notes(records.notes, {}), model, readings);
    return;
  }
  Table table{{.stride = 0, .padding = '.'}, records.kinds.words, records.kinds.symbols};
  const auto names_x_first = [](const Line& note) {
    return words_in(note.text).size() >= 2 && numbers_in(note.text).empty() &&
           order_named_in(note.text) == PairOrder::column_first;
  };
  const bool x_first = std::ranges::any_of(records.notes, names_x_first);
  const auto farthest = std::min<std::int64_t>(std::ssize(records.rows), kMaxGridSide);
  for (const auto& [row, ends_in_kind] : records.rows) {
    const std::optional<char32_t> symbol = row.size() == 2 ? U'#'
                                           : ends_in_kind  ? static_cast<char32_t>(row[2])
                                                           : table.symbol_for(std::to_string(row[2]));
    if (!symbol || std::max(row[0], row[1]) >= farthest) return;
    put_cell(table.sheet, {row[x_first ? 0 : 1], row[x_first ? 1 : 0]}, *symbol);
  }
  if (std::int64_t{table.sheet.width} * table.sheet.height() < std::ssize(records.rows)) return;
  model.description = ", with a cell on each line";
  model.draft.guess(
      fmt::format("each line gives the {} of a cell", x_first ? "column and the row" : "row and the column"));
  std::ignore = offer_table(table, marks_in_notes(records.notes, table.sheet), model, options, readings);
}

/// A table of one row, cut into rows of that width.
Table folded(const Table& run, int width) {
  Table table{{.stride = 0}, run.words, run.symbols};
  for (int i = 0; i < run.sheet.width; ++i) put_cell(table.sheet, {i % width, i / width}, run.sheet.at({i, 0}));
  return table;
}

/// The last four flags of a line such as "7, true, false, true, true" or "0 1 1 0", as the bits of a number.
std::optional<unsigned> flags_in(std::string_view line) {
  unsigned bits = 0;
  int count = 0;
  const std::string text = core::lower_case(line.substr(0, 80));
  for (const std::string_view word : words_of(text, " \t,;()[]")) {
    if (word != "0" && word != "1" && word != "false" && word != "true") continue;
    bits = bits << 1U | (word == "1" || word == "true" ? 1U : 0U);
    ++count;
  }
  return count >= 4 && count <= 6 ? std::optional(bits & kAllSides) : std::nullopt;
}

/// Each line is the sides of the next cell. Neighbours agree about them at only one width.
void offer_flag_lines(std::string_view text, Readings& readings) {
  Table run;
  const std::optional<ListNotes> notes = take_entries(text, [&](const Line& line) {
    const std::optional<unsigned> flags = flags_in(line.text);
    if (flags) put_cell(run.sheet, {run.sheet.width, 0}, *run.symbol_for(std::to_string(*flags)));
    return flags.has_value();
  });
  if (!notes) return;
  constexpr int kLeastFoldedSide = 4;  // Fewer cells could agree by chance.
  constexpr int kMostAspect = 4;       // Keeps the tries few.
  for (int width = kLeastFoldedSide; width <= run.sheet.width / kLeastFoldedSide && readings.all.empty(); ++width) {
    const int height = run.sheet.width / width;
    if (run.sheet.width % width != 0 || std::max(width, height) > kMostAspect * std::min(width, height)) continue;
    const Table table = folded(run, width);
    Reading model{.least = kPoorScore};
    model.draft.guess(fmt::format("each line is a cell, in rows of {}", width));
    offer_wall_bits(table, marks_in_notes(notes->lines, table.sheet), model, readings);
  }
}

}  // namespace

Result<Readings> read_lists(std::string_view text, const LoadOptions& options) {
  Readings readings;
  WS_CHECK(offer_named_neighbours(text, readings));
  if (!readings.all.empty()) return readings;
  if (const std::optional<CellList> list = find_cell_list(text)) return read_cell_list(*list);
  if (options.walls.empty()) {
    offer_flag_lines(text, readings);
    offer_cell_lines(text, readings);
    offer_wall_lines(text, readings);
    offer_adjacency_list(text, readings);
  }
  if (readings.best_score() > 0) return readings;
  if (const Records records = records_in(text); !records.rows.empty()) offer_records(records, options, readings);
  return readings;
}

void offer_folded(const Body& body, const LoadOptions& options, Readings& readings) {
  std::string run;
  for (const Line& line : body.lines) {
    if (body.lines.size() > 1 && core::trimmed(line.text).size() > 3) return;
    run += fmt::format("{} ", line.text);
  }
  const Result<Table> cells = split_cells(std::array{Line{run, body.lines[0].number}});
  if (!cells || cells->sheet.height() != 1) return;
  const std::int64_t count = cells->sheet.width;
  std::set<std::int64_t> sides{std::llround(std::sqrt(count))};
  for (const Line& note : std::span(body.notes).first(std::min<std::size_t>(body.notes.size(), 20))) {
    for (const std::int64_t number : numbers_in(note.text.substr(0, 40))) sides.insert(number);
  }
  for (const std::int64_t width : sides) {
    if (width < 4 || count % width != 0 || !sides.contains(count / width)) continue;
    const Table table = folded(*cells, static_cast<int>(width));
    Reading model{.description = fmt::format(", in rows of {}", width), .least = kConvincing};
    model.objection = no_maze("its cells are in one run, and make none when they are folded");
    model.draft.guess(fmt::format("its cells are folded into rows of {}", width));
    std::ignore = offer_table(table, marks_in_notes(body.notes, table.sheet), model, options, readings);
  }
}

}  // namespace wallslide::importer
