// Mazes in plain JSON. No two programs agree on a layout, so this looks through the whole document for what can be a
// grid: rows of values or of text, a flat list beside a width, cells as objects, or a list of the walls' places,
// ends or rectangles.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "import/formats.hpp"
#include "import/json/cells.hpp"
#include "import/json/places.hpp"
#include "import/roles.hpp"
#include "import/text/blocks.hpp"
#include "import/text/links.hpp"
#include "import/text/notes.hpp"
#include "import/text/wall_bits.hpp"
#include "level/limits.hpp"

namespace wallslide::importer {
namespace {

constexpr int kDeepestGrid = 6;  // Lists and objects round it.
constexpr std::size_t kMaxGridsOfALevel = 6;
constexpr double kPriorOfOtherName = 0.8;
constexpr double kPriorOfByProduct = 0.3;

constexpr std::string_view kGridNames =
    " maze grid map layout cells tiles board matrix data level rows walls wall obstacles ";
constexpr std::string_view kLinkNames = " lines segments edges links passages connections ";
constexpr std::string_view kWidthKeys = " width cols columns w size ancho largura largeur ";
constexpr std::string_view kHeightKeys = " height rows h size alto altura hauteur ";

enum class Layout { rows, lines, flat, cells, places, links, rectangles };

struct FoundGrid {
  const Json* list;
  const Json* owner;  // The object that holds it, and perhaps its size and its marks.
  std::string key;
  Layout layout;
};

double prior_of_key(const std::string& key) {
  return has_listed_word(key, kByProducts)                 ? kPriorOfByProduct
         : key.empty() || has_listed_word(key, kGridNames) ? 1
                                                           : kPriorOfOtherName;
}

bool is_short(const Json& cell) { return cell.is_primitive() && value_text(cell).size() <= 2; }

bool is_line(const Json& row) {
  return row.is_string() && row.get_ref<const std::string&>().size() > 2 && !has_word(value_text(row));
}

/// A list may be an object whose keys count from 0.
bool is_list(const Json& value) {
  return value.is_array() || (value.contains("0") && value.contains(std::to_string(value.size() - 1)));
}

const Json& element(const Json& list, std::size_t index) {
  return list.is_array() ? list[index] : member(list, std::to_string(index).c_str());
}

/// A row may be wrapped in an object, as in {"row": [1, 0, 1]}.
const Json& entry(const Json& list, std::size_t index) {
  const Json& row = element(list, index);
  if (!row.is_object() || row.size() != 1) return row;
  const Json& inner = row.front();
  return is_line(inner) || (inner.is_array() && inner.size() > 4 && is_short(inner.front())) ? inner : row;
}

/// The width beside a flat list, or else the side of the square that a list with a grid's name makes.
std::int64_t flat_width(const Json& list, const Json& owner, const std::string& key) {
  const std::int64_t side = std::llround(std::sqrt(list.size()));
  const bool is_square = side > 4 && side * side == std::ssize(list) && list.front().is_number() &&
                         (key.empty() || has_listed_word(key, kGridNames));
  return number_under(owner, kWidthKeys).value_or(is_square ? side : 1);
}

std::optional<Layout> layout_of(const Json& list, const Json& owner, const std::string& key) {
  constexpr std::size_t kLeastListed = 8;  // Walls, in a list that is not named for them.
  if (!is_list(list) || list.size() < 2) return std::nullopt;
  const Json& first = entry(list, 0);
  const bool lists_walls = role_of_any_word(key) == Role::wall;
  const bool is_long = list.size() >= kLeastListed;
  if ((lists_walls || (is_long && (key.empty() || has_listed_word(key, kLinkNames)))) && link_in(first))
    return Layout::links;
  if (lists_walls && rectangle_in(first)) return Layout::rectangles;
  if (first.is_object() && is_list(first) && first.size() > 2 && !is_list(entry(first, 0))) return Layout::rows;
  if (first.is_array() && first.size() == 2)
    return (lists_walls || (is_long && key.empty())) && place_in(first) ? std::optional(Layout::places) : std::nullopt;
  if (first.is_array()) {
    const bool holds_grids =
        !first.empty() &&
        (first[0].is_array() ? first[0].size() != 4 || first.size() != entry(list, 1).size()
                             : first[0].is_string() && first[0].get_ref<const std::string&>().size() > 12);
    return first.size() > 2 && !holds_grids ? std::optional(Layout::rows) : std::nullopt;
  }
  if (first.is_object() && place_in(first) && list.size() >= 4) {
    if (sides_in(first).told != 0) return Layout::cells;
    return lists_walls                        ? std::optional(Layout::places)
           : has_listed_word(key, kGridNames) ? std::optional(Layout::cells)
                                              : std::nullopt;
  }
  const std::int64_t width = flat_width(list, owner, key);
  if (width > 1 && std::ssize(list) > width && std::ssize(list) % width == 0 && !is_line(first) &&
      (!first.is_object() || sides_in(first).told != 0))
    return Layout::flat;
  return list.size() > 2 && is_line(first) && entry(list, 1).is_string() ? std::optional(Layout::lines) : std::nullopt;
}

void find_grids(const Json& node, const Json& owner, const std::string& key, int depth, std::vector<FoundGrid>& found) {
  if (const auto layout = layout_of(node, owner, key)) return found.push_back({&node, &owner, key, *layout});
  if (depth == kDeepestGrid || !node.is_structured()) return;
  for (const auto& [name, value] : node.items()) {
    if (value.is_structured())
      find_grids(value, node.is_object() ? node : owner, node.is_object() ? name : key, depth + 1, found);
  }
}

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
  const auto side = [&](std::string_view keys, int least) {
    return static_cast<int>(std::clamp<std::int64_t>(number_under(*grid.owner, keys).value_or(0), least, kMaxGridSide));
  };
  sheet.width = side(kWidthKeys, sheet.width);
  sheet.rows.resize(side(kHeightKeys, sheet.height()));
  return table;
}

/// Each entry of a list as `read` gives it, or an Error that says what one of them `needs`.
template <class Entry>
Result<std::vector<Entry>> entries_of(const FoundGrid& grid, std::optional<Entry> (*read)(const Json&),
                                      std::string_view needs) {
  std::vector<Entry> entries;
  for (const Json& item : *grid.list) {
    const std::optional<Entry> one = read(item);
    if (!one) return Error{fmt::format("entry {} of \"{}\" needs {}", entries.size() + 1, grid.key, needs)};
    entries.push_back(*one);
  }
  return entries;
}

Status offer_grid(const FoundGrid& grid, const Json& root, const LoadOptions& options, Readings& readings) {
  GivenMarks given = marks_in(*grid.owner);
  if (!given.start && !given.exit && !given.unexplained) given = marks_in(root);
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
      cells.push_back({own ? own->second : row, own ? own->first : column, sides_in(cell).set});
    }));
    return offer_cell_list(cells, told, PairOrder::row_first, given, readings);
  }
  WS_TRY(const Table table, table_of(grid));
  const Reading model{.description = grid.key.empty() ? "" : fmt::format(", in \"{:.40}\"", grid.key),
                      .prior = prior_of_key(grid.key)};
  WS_CHECK(offer_block_readings(table, given, model, options, readings));
  if (options.walls.empty()) offer_wall_bits(table, given, model, readings);
  return {};
}

Status read_document(const Json& root, const LoadOptions& options, Readings& readings) {
  std::vector<FoundGrid> found;
  find_grids(root, root, "", 0, found);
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
  const Status read = offer_grid(chosen, root, options, readings);
  std::erase_if(found, [&](const FoundGrid& grid) {
    return grid.owner != chosen.owner || words_in(grid.key) == words_in(chosen.key);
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
