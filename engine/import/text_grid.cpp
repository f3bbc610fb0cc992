// Grids in plain text: block grids, in which a cell is wall or floor, and tables and lists of each cell's sides.
#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "import/formats.hpp"
#include "import/roles.hpp"
#include "import/text/blocks.hpp"
#include "import/text/notes.hpp"
#include "import/text/wall_bits.hpp"
#include "level/limits.hpp"

namespace wallslide::importer {
namespace {

constexpr double kPriorOfFirstPiece = 0.9;  // That a blank line ends the maze, though more rows of its width follow.

/// The sides that the last four columns of a heading such as "cell,E,W,N,S" name; empty for any other line.
std::vector<unsigned> side_columns(std::string_view heading) {
  const std::vector<std::string_view> names = words_of(heading.substr(0, 200), " \t,;\"");
  if (names.size() < 5 || names.size() > 6) return {};
  std::vector<unsigned> sides(4);
  std::ranges::transform(std::span(names).last(4), sides.begin(), side_named);
  return (sides[0] | sides[1] | sides[2] | sides[3]) == kAllSides ? sides : std::vector<unsigned>();
}

Result<Readings> read_cell_list(std::span<const unsigned> sides, LineReader rows) {
  std::vector<ListedCell> cells;
  for (Line line; rows.next(line);) {
    const std::string text = core::lower_case(line.text.substr(0, 200));
    const std::vector<std::string_view> fields = words_of(text, " \t,;\"()[]");
    const auto first = core::parse_integer(fields.size() == 6 ? fields[0] : "");
    const auto second = core::parse_integer(fields.size() == 6 ? fields[1] : "");
    if (!(first >= 0 && second >= 0 && first <= kMaxGridSide && second <= kMaxGridSide))
      return Error{fmt::format("a line must be a cell's two numbers, up to {}, and a flag for each side", kMaxGridSide),
                   "", line.number};
    ListedCell& cell = cells.emplace_back(ListedCell{*first, *second});
    for (std::size_t i = 0; i < sides.size(); ++i)
      cell.sides |= fields[2 + i] == "1" || fields[2 + i] == "true" ? sides[i] : 0;
  }
  if (cells.empty()) return Error{"there is no cell under the heading"};
  Readings readings;
  WS_CHECK(offer_cell_list(cells, kAllSides, PairOrder::row_first, {}, readings));
  return readings;
}

void offer_matrices(std::span<const Line> first, std::span<const Line> second, std::span<const Line> notes,
                    Readings& readings) {
  const Result<Table> upper = split_cells(first);
  const Result<Table> lower = split_cells(second);
  if (upper && lower) offer_wall_matrices(*upper, *lower, marks_in_notes(notes, upper->sheet), readings);
}

/// A blank line within a body may part two matrices of walls, or the maze from what follows it.
void offer_pieces(const Body& body, const LoadOptions& options, Readings& readings) {
  const auto first = std::span(body.lines).first(body.first_piece);
  offer_matrices(first, std::span(body.lines).subspan(body.first_piece), body.notes, readings);
  const Result<Table> table = split_cells(first);
  if (!table || first.size() < 3) return;
  Reading model{.description = fmt::format(", down to line {}", first.back().number), .prior = kPriorOfFirstPiece};
  model.draft.guess(fmt::format("the maze ends at line {} (--reading)", first.back().number));
  std::ignore = offer_block_readings(*table, marks_in_notes(body.notes, table->sheet), model, options, readings);
}

}  // namespace

bool is_text(const Source& source) {
  const auto is_control = [](char byte) {
    return byte >= 0 && byte < ' ' && byte != '\n' && byte != '\t' && byte != '\f';
  };
  return std::ranges::none_of(source.text, is_control);
}

Result<Readings> read_text_grid(const Source& source) {
  const LoadOptions& options = source.options;
  LineReader reader(source.text);
  if (Line heading; reader.next(heading) && words_in(heading.text).size() > 4 && has_word(heading.text)) {
    if (const std::vector<unsigned> sides = side_columns(heading.text); !sides.empty())
      return read_cell_list(sides, reader);
  }
  WS_TRY(const std::vector<Body> bodies, find_bodies(source.text));
  WS_TRY(const std::size_t index, chosen_level(options, bodies.size()));
  const Body& body = bodies[index];
  WS_TRY(const Table table, split_cells(body.lines));
  options.progress("Reading the level", 0.3);

  Reading model;
  WS_CHECK(check_size_lines(body, table.sheet, model.draft));
  report_notes(body, model.draft);
  if (body.is_among_prose && options.walls.empty()) {
    model.least = kConvincing;
    model.objection = no_maze("it is mostly words");
  }
  Readings readings{.levels = static_cast<int>(bodies.size())};
  const GivenMarks given = marks_in_notes(body.notes, table.sheet);
  WS_CHECK(offer_block_readings(table, given, model, options, readings));
  if (!options.walls.empty()) return readings;
  offer_wall_bits(table, given, model, readings);
  if (body.first_piece < body.lines.size()) offer_pieces(body, options, readings);
  if (bodies.size() == 2 && index == 0) offer_matrices(body.lines, bodies[1].lines, body.notes, readings);
  return readings;
}

}  // namespace wallslide::importer
