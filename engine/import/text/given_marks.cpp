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

std::optional<Mark> mark_on_floor(const GivenMark& given, const Axes& axes, const Grid& grid) {
  const std::optional<Cell> cell = cell_at(given, axes, grid);
  return cell && !grid.solid(*cell) ? std::optional(Mark{*cell, given.place}) : std::nullopt;
}

/// Offers a reading for each order of the numbers that puts the marks on floor. False if none does.
bool offer_along(Axes axes, const Reading& reading, const GivenMarks& given, Readings& readings) {
  const Grid& grid = *reading.draft.level.grid;
  const PairOrder known = axes.order;
  int fits = 0;
  for (const PairOrder order : {PairOrder::row_first, PairOrder::column_first}) {
    if (known != PairOrder::unknown && known != order) continue;
    axes.order = order;
    const auto start = given.start ? mark_on_floor(*given.start, axes, grid) : std::nullopt;
    const auto exit = given.exit ? mark_on_floor(*given.exit, axes, grid) : std::nullopt;
    if (given.start.has_value() != start.has_value() || given.exit.has_value() != exit.has_value()) continue;
    Reading marked = reading;
    if (start) marked.draft.starts = {*start};
    if (exit) marked.draft.exits = {*exit};
    // An E where the header puts the start is for "entrance".
    std::erase_if(marked.draft.exits, [&](const Mark& one) { return start && !exit && one.cell == start->cell; });
    if (fits++ > 0) {
      marked.prior *= kPriorOfColumnFirst;
      marked.family = marked.description += ", and its marks give the column first";
    }
    marked.draft.guess(fmt::format("its numbers for the marks count from {} (--start, --exit)", axes.origin.column));
    readings.offer(std::move(marked));
  }
  return fits > 0;
}

/// Whether the numbers are the sides of the maze, in either order, in cells or in rooms.
bool is_size(std::span<const std::int64_t> numbers, const Sheet& sheet) {
  const auto sides = std::minmax({std::int64_t{sheet.width}, std::int64_t{sheet.height()}});
  const auto [low, high] = std::minmax({numbers[0], numbers[1]});
  return std::pair(low, high) == sides || (low == sides.first / 2 && high == sides.second / 2 && sides.first % 2 == 1);
}

/// The pairs in lines of bare numbers, other than the size. Two lines in a row with a number each are a pair too.
void take_bare_pairs(std::span<const Line> lines, const Sheet& sheet, GivenMarks& marks) {
  std::vector<GivenMark> pairs;
  std::vector<std::int64_t> numbers;
  for (const Line& line : lines) {
    const std::vector<std::int64_t> more = numbers_in(line.text);
    if (more.size() != 1 || numbers.size() != 1) numbers.clear();
    numbers.insert(numbers.end(), more.begin(), more.end());
    if (numbers == std::vector<std::int64_t>{sheet.width} && sheet.width == sheet.height()) marks.has_size = true;
    if (numbers.size() % 2 != 0 || numbers.size() > kMostNumbers) continue;
    for (std::size_t at = 0; at < numbers.size(); at += 2) {
      const bool is_sides = pairs.empty() && is_size(std::span(numbers).subspan(at), sheet);
      marks.has_size = marks.has_size || is_sides;
      if (!is_sides) pairs.push_back({numbers[at], numbers[at + 1], PairOrder::unknown, {line.number}});
    }
  }
  if (marks.start || marks.exit || pairs.size() < (marks.has_size ? 1U : 2U)) return;
  if (pairs.size() > 2) marks.unexplained = pairs[0].place;
  if (pairs.size() <= 2) marks.start = pairs[0];
  if (pairs.size() == 2) marks.exit = pairs[1];
}

/// From two lines such as "start_x = 3" and "start_y = 1".
void take_halves(std::span<const Line> notes, GivenMarks& marks) {
  for (std::size_t i = 1; i < notes.size(); ++i) {
    const std::string_view first = notes[i - 1].text.substr(0, 200);
    const std::string_view second = notes[i].text.substr(0, 200);
    const Role role = role_of_label(first);
    const PairOrder order = order_named_in(first);
    if (role == Role::none || role != role_of_label(second) || order == PairOrder::unknown ||
        order == order_named_in(second) || numbers_in(first).size() != 1 || numbers_in(second).size() != 1)
      continue;
    std::optional<GivenMark>& mark = role == Role::start ? marks.start : marks.exit;
    if (!mark) mark = {numbers_in(first)[0], numbers_in(second)[0], order, {notes[i - 1].number}};
  }
}

}  // namespace

PairOrder order_named_in(std::string_view text) {
  for (const std::string& word : words_in(text)) {
    if (word == "x" || word == "col" || word == "column") return PairOrder::column_first;
    if (word == "y" || word == "row") return PairOrder::row_first;
  }
  return PairOrder::unknown;
}

std::optional<Cell> cell_at(const GivenMark& given, const Axes& axes, const Grid& grid) {
  const bool row_first = (given.order == PairOrder::unknown ? axes.order : given.order) == PairOrder::row_first;
  const std::int64_t x = (row_first ? given.second : given.first) - axes.origin.column;
  const std::int64_t y = (row_first ? given.first : given.second) - axes.origin.row;
  if (x < 0 || y < 0 || x / axes.unit >= grid.columns || y / axes.unit >= grid.rows) return std::nullopt;
  Cell cell{static_cast<int>(x / axes.unit), static_cast<int>(y / axes.unit)};
  if (axes.from_bottom) cell.row = grid.rows - 1 - cell.row;
  return cell;
}

GivenMarks marks_in_notes(std::span<const Line> notes, const Sheet& sheet) {
  GivenMarks marks;
  std::vector<Line> bare;
  for (std::size_t i = 0; i < notes.size(); ++i) {
    const std::string_view text = notes[i].text.substr(0, 200);
    const std::vector<std::string> words = words_in(text);
    if (words.empty()) bare.push_back({text, notes[i].number});
    std::vector<std::int64_t> numbers = numbers_in(text);
    if (numbers.empty() && words.size() <= 2 && i + 1 < notes.size() && words_in(notes[i + 1].text).empty())
      numbers = numbers_in(notes[i + 1].text.substr(0, 200));  // Under a heading.
    if (numbers.size() % 2 != 0 || numbers.size() > kMostNumbers) continue;
    for (std::size_t at = 0; const std::string& word : words) {
      const Role role = role_of_label(word);
      std::optional<GivenMark>& mark = role == Role::start ? marks.start : marks.exit;
      if (role == Role::none || mark || at == numbers.size()) continue;
      mark = {numbers[at], numbers[at + 1], order_named_in(text), {notes[i].number}};
      at += 2;
    }
    // A game's own name for its player, as in "Theseus: (3,4)".
    const bool names_a_place = words.size() == 1 && numbers.size() == 2 && core::trimmed(text).ends_with(')');
    if (names_a_place && role_of_label(words[0]) == Role::none && !is_size(numbers, sheet))
      marks.unexplained = FilePlace{notes[i].number};
  }
  take_halves(notes, marks);
  take_bare_pairs(bare, sheet, marks);
  return marks;
}

void offer_with_marks(Reading reading, GivenMarks given, Readings& readings) {
  if (given.unexplained &&
      ((!given.start && reading.draft.starts.empty()) || (!given.exit && reading.draft.exits.empty())))
    reading.draft.warn("left-out",
                       "it seems to give a start or an exit, but not as one cell for each (--start, --exit)",
                       *given.unexplained);
  if (!reading.draft.starts.empty()) given.start.reset();
  if (!reading.draft.exits.empty()) given.exit.reset();
  if (!given.start && !given.exit) return readings.offer(std::move(reading));
  for (const auto& axes : {given.axes, std::optional(Axes{}), std::optional(Axes{.origin = {1, 1}})}) {
    if (axes && offer_along(*axes, reading, given, readings)) return;
  }
  reading.prior *= kPriorOfMarksInWalls;
  reading.draft.warn("mark-outside",
                     "the start or the exit that it gives is not on the floor, so neither is used (--start, --exit)",
                     (given.start ? given.start : given.exit)->place);
  readings.offer(std::move(reading));
}

}  // namespace wallslide::importer
