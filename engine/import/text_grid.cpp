// Grids in plain text: block grids, in which a cell is wall or floor, and tables and lists of each cell's sides.
#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "import/formats.hpp"
#include "import/text/blocks.hpp"
#include "import/text/bodies.hpp"
#include "import/text/lists.hpp"
#include "import/text/symbols.hpp"
#include "import/text/wall_bits.hpp"

namespace wallslide::importer {
namespace {

constexpr double kPriorOfFirstPiece = 0.9;  // That a blank line ends the maze, though more rows of its width follow.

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

Result<Readings> read_rows(std::string_view text, const Source& source) {
  const LoadOptions& options = source.options;
  WS_TRY(Readings listed, read_lists(text, options));
  if (listed.best_score() > 0) return listed;
  WS_TRY(const std::vector<Body> bodies, find_bodies(text));
  WS_TRY(const std::size_t index, chosen_level(options, bodies.size()));
  const Body& body = bodies[index];
  WS_TRY(Table table, split_cells(body.lines));
  if (body.text) table.sheet.stride = 0;
  table.is_romance = is_romance(source);
  options.progress("Reading the level", 0.3);

  Reading model;
  WS_CHECK(check_size_lines(body, table.sheet, model.draft));
  report_notes(body, model.draft);
  const GivenMarks given = marks_in_notes(body.notes, table.sheet);
  if ((body.is_ruled || (body.is_among_prose && !given.has_size)) && options.walls.empty()) {
    model.least = kConvincing;
    model.objection = no_maze(body.is_ruled ? "it is a table (--walls)" : "it is mostly words");
  }
  Readings readings{.levels = static_cast<int>(bodies.size())};
  WS_CHECK(offer_table(table, given, model, options, readings));
  if (!options.walls.empty()) return readings;
  if (body.first_piece < body.lines.size()) offer_pieces(body, options, readings);
  if (bodies.size() == 2 && index == 0) offer_matrices(body.lines, bodies[1].lines, body.notes, readings);
  if (readings.best_score() == 0) offer_folded(body, options, readings);
  return readings;
}

/// A program that prints a list of rows puts them all on one line. Gives that with a row on each, or nothing.
std::string unrolled(std::string_view line) {
  constexpr std::size_t kLeastRow = 5;  // Bytes. Between shorter pieces the sign parts cells.
  for (const std::string_view end : {"],", "},", ";", "/"}) {
    const bool is_bracket = end.size() > 1;
    std::string_view rest = line.substr(is_bracket ? std::min(line.find_first_of("[{"), line.size()) : 0);
    std::string rows;
    int count = 0;
    for (; !rest.empty() && rest.find(end) >= kLeastRow; ++count) {
      const std::size_t length = std::min(rest.find(end), rest.size());
      rows.append(rest.substr(0, length)) += '\n';
      rest.remove_prefix(std::min(length + end.size(), rest.size()));
    }
    if (rest.empty() && count >= 3) return rows;
  }
  return {};
}

/// Makes all that points into the unrolled rows point at the line that they came from.
Result<Readings> blamed_on_line(int line, Result<Readings> readings) {
  if (!readings) return Error{readings.error().message, "", line};
  for (Reading& reading : readings->all) {
    reading.objection = {reading.objection.message, "", line};
    for (Problem& problem : reading.draft.level.problems) std::tie(problem.line, problem.column) = std::pair(line, 0);
    for (auto* marks : {&reading.draft.starts, &reading.draft.exits, &reading.draft.actors}) {
      for (Mark& mark : *marks) mark.place = {line};
    }
  }
  return readings;
}

}  // namespace

bool is_text(const Source& source) {
  const auto is_control = [](char byte) {
    return byte >= 0 && byte < ' ' && byte != '\n' && byte != '\t' && byte != '\f';
  };
  return std::ranges::none_of(source.text, is_control);
}

Result<Readings> read_text_grid(const Source& source) {
  LineReader reader(source.text);
  Line first;
  Line second;
  const std::string rows = reader.next(first) && !reader.next(second) ? unrolled(core::trimmed(first.text)) : "";
  if (rows.empty()) return read_rows(source.text, source);
  return blamed_on_line(first.number, read_rows(rows, source));
}

}  // namespace wallslide::importer
