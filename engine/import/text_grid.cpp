// Grids in plain text: block grids, in which a cell is wall or floor, and tables and lists of each cell's sides.
#include <fmt/format.h>

#include <algorithm>

#include "import/formats.hpp"
#include "import/text/blocks.hpp"
#include "import/text/bodies.hpp"
#include "import/text/lists.hpp"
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

}  // namespace

bool is_text(const Source& source) {
  const auto is_control = [](char byte) {
    return byte >= 0 && byte < ' ' && byte != '\n' && byte != '\t' && byte != '\f';
  };
  return std::ranges::none_of(source.text, is_control);
}

Result<Readings> read_text_grid(const Source& source) {
  const LoadOptions& options = source.options;
  WS_TRY(Readings listed, read_lists(source.text, options));
  if (listed.best_score() > 0) return listed;
  WS_TRY(const std::vector<Body> bodies, find_bodies(source.text));
  WS_TRY(const std::size_t index, chosen_level(options, bodies.size()));
  const Body& body = bodies[index];
  WS_TRY(const Table table, split_cells(body.lines));
  options.progress("Reading the level", 0.3);

  Reading model;
  WS_CHECK(check_size_lines(body, table.sheet, model.draft));
  report_notes(body, model.draft);
  const GivenMarks given = marks_in_notes(body.notes, table.sheet);
  if (body.is_among_prose && !given.has_size && options.walls.empty()) {
    model.least = kConvincing;
    model.objection = no_maze("it is mostly words");
  }
  Readings readings{.levels = static_cast<int>(bodies.size())};
  WS_CHECK(offer_block_readings(table, given, model, options, readings));
  if (!options.walls.empty()) return readings;
  offer_wall_bits(table, given, model, readings);
  if (body.first_piece < body.lines.size()) offer_pieces(body, options, readings);
  if (bodies.size() == 2 && index == 0) offer_matrices(body.lines, bodies[1].lines, body.notes, readings);
  if (readings.best_score() == 0) offer_folded(body, options, readings);
  return readings;
}

}  // namespace wallslide::importer
