// Block grids in text: each cell is one symbol, and is wall or floor.
#include <fmt/format.h>

#include <algorithm>

#include "import/formats.hpp"
#include "import/polarity.hpp"
#include "import/text/cells.hpp"
#include "import/text/notes.hpp"
#include "import/text/symbols.hpp"

namespace wallslide::importer {
namespace {

constexpr std::u32string_view kBlocks = U"█▓▒■⬛🧱";
constexpr std::u32string_view kUsualWalls = U"1*%XxWw@+";
constexpr std::u32string_view kDigits = U"0123456789";

void set_walls(const Sheet& sheet, std::u32string_view walls, Grid& grid) {
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      grid.cells[grid.index({column, row})] = among(sheet.at({column, row}), walls) ? kSolid : 0;
    }
  }
}

/// Decides between a usual wall symbol and a rival: 0 is floor in most files and wall in
/// some.
Result<std::u32string> choose_between(char32_t usual, char32_t other, const Sheet& sheet, Grid& grid) {
  const auto likeness = [&](char32_t wall) {
    set_walls(sheet, std::u32string(1, wall), grid);
    return likeness_of(grid);
  };
  const Likeness as_usual = likeness(usual);
  const Polarity polarity = as_usual.framed ? Polarity::usual : choose_polarity(as_usual, likeness(other));
  if (polarity == Polarity::unclear) {
    return Error{fmt::format("either {} or {} could be the wall here; say which with --walls", in_quotes(usual),
                             in_quotes(other))};
  }
  return std::u32string(1, polarity == Polarity::usual ? usual : other);
}

/// Of the symbols that pass a test, the one that the border has most of, then the commonest; 0 if none passes.
template <class Test>
char32_t commonest_on_border(const Census& census, Test test) {
  std::tuple<std::size_t, std::size_t, char32_t> best;
  for (const auto& [symbol, tally] : census) {
    if (tally.count > 1 && test(symbol)) best = std::max(best, {tally.on_border, tally.count, symbol});
  }
  return std::get<char32_t>(best);
}

Result<std::u32string> guess_walls(const Sheet& sheet, const Census& census, Grid& grid) {
  if (census.contains('#')) return std::u32string(U"#");
  std::u32string blocks(kBlocks);
  std::erase_if(blocks, [&](char32_t block) { return !census.contains(block); });
  if (!blocks.empty()) return blocks;
  const char32_t usual = commonest_on_border(census, [](char32_t symbol) { return among(symbol, kUsualWalls); });
  const char32_t any = commonest_on_border(census, [](char32_t symbol) { return !among(symbol, U" ."); });
  if (usual == '1' && any == usual && census.contains('0')) return choose_between(usual, '0', sheet, grid);
  if (usual != 0) return any == usual ? std::u32string(1, usual) : choose_between(usual, any, sheet, grid);
  const bool has_half_the_border =
      any != 0 && std::cmp_greater(census.at(any).on_border + 2, sheet.width + sheet.height());
  return has_half_the_border ? std::u32string(1, any) : std::u32string();
}

/// A maze is nearly all walls, floor and marks. Digits count as floor, as costs, unless the wall is a digit too.
Status check_is_maze(const Sheet& sheet, const Census& census, std::u32string_view walls, const MarkSymbols& marks) {
  const bool both_marks = count_of(census, marks.start) == 1 && marks.exit != 0;
  if (walls.empty() && (!both_marks || census.size() > 4))
    return no_maze("no symbol in it looks like a wall (--walls)");
  const bool costs = walls.find_first_of(kDigits) == std::u32string::npos;
  std::size_t explained = 0;
  std::size_t commonest_other = 0;
  for (const auto& [symbol, tally] : census) {
    if (among(symbol, walls) || among(symbol, kFloorSymbols) || marks.holds(symbol) || (costs && is_digit(symbol))) {
      explained += tally.count;
    } else {
      commonest_other = std::max(commonest_other, tally.count);
    }
  }
  const bool is_plain = walls == U"#" && commonest_other == 0;
  if (std::min(sheet.width, sheet.height()) < 3 && !both_marks && !is_plain) return no_maze("it is too small");
  const std::size_t cells = static_cast<std::size_t>(sheet.width) * sheet.rows.size();
  if (10 * (explained + commonest_other) < 8 * cells) return no_maze("it has too many different symbols (--walls)");
  const auto full = [&](const SheetRow& row) { return 2 * std::ssize(row.symbols) >= sheet.width; };
  if (!both_marks && 2 * std::ranges::count_if(sheet.rows, full) < sheet.height()) {
    return no_maze("most of its lines are far shorter than the longest (--walls)");
  }
  return {};
}

Result<std::u32string> given_walls(const Census& census, std::string_view option) {
  std::u32string walls = symbols_of(option);
  if (std::ranges::any_of(walls, [&](char32_t wall) { return census.contains(wall); })) return walls;
  return Error{fmt::format("--walls is {}, but the maze has no such symbol", in_quotes(walls))};
}

/// DeepMind Lab has '*' walls, starts at P, has doors H and I, and pads short lines with wall.
bool is_deepmind_lab(const Census& census, std::u32string_view walls, const MarkSymbols& marks) {
  return walls == U"*" && marks.start == 'P' && !census.contains('E');
}

void add_lab_doors(const Sheet& sheet, const Grid& grid, Draft& draft) {
  for (std::size_t i = 0; i < grid.cells.size(); ++i) {
    const Cell cell = grid.cell(i);
    if (among(sheet.at(cell), U"HI") && !grid.solid(cell)) draft.add_letter({'D', cell});
  }
}

/// The symbols that need no warning, beside marks and the usual floors.
std::u32string expected_symbols(const std::u32string& walls, bool lab) {
  const bool costs = walls.find_first_of(kDigits) == std::u32string::npos;
  return walls + (lab ? U"HI" : U"") + std::u32string(costs ? kDigits : U"1");
}

}  // namespace

bool is_text(const Source& source) {
  const auto is_control = [](char byte) {
    return byte >= 0 && byte < ' ' && byte != '\n' && byte != '\t' && byte != '\f';
  };
  return std::ranges::none_of(source.text, is_control);
}

Result<Draft> read_text_grid(const Source& source) {
  const LoadOptions& options = source.options;
  WS_TRY(const Body body, find_body(source.text));
  WS_TRY(Sheet sheet, split_cells(body.lines));
  WS_TRY(Grid grid, make_grid(sheet.width, sheet.height()));
  options.progress("Reading the level", 0.3);
  const Census census = take_census(sheet);
  const bool guessing = options.walls.empty();
  WS_TRY(const std::u32string walls, guessing ? guess_walls(sheet, census, grid) : given_walls(census, options.walls));
  const MarkSymbols marks = choose_marks(census, walls);
  if (guessing) WS_CHECK(check_is_maze(sheet, census, walls, marks));

  Draft draft;
  WS_CHECK(check_size_lines(body, sheet));
  report_notes(body, draft);
  if (guessing)
    draft.guess(walls.empty() ? "no walls (--walls)" : fmt::format("{} is wall (--walls, --invert)", in_quotes(walls)));
  const bool lab = is_deepmind_lab(census, walls, marks);
  if (lab) sheet.padding = '*';
  set_walls(sheet, walls, grid);
  if (options.invert) invert(grid);
  add_marks(sheet, marks, draft);
  for (const auto* list : {&draft.starts, &draft.exits, &draft.actors}) {
    for (const Mark& mark : *list) grid.cells[grid.index(mark.cell)] = 0;
  }
  if (lab) add_lab_doors(sheet, grid, draft);
  if (guessing) warn_of_strays(sheet, census, marks, expected_symbols(walls, lab), draft);
  draft.level.grid = std::move(grid);
  return draft;
}

}  // namespace wallslide::importer
