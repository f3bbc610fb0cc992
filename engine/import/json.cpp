// Mazes in plain JSON. No two programs agree on a layout, so this looks through the whole document for what can be a
// grid: rows of values or of text, a flat list beside a width, cells as objects, or a list of the walls' places,
// ends or rectangles.
#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "import/formats.hpp"
#include "import/json/cells.hpp"
#include "import/json/layouts.hpp"
#include "import/json/places.hpp"
#include "import/roles.hpp"
#include "import/text/blocks.hpp"
#include "import/text/links.hpp"
#include "import/text/notes.hpp"
#include "import/text/wall_bits.hpp"
#include "level/limits.hpp"

namespace wallslide::importer {
namespace {

constexpr std::size_t kMaxGridsOfALevel = 6;
/// Calls `visit` with each cell's row, column and value.
template <class Visit>
Status for_each_json_cell(const FoundGrid& grid, Visit visit) {
  const std::int64_t width = flat_width(*grid.list, *grid.owner, grid.key);
  for (std::int64_t index = 0; index < std::ssize(*grid.list); ++index) {
    const Json& item = entry(*grid.list, index);
    if (grid.layout == Layout::rows) {
      if (!is_list(item)) return Error{fmt::format("row {} of the grid is no list", index + 1)};
      WS_CHECK(make_grid(std::max<std::int64_t>(std::ssize(item), 1), std::ssize(*grid.list)));
      for (std::int64_t column = 0; column < std::ssize(item); ++column) visit(index, column, element(item, column));
    } else if (grid.layout == Layout::flat) {
      if (index == 0) WS_CHECK(make_grid(width, std::ssize(*grid.list) / width));
      visit(index / width, index % width, item);
    } else {
      const std::optional<GivenMark> place = place_in(item);
      if (!place || std::min(place->first, place->second) < 0 || std::max(place->first, place->second) >= kMaxGridSide)
        return Error{fmt::format("entry {} of \"{}\" needs a column and a row from 0 to {}", index + 1, grid.key,
                                 kMaxGridSide - 1)};
      const bool row_first = place->order == PairOrder::unknown;
      visit(row_first ? place->first : place->second, row_first ? place->second : place->first, item);
    }
  }
  return {};
}

Result<Table> table_of(const FoundGrid& grid) {
  if (grid.layout == Layout::lines) {
    std::vector<Line> lines(grid.list->size());
    for (std::size_t i = 0; i < lines.size(); ++i) lines[i].text = entry(*grid.list, i).get_ref<const std::string&>();
    return split_cells(lines);
  }
  Table table{{.stride = 0, .padding = grid.layout == Layout::places ? U'.' : U' '}};
  Sheet& sheet = table.sheet;
  bool has_room = true;
  WS_CHECK(for_each_json_cell(grid, [&](std::int64_t row, std::int64_t column, const Json& cell) {
    const std::optional<char32_t> symbol = grid.layout == Layout::places ? U'#' : table.symbol_for(cell_text(cell));
    has_room = has_room && symbol;
    put_cell(sheet, {static_cast<int>(column), static_cast<int>(row)}, symbol.value_or(' '));
  }));
  if (!has_room) return Error{"its grid has too many different values to be a maze"};
  if (grid.layout != Layout::places) return table;
  table.is_drawn = false;
  const auto side = [&](std::string_view keys, int least) {
    return static_cast<int>(std::clamp<std::int64_t>(number_under(*grid.owner, keys).value_or(0), least, kMaxGridSide));
  };
  sheet.width = side(kWidthKeys, sheet.width);
  sheet.rows.resize(side(kHeightKeys, sheet.height()));
  return table;
}

/// Each entry of a list as `read` gives it, or an Error that says what one of them `needs`.
template <class Read, class Entry = typename std::invoke_result_t<Read, const Json&>::value_type>
Result<std::vector<Entry>> entries_of(const FoundGrid& grid, Read read, std::string_view needs) {
  std::vector<Entry> entries;
  for (const Json& item : *grid.list) {
    const std::optional<Entry> one = read(item);
    if (!one) return Error{fmt::format("entry {} of \"{}\" needs {}", entries.size() + 1, grid.key, needs)};
    entries.push_back(*one);
  }
  return entries;
}

/// Some programs call the row x. Marks that name their x and y then follow the cells, whichever way those turn out.
void name_places_as_cells_do(GivenMarks& given) {
  const auto is_bare = [](const std::optional<GivenMark>& mark) { return mark && mark->order == PairOrder::unknown; };
  if (is_bare(given.start) || is_bare(given.exit)) return;
  given.in_order_of_cells = true;
  for (std::optional<GivenMark>* mark : {&given.start, &given.exit}) {
    if (*mark) **mark = {(*mark)->second, (*mark)->first};
  }
}

GivenMarks marks_beside(const FoundGrid& grid, const Json& root) {
  const GivenMarks given = marks_in(*grid.owner);
  return given.start || given.exit || given.unexplained ? given : marks_in(root);
}

/// The horizontal and the vertical walls may be two lists, so all those of one owner make one maze.
Status offer_wall_lists(const FoundGrid& chosen, std::span<const FoundGrid> found, const Json& root,
                        Readings& readings) {
  std::vector<SideWall> walls;
  for (const FoundGrid& grid : found) {
    if (grid.owner != chosen.owner || grid.layout != Layout::side_walls) continue;
    if (grid.list != chosen.list && grid.key == chosen.key) continue;  // Another level.
    const auto read = [side = wall_side_named(grid.key)](const Json& item) { return side_wall_in(item, side); };
    WS_TRY(const std::vector<SideWall> more, entries_of(grid, read, "a place and a side"));
    walls.insert(walls.end(), more.begin(), more.end());
  }
  return offer_side_walls(walls, marks_beside(chosen, root), {}, readings);
}

Status offer_grid(const FoundGrid& grid, const Json& root, const LoadOptions& options, Readings& readings) {
  GivenMarks given = marks_beside(grid, root);
  if (grid.layout == Layout::links) {
    WS_TRY(std::vector<Link> links, entries_of(grid, link_in, "two places"));
    return offer_links(std::move(links), given, {}, readings);
  }
  if (grid.layout == Layout::rectangles) {
    WS_TRY(const std::vector<Area> walls, entries_of(grid, rectangle_in, "a place, a width and a height"));
    const auto side = [&](std::string_view keys) {
      return static_cast<int>(number_under(*grid.owner, keys).value_or(0));
    };
    return offer_rectangles(walls, {side(kWidthKeys), side(kHeightKeys)}, given, readings);
  }
  const Json& first = grid.layout == Layout::rows ? element(entry(*grid.list, 0), 0) : entry(*grid.list, 0);
  if (const unsigned told = sides_in(first).told; told != 0) {
    std::vector<ListedCell> cells;
    WS_CHECK(for_each_json_cell(grid, [&](std::int64_t row, std::int64_t column, const Json& cell) {
      const std::optional<GivenMark> own = place_in(cell);
      const Role mark = mark_in(cell);
      cells.push_back({own ? own->second : row, own ? own->first : column, sides_in(cell).set, mark});
    }));
    if (place_in(first)) name_places_as_cells_do(given);
    return offer_cell_list(cells, told, PairOrder::row_first, given, readings);
  }
  WS_TRY(const Table table, table_of(grid));
  const Reading model{.description = grid.key.empty() ? "" : fmt::format(", in \"{:.40}\"", grid.key),
                      .prior = prior_of_key(grid.key)};
  return offer_table(table, given, model, options, readings);
}

Status read_document(const Json& root, const LoadOptions& options, Readings& readings) {
  std::vector<FoundGrid> found = find_grids(root);
  if (found.empty()) {
    const std::string type = root.is_object() ? value_text(member(root, "type")) : "";
    if (type == "FeatureCollection") return Error{"this JSON is GeoJSON, which is not read; export the maze as SVG"};
    if (type == "tileset") return Error{"this JSON is a Tiled tileset; open the map that uses it"};
    return Error{
        "this JSON is no maze: it has no rows of cells, no list of cells with their sides, and no list of walls"};
  }
  // Grids under one name are levels. Those under other names, beside the chosen one, are its rivals.
  const FoundGrid likeliest = std::ranges::max(found, {}, [](const FoundGrid& grid) { return prior_of_key(grid.key); });
  std::vector<FoundGrid> levels = found;
  std::erase_if(levels, [&](const FoundGrid& grid) { return words_in(grid.key) != words_in(likeliest.key); });
  WS_TRY(const std::size_t index, chosen_level(options, levels.size()));
  readings.levels = static_cast<int>(levels.size());
  const FoundGrid& chosen = levels[index];
  if (chosen.layout == Layout::side_walls) return offer_wall_lists(chosen, found, root, readings);
  const Status read = offer_grid(chosen, root, options, readings);
  std::erase_if(found, [&](const FoundGrid& grid) {
    return grid.owner != chosen.owner || grid.layout == Layout::side_walls ||
           words_in(grid.key) == words_in(chosen.key);
  });
  found.resize(std::min(found.size(), kMaxGridsOfALevel), chosen);
  for (const FoundGrid& grid : found) std::ignore = offer_grid(grid, root, options, readings);
  if (!found.empty() && read) {
    const Result<Table> first = table_of(chosen);
    const Result<Table> second = table_of(found[0]);
    if (first && second) offer_wall_matrices(*first, *second, marks_in(*chosen.owner), readings);
  }
  return readings.all.empty() ? read : Status{};
}

}  // namespace

/// A list with a row on each line is a text grid too, and reads the same as one with a slip in its commas.
bool is_json(const Source& source) {
  const std::string_view text = core::trimmed(source.text);
  if (text.starts_with('{') || (text.starts_with("//") && text.find("\n{") != std::string_view::npos))
    return text.find("\":") != std::string_view::npos || text.find("\" :") != std::string_view::npos;
  if (!text.starts_with('[') || !text.ends_with(']')) return false;
  const auto lines = std::ranges::count(text, '\n');
  const auto lists = std::ranges::count(text, '[');
  const bool has_a_row_a_line =
      lines + 2 >= lists && lines <= lists && text.find_first_of("{\"tn") == std::string_view::npos;
  return !has_a_row_a_line && Json::accept(text);
}

Result<Readings> read_json(const Source& source) {
  Readings readings;
  WS_CHECK(with_json(source.text, [&](const Json& root) { return read_document(root, source.options, readings); }));
  return readings;
}

}  // namespace wallslide::importer
