#include "import/text/cell_lines.hpp"

#include <algorithm>
#include <bit>

#include "core/text.hpp"
#include "import/text/cell_list.hpp"
#include "import/text/links.hpp"
#include "import/text/lists.hpp"
#include "import/text/wall_bits.hpp"

namespace wallslide::importer {
namespace {

constexpr std::string_view kBetweenWords = " \t,;:=()[]{}\"'";

using Words = std::span<const std::string_view>;

struct CellLine {
  ListedCell cell;
  bool has_more = false;  // Words beside its place and its sides.
};

/// From a flag after the name of each side.
std::optional<CellLine> flagged_sides(Words words) {
  CellLine line{.has_more = words.size() > 2 * kSides.size()};
  unsigned told = 0;
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::optional<bool> flag = cell_flag(core::lower_case(words[i]));
    const unsigned side = flag ? side_named(words[i - 1]) : 0;
    told |= side;
    line.cell.sides |= flag.value_or(false) ? side : 0;
  }
  return told == kAllSides ? std::optional(line) : std::nullopt;
}

/// From a last word of initials, or from the last words if each is one side.
std::optional<CellLine> listed_sides(Words words) {
  const auto sides_of = [](std::string_view word) {
    return numbers_in(word).empty() ? sides_spelled(word).value_or(0) : 0;
  };
  std::size_t first = words.size() - 1;
  unsigned sides = sides_of(words[first]);
  while (first > 0 && std::has_single_bit(sides_of(words[first])) && std::has_single_bit(sides_of(words[first - 1])))
    sides |= sides_of(words[--first]);
  return sides == 0 ? std::nullopt : std::optional(CellLine{{.sides = sides}, first > 0});
}

std::optional<CellLine> cell_line(std::string_view text) {
  constexpr std::size_t kLongestCell = 200;  // Bytes.
  const auto words = words_of(text.substr(0, kLongestCell), kBetweenWords);
  std::vector<int> place;
  std::size_t at = 0;
  for (; at < words.size() && place.size() < 2; ++at) {
    if (const std::optional<int> number = whole_number(words[at])) place.push_back(*number);
  }
  if (at == words.size()) return std::nullopt;
  const Words rest = Words(words).subspan(at);
  std::optional<CellLine> line = flagged_sides(rest);
  if (!line) line = listed_sides(rest);
  if (line) line->cell = {place[0], place[1], line->cell.sides};
  return line;
}

std::optional<SideWall> wall_line(std::string_view text) {
  constexpr std::size_t kLongestWall = 60;  // Bytes.
  auto words = words_of(text.substr(0, kLongestWall), kBetweenWords);
  if (words.size() != 3) return std::nullopt;
  if (whole_number(words[0])) std::ranges::rotate(words, words.begin() + 2);
  const std::optional<int> first = whole_number(words[1]);
  const std::optional<int> second = whole_number(words[2]);
  const unsigned side = wall_side_named(words[0]);
  return first && second && side != 0 ? std::optional(SideWall{{*first, *second}, side}) : std::nullopt;
}

}  // namespace

void offer_cell_lines(std::string_view text, Readings& readings) {
  std::vector<ListedCell> cells;
  std::optional<FilePlace> first_long;
  const std::optional<ListNotes> notes = take_entries(text, [&](const Line& line) {
    const std::optional<CellLine> one = cell_line(line.text);
    if (one) cells.push_back(one->cell);
    if (one && one->has_more && !first_long) first_long = FilePlace{line.number};
    return one.has_value();
  });
  const auto place = [](const ListedCell& cell) { return std::pair(cell.first, cell.second); };
  std::ranges::sort(cells, {}, place);
  // The rows of a grid with W for wall look so too, but many of them begin alike.
  if (!notes || cells.size() < kLeastRecords || std::ranges::adjacent_find(cells, {}, place) != cells.end()) return;
  GivenMarks given = marks_in_notes(notes->lines, {});
  given.in_order_of_cells = true;
  Readings listed;
  std::ignore = offer_cell_list(cells, kAllSides, PairOrder::row_first, given, listed);
  for (Reading& reading : listed.all) {
    reading.least = kPoorScore;
    if (first_long) reading.draft.warn("left-out", "only a cell's place and its sides are read", *first_long);
    readings.all.push_back(std::move(reading));
  }
}

void offer_wall_lines(std::string_view text, Readings& readings) {
  std::vector<SideWall> walls;
  const std::optional<ListNotes> notes = take_entries(text, [&](const Line& line) {
    const std::optional<SideWall> wall = wall_line(line.text);
    if (wall) walls.push_back(*wall);
    return wall.has_value();
  });
  if (!notes || walls.size() < kLeastRecords) return;
  Reading model{.least = kConvincing};
  notes->warn(model.draft);
  std::ignore = offer_side_walls(walls, marks_in_notes(notes->lines, {}), model, readings);
}

}  // namespace wallslide::importer
