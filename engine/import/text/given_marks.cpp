#include "import/text/given_marks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "import/roles.hpp"
#include "import/text/notes.hpp"

namespace wallslide::importer {
namespace {

constexpr double kPriorOfColumnFirst = 0.97;
constexpr double kPriorOfMarksInWalls = 0.8;

// Beside the words that name the marks everywhere.
constexpr std::string_view kOtherStarts = " pos source src origin initial mouse rat robot agent ";
constexpr std::string_view kOtherExits = " target destination dest cheese treasure ";

struct Counting {
  PairOrder order;
  int base;
};

std::optional<Mark> mark_on_floor(const GivenMark& given, Counting counting, const Grid& grid) {
  const bool row_first = (given.order == PairOrder::unknown ? counting.order : given.order) == PairOrder::row_first;
  const std::int64_t column = (row_first ? given.second : given.first) - counting.base;
  const std::int64_t row = (row_first ? given.first : given.second) - counting.base;
  if (column < 0 || row < 0 || column >= grid.columns || row >= grid.rows) return std::nullopt;
  const Cell cell{static_cast<int>(column), static_cast<int>(row)};
  return grid.solid(cell) ? std::nullopt : std::optional(Mark{cell, given.place});
}

PairOrder order_named_in(std::string_view text) {
  for (const std::string& word : words_in(text)) {
    if (word == "x" || word == "col" || word == "column") return PairOrder::column_first;
    if (word == "y" || word == "row") return PairOrder::row_first;
  }
  return PairOrder::unknown;
}

/// Whether the numbers are the sides of the maze, in either order, in cells or in rooms.
bool is_size(std::span<const std::int64_t> numbers, const Sheet& sheet) {
  const auto sides = std::minmax({std::int64_t{sheet.width}, std::int64_t{sheet.height()}});
  const auto [low, high] = std::minmax({numbers[0], numbers[1]});
  return std::pair(low, high) == sides || (low == sides.first / 2 && high == sides.second / 2 && sides.first % 2 == 1);
}

}  // namespace

GivenMarks marks_in_notes(std::span<const Line> notes, const Sheet& sheet) {
  GivenMarks named;
  std::vector<GivenMark> bare;
  bool sized = false;
  for (const Line& line : notes) {
    const std::string_view text = line.text.substr(0, 200);
    const std::vector<std::int64_t> numbers = numbers_in(text);
    if (numbers.size() < 2 || numbers.size() % 2 != 0 || numbers.size() > kMostNumbers) continue;
    std::size_t at = 0;
    const auto next_pair = [&] {
      at += 2;
      return GivenMark{numbers[at - 2], numbers[at - 1], order_named_in(text), {line.number}};
    };
    const std::vector<std::string> words = words_in(text);
    for (const std::string& word : words) {
      const Role role = is_listed(kOtherStarts, word)  ? Role::start
                        : is_listed(kOtherExits, word) ? Role::exit
                                                       : role_of_name(word);
      std::optional<GivenMark>& mark = role == Role::start ? named.start : named.exit;
      if ((role == Role::start || role == Role::exit) && !mark && at < numbers.size()) mark = next_pair();
    }
    if (words.empty() && !sized && bare.empty() && is_size(numbers, sheet)) {
      sized = true;
      at = 2;
    }
    while (words.empty() && at < numbers.size()) bare.push_back(next_pair());
  }
  if (named.start || named.exit) return named;
  if (bare.size() == 2) return {bare[0], bare[1]};
  if (bare.size() == 1 && sized) return {bare[0], {}};
  if (bare.size() > 2) named.unexplained = bare[0].place;
  return named;
}

void offer_with_marks(Reading reading, const GivenMarks& given, Readings& readings) {
  const bool wants_start = given.start && reading.draft.starts.empty();
  const bool wants_exit = given.exit && reading.draft.exits.empty();
  if (given.unexplained && !given.start && !given.exit && reading.draft.starts.empty() && reading.draft.exits.empty())
    reading.draft.warn("left-out",
                       "it seems to give a start or an exit, but not as one cell for each (--start, --exit)",
                       *given.unexplained);
  if (!wants_start && !wants_exit) return readings.offer(std::move(reading));
  const Grid& grid = *reading.draft.level.grid;
  for (const int base : {0, 1}) {
    int fits = 0;
    for (const PairOrder order : {PairOrder::row_first, PairOrder::column_first}) {
      const auto start = wants_start ? mark_on_floor(*given.start, {order, base}, grid) : std::nullopt;
      const auto exit = wants_exit ? mark_on_floor(*given.exit, {order, base}, grid) : std::nullopt;
      if (wants_start != start.has_value() || wants_exit != exit.has_value()) continue;
      Reading marked = reading;
      if (start) marked.draft.starts = {*start};
      if (exit) marked.draft.exits = {*exit};
      if (fits++ > 0) {
        marked.prior *= kPriorOfColumnFirst;
        marked.family = marked.description += ", and its marks give the column first";
      }
      marked.draft.guess(fmt::format("its numbers for the marks count from {} (--start, --exit)", base));
      readings.offer(std::move(marked));
    }
    if (fits > 0) return;
  }
  reading.prior *= kPriorOfMarksInWalls;
  reading.draft.warn("mark-outside",
                     "the start or the exit that it gives is not on the floor, so neither is used (--start, --exit)",
                     (wants_start ? given.start : given.exit)->place);
  readings.offer(std::move(reading));
}

}  // namespace wallslide::importer
