#include "import/json/layouts.hpp"

#include <cmath>

#include "core/text.hpp"
#include "import/json/cells.hpp"
#include "import/json/places.hpp"
#include "import/roles.hpp"
#include "import/text/notes.hpp"
#include "level/limits.hpp"

namespace wallslide::importer {
namespace {

constexpr int kDeepestGrid = 6;  // Lists and objects round it.
constexpr double kPriorOfOtherName = 0.8;
constexpr double kPriorOfByProduct = 0.3;

constexpr std::string_view kGridNames =
    " maze grid map layout cells tiles board matrix data level rows walls wall obstacles ";
constexpr std::string_view kLinkNames = " lines segments edges links passages connections ";

bool is_short(const Json& cell) { return cell.is_primitive() && value_text(cell).size() <= 2; }

bool is_line(const Json& row) {
  return row.is_string() && row.get_ref<const std::string&>().size() > 2 && !has_word(value_text(row));
}

/// As in {"x": 0, "y": 0, "wall": false}.
bool has_wall_flag(const Json& cell) {
  for (const auto& [key, value] : cell.items()) {
    if (value.is_boolean() && role_of_name(key) == Role::wall) return true;
  }
  return false;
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
  if (lists_walls && side_wall_in(first, wall_side_named(key))) return Layout::side_walls;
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
    if (lists_walls) return Layout::places;
    return has_listed_word(key, kGridNames) || has_wall_flag(first) ? std::optional(Layout::cells) : std::nullopt;
  }
  const std::int64_t width = flat_width(list, owner, key);
  if (width > 1 && std::ssize(list) > width && std::ssize(list) % width == 0 && !is_line(first) &&
      (!first.is_object() || sides_in(first).told != 0))
    return Layout::flat;
  return list.size() > 2 && is_line(first) && entry(list, 1).is_string() ? std::optional(Layout::lines) : std::nullopt;
}

/// The rows in one string, which has line ends or is as long as the size beside it. Null for any other.
Json rows_of_text(const Json& value, const Json& owner) {
  const std::string_view text = value.get_ref<const std::string&>();
  const std::int64_t width = number_under(owner, kWidthKeys).value_or(0);
  Json rows;
  if (width > 0 && number_under(owner, kHeightKeys).value_or(0) * width == std::ssize(text)) {
    for (std::size_t at = 0; at < text.size() && rows.size() <= kMaxGridSide; at += width)
      rows.push_back(text.substr(at, width));
    return rows;
  }
  LineReader reader(text);
  for (Line line; rows.size() <= kMaxGridSide && reader.next(line);) rows.push_back(line.text);
  return rows;
}

Json by_row_and_column(const GivenMark& place) { return {{"row", place.first}, {"column", place.second}}; }

/// The cells of an object whose keys are their places, as in {"(0, 1)": [[0, 0]]}. Null for anything else.
Json cells_of_keys(const Json& object) {
  Json cells;
  if (!object.is_object()) return cells;
  for (const auto& [key, value] : object.items()) {
    const std::optional<GivenMark> place = place_in(key);
    if (!place) return {};
    Json cell = by_row_and_column(*place);
    if (value.is_array() && (value.empty() || place_in(value[0]))) {
      Json& links = cell["links"] = Json::array();
      for (const Json& other : value) links.push_back(by_row_and_column(place_in(other).value_or(*place)));
    } else if (const SideFlags sides = sides_in(value); sides.told != 0) {
      for (std::size_t i = 0; i < kSides.size(); ++i) {
        if ((sides.told & kSides[i].wall) != 0) cell[std::string(1, "nesw"[i])] = (sides.set & kSides[i].wall) != 0;
      }
    } else {
      cell["value"] = cell_text(value);
    }
    cells.push_back(std::move(cell));
  }
  return cells;
}

void add_grids(const Json& node, const Json& owner, const std::string& key, int depth, std::vector<FoundGrid>& found) {
  if (const auto layout = layout_of(node, owner, key)) return found.push_back({&node, &owner, key, *layout});
  if (Json list = node.is_string() ? rows_of_text(node, owner) : cells_of_keys(node); !list.is_null()) {
    const auto restated = std::make_shared<const Json>(std::move(list));
    if (const auto layout = layout_of(*restated, owner, key.empty() ? "cells" : key))
      return found.push_back({restated.get(), &owner, key, *layout, restated});
  }
  if (depth == kDeepestGrid || !node.is_structured()) return;
  for (const auto& [name, value] : node.items()) {
    if (value.is_structured() || (value.is_string() && has_listed_word(name, kGridNames)))
      add_grids(value, node.is_object() ? node : owner, node.is_object() ? name : key, depth + 1, found);
  }
}

}  // namespace

std::vector<FoundGrid> find_grids(const Json& root) {
  std::vector<FoundGrid> found;
  add_grids(root, root, "", 0, found);
  return found;
}

double prior_of_key(const std::string& key) {
  return has_listed_word(key, kByProducts)                 ? kPriorOfByProduct
         : key.empty() || has_listed_word(key, kGridNames) ? 1
                                                           : kPriorOfOtherName;
}

bool is_list(const Json& value) {
  return value.is_array() || (value.contains("0") && value.contains(std::to_string(value.size() - 1)));
}

const Json& element(const Json& list, std::size_t index) {
  return list.is_array() ? list[index] : member(list, std::to_string(index).c_str());
}

const Json& entry(const Json& list, std::size_t index) {
  const Json& row = element(list, index);
  if (!row.is_object() || row.size() != 1) return row;
  const Json& inner = row.front();
  return is_line(inner) || (inner.is_array() && inner.size() > 4 && is_short(inner.front())) ? inner : row;
}

std::int64_t flat_width(const Json& list, const Json& owner, const std::string& key) {
  const std::int64_t side = std::llround(std::sqrt(list.size()));
  const bool is_square = side > 4 && side * side == std::ssize(list) && list.front().is_number() &&
                         (key.empty() || has_listed_word(key, kGridNames));
  return number_under(owner, kWidthKeys).value_or(is_square ? side : 1);
}

}  // namespace wallslide::importer
