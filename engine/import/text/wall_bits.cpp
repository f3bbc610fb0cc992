#include "import/text/wall_bits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <set>

#include "core/text.hpp"
#include "import/roles.hpp"
#include "import/score.hpp"
#include "import/text/symbols.hpp"

namespace wallslide::importer {
namespace {

constexpr double kMostQuarrels = 0.02;     // Of the shared sides.
constexpr double kPriorOfPassages = 0.95;  // Flags are walls a little more often.
constexpr double kPriorUnproven = 0.5;     // Of flags that cannot be checked against each other, and make no tree.

double quarrel_share(const Flags& flags) {
  double quarrels = 0;
  for (std::size_t i = 0; i < flags.cells.size(); ++i) {
    for (const Side& side : {kEast, kSouth}) {
      const Cell next = beside(flags.cell(i), side);
      if (flags.holds(next) &&
          ((flags.cells[i] & side.wall) != 0) != ((flags.cells[flags.index(next)] & side.opposite) != 0))
        ++quarrels;
    }
  }
  return quarrels / (2 * static_cast<double>(flags.cells.size()));
}

Grid edge_grid(const Flags& flags, unsigned told, unsigned flip) {
  Grid grid = *make_grid(flags.columns, flags.rows);
  grid.thin_walls = true;
  for (std::size_t i = 0; i < flags.cells.size(); ++i) {
    const unsigned walls = (flags.cells[i] ^ flip) & told;
    for (const Side& side : kSides) {
      const Cell cell = grid.cell(i);
      const bool is_untold_border = (told & side.wall) == 0 && !grid.holds(beside(cell, side));
      if ((walls & side.wall) != 0 || is_untold_border) add_wall(grid, cell, side);
    }
    if (walls == kAllSides) grid.cells[i] |= kSolid;
  }
  return grid;
}

/// The flags as walls, or with every bit of `flip` set, as passages.
Reading sides_reading(const Flags& flags, unsigned told, unsigned flip, Reading reading) {
  reading.family = reading.description = fmt::format("{} {}", flip == 0 ? "walls" : "passages", reading.description);
  reading.draft.guess(reading.description + " (--reading)");
  reading.draft.level.grid = edge_grid(flags, told, flip);
  if (flip != 0) reading.prior *= kPriorOfPassages;
  return reading;
}

/// The cells' numbers, if all are from 0 to 255, are written in binary, or are spelled as sides.
std::optional<Grid> small_numbers(const Table& table, const Census& census) {
  std::map<char32_t, std::int64_t> numbers;
  bool is_binary = true;
  for (const auto& [symbol, tally] : census) {
    const std::optional<unsigned> sides = sides_spelled(table.name_of(symbol));
    const auto number = sides ? std::optional<std::int64_t>(*sides) : table.number_of(symbol);
    if (!(number >= 0 && number <= 1111)) return std::nullopt;
    numbers[symbol] = *number;
    is_binary = is_binary && std::to_string(*number).find_first_not_of("01") == std::string::npos;
  }
  for (auto& [symbol, number] : numbers) {
    if (is_binary) number = std::stoi(std::to_string(number), nullptr, 2);
    if (number > 255) return std::nullopt;
  }
  Result<Grid> grid = make_grid(table.sheet.width, table.sheet.height());
  if (!grid) return std::nullopt;
  for (std::size_t i = 0; i < grid->cells.size(); ++i)
    grid->cells[i] = static_cast<std::uint8_t>(numbers[table.sheet.at(grid->cell(i))]);
  return *std::move(grid);
}

/// `order` has the side, as an index into kSides, of each bit from the lowest.
Flags reordered(Grid numbers, std::span<const int> order) {
  for (std::uint8_t& cell : numbers.cells) {
    unsigned sides = 0;
    for (std::size_t bit = 0; bit < order.size(); ++bit) sides |= (cell >> bit & 1U) << order[bit];
    cell = static_cast<std::uint8_t>(sides);
  }
  return numbers;
}

std::string bits_in_words(std::span<const int> order) {
  std::string text = "are bits:";
  for (std::size_t bit = 0; bit < order.size(); ++bit) text += fmt::format(" {}={}", "NESW"[order[bit]], 1 << bit);
  return text;
}

/// How many zeros and ones are in a matrix's first or last line towards `side`.
std::array<int, 2> edge_counts(const Sheet& matrix, const Side& side, bool is_last) {
  const Side& along = side.columns != 0 ? kSouth : kEast;
  const Cell first = is_last ? Cell{side.columns * (matrix.width - 1), side.rows * (matrix.height() - 1)} : Cell{};
  std::array<int, 2> counts{};
  for (Cell at = first; at.column < matrix.width && at.row < matrix.height(); at = beside(at, along))
    ++counts[matrix.at(at) == '1' ? 1 : 0];
  return counts;
}

/// How many of those differ from the rest. In a border, only gaps do.
int odd_values(const Sheet& matrix, const Side& side, bool is_last) {
  return std::ranges::min(edge_counts(matrix, side, is_last));
}

/// Whether a matrix has the outer wall on one of the two sides that it speaks of, and on neither of the others. A
/// block grid has it all round, or not at all.
bool has_only_its_border(const Sheet& matrix, const Side& side) {
  const auto has_border = [&](const Side& way) {
    return edge_counts(matrix, way, false)[0] == 0 || edge_counts(matrix, way, true)[0] == 0;
  };
  return has_border(side) && !has_border(side.columns != 0 ? kSouth : kEast);
}

/// The flags of one matrix, where `side` is east or south. It may have a line for neither border, for one, or for both.
bool add_matrix(const Sheet& matrix, const Side& side, Flags& flags) {
  const int extra_columns = matrix.width - flags.columns;
  const int extra_rows = matrix.height() - flags.rows;
  const int extra = side.columns != 0 ? extra_columns : extra_rows;
  if (std::abs(extra) > 1 || (side.columns != 0 ? extra_rows : extra_columns) != 0) return false;
  const bool has_near_border =
      extra > 0 || (extra == 0 && odd_values(matrix, side, false) < std::min(odd_values(matrix, side, true), 2));
  for (std::size_t i = 0; i < flags.cells.size(); ++i) {
    const Cell at = has_near_border ? beside(flags.cell(i), side) : flags.cell(i);
    if (at.row >= matrix.height() || at.column >= matrix.width || matrix.at(at) == '1') flags.cells[i] |= side.wall;
  }
  return true;
}

struct PlacedCells {
  Flags flags;
  GivenMarks marks;
};

PlacedCells place_cells(std::span<const ListedCell> cells, Axes axes, PlacedCells placed) {
  for (const ListedCell& listed : cells) {
    const GivenMark place{listed.first, listed.second, axes.order};
    placed.flags.cells[placed.flags.index(*cell_at(place, axes, placed.flags))] =
        static_cast<std::uint8_t>(listed.sides);
    if (listed.mark != Role::none) (listed.mark == Role::start ? placed.marks.start : placed.marks.exit) = place;
  }
  if (!placed.marks.in_order_of_cells) axes.order = PairOrder::unknown;
  placed.marks.axes = axes;
  return placed;
}

bool is_zeros_and_ones(const Table& table) {
  const Census census = take_census(table.sheet);
  return census.size() == 2 && census.contains('0') && census.contains('1');
}

}  // namespace

unsigned side_named(std::string_view name) {
  constexpr std::string_view kNames[] = {" n north top up u t ", " e east right r ", " s south bottom down d b ",
                                         " w west left l "};
  const std::vector<std::string> words = words_in(name);
  for (const std::string& word : words) {
    for (std::size_t side = 0; side < kSides.size(); ++side) {
      if (kNames[side].find(' ' + word + ' ') != std::string_view::npos) return kSides[side].wall;
    }
  }
  return 0;
}

std::optional<unsigned> sides_spelled(std::string_view text) {
  const std::vector<std::string> words = words_in(text);
  unsigned sides = 0;
  for (const std::string& word : words) {
    const bool is_initials = word.size() <= 4 && (word.find_first_not_of("nesw") == std::string::npos ||
                                                  word.find_first_not_of("udlrtb") == std::string::npos);
    if (!is_initials && side_named(word) == 0) return std::nullopt;
    for (const char initial : is_initials ? word : "") sides |= side_named({&initial, 1});
    sides |= side_named(word);
  }
  return words.empty() ? std::nullopt : std::optional(sides);
}

void offer_sides(const Flags& flags, unsigned told, const GivenMarks& given, const Reading& model, Readings& readings) {
  for (const unsigned flip : {0U, kAllSides}) {
    Reading reading = sides_reading(flags, told, flip, model);
    if (told != kAllSides && !is_spanning_tree(*reading.draft.level.grid)) reading.prior *= kPriorUnproven;
    if (reading.prior > kPriorUnproven || reading.least == 0) offer_with_marks(std::move(reading), given, readings);
  }
}

Status offer_cell_list(std::span<const ListedCell> cells, unsigned told, PairOrder order, const GivenMarks& given,
                       Readings& readings) {
  const auto [low_first, high_first] = std::ranges::minmax(cells, {}, &ListedCell::first);
  const auto [low_second, high_second] = std::ranges::minmax(cells, {}, &ListedCell::second);
  WS_TRY(const Grid shape,
         make_grid(high_first.first - low_first.first + 1, high_second.second - low_second.second + 1));
  if (shape.cells.size() > cells.size())
    return Error{fmt::format("it lists {} of its {} x {} cells; is the file truncated?", cells.size(), shape.columns,
                             shape.rows)};
  double fewest = std::numeric_limits<double>::infinity();
  PlacedCells best;
  // The likelier order first, and rows that count from the top before rows that count from the bottom.
  for (int variant = 0; variant < 4; ++variant) {
    const bool row_first = (order == PairOrder::row_first) == (variant % 2 == 0);
    Axes axes{{static_cast<int>(low_first.first), static_cast<int>(low_second.second)},
              1,
              variant >= 2,
              row_first ? PairOrder::row_first : PairOrder::column_first};
    if (row_first) std::swap(axes.origin.column, axes.origin.row);
    PlacedCells placed = place_cells(cells, axes, {row_first ? *make_grid(shape.rows, shape.columns) : shape, given});
    if (told != kAllSides) {
      const std::string how =
          fmt::format("are listed by {}{}", row_first ? "row" : "column", variant >= 2 ? ", from the bottom" : "");
      offer_sides(placed.flags, told, placed.marks, {.description = how, .prior = variant == 0 ? 1 : kPriorOfPassages},
                  readings);
    } else if (const double quarrels = quarrel_share(placed.flags); quarrels < fewest) {
      fewest = quarrels;
      best = std::move(placed);
    }
  }
  if (told != kAllSides) return {};
  Reading model{"are listed cell by cell"};
  if (fewest > kMostQuarrels)
    model.draft.warn("walls-disagree", "many cells disagree with their neighbours about the side between them");
  offer_sides(best.flags, told, best.marks, model, readings);
  return {};
}

void offer_wall_bits(const Table& table, const GivenMarks& given, const Reading& model, Readings& readings) {
  constexpr int kSample = 64;  // Cells a side on which the orders are tried.
  const Census census = take_census(table.sheet);
  if (census.size() < 3 || std::min(table.sheet.width, table.sheet.height()) < 3) return;
  const std::optional<Grid> numbers = small_numbers(table, census);
  if (!numbers) return;
  Reading reading = model;
  if (std::ranges::max(numbers->cells) < 4) {  // Two sides for each cell cannot be checked, so they must make a tree.
    reading.least = kConvincing;
    reading.objection = {"this text is no maze: its numbers make none"};
    for (const auto& order : {std::array{1, 2}, std::array{2, 1}, std::array{0, 3}, std::array{3, 0}}) {
      reading.description = bits_in_words(order);
      offer_sides(reordered(*numbers, order), 1U << order[0] | 1U << order[1], given, reading, readings);
    }
    return;
  }
  const Grid sample = cropped(*numbers, {0, 0, std::min(numbers->columns, kSample), std::min(numbers->rows, kSample)});
  std::set<unsigned> kinds;
  for (const std::uint8_t cell : sample.cells) kinds.insert(cell & kAllSides);
  std::array order{0, 1, 2, 3};
  do {
    if (kinds.size() < 5 || quarrel_share(reordered(sample, order)) > kMostQuarrels) continue;
    reading.description = bits_in_words(order);
    return offer_sides(reordered(*numbers, order), kAllSides, given, reading, readings);
  } while (std::ranges::next_permutation(order).found);
}

void offer_wall_matrices(const Table& first, const Table& second, const GivenMarks& given, Readings& readings) {
  if (!is_zeros_and_ones(first) || !is_zeros_and_ones(second)) return;
  for (const bool east_first : {true, false}) {
    const Sheet& east = (east_first ? first : second).sheet;
    const Sheet& south = (east_first ? second : first).sheet;
    Result<Flags> flags = make_grid(south.width, east.height());
    if (!flags || !add_matrix(east, kEast, *flags) || !add_matrix(south, kSouth, *flags)) continue;
    const Reading model{
        .description = east_first ? "are two matrices: right, then below" : "are two matrices: below, then right",
        .prior = east_first ? 1 : kPriorOfPassages,
        .sure = kConvincing};
    offer_sides(*flags, kWallEast | kWallSouth, given, model, readings);
    if (has_only_its_border(east, kEast) && has_only_its_border(south, kSouth))  // Then it need make no tree.
      offer_with_marks(sides_reading(*flags, kWallEast | kWallSouth, 0, model), given, readings);
  }
}

}  // namespace wallslide::importer
