#include "import/json/places.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "import/roles.hpp"
#include "import/text/cells.hpp"

namespace wallslide::importer {
namespace {

constexpr std::size_t kLongestPlace = 40;  // Bytes.
constexpr std::string_view kColumnKeys = " x col column c j ";
constexpr std::string_view kRowKeys = " y row r i z ";

/// Some programs write their numbers as text.
std::optional<std::int64_t> whole_value(const Json& value) {
  const std::optional<double> number = value.is_number()   ? value.get<double>()
                                       : value.is_string() ? core::parse_number(value.get_ref<const std::string&>())
                                                           : std::nullopt;
  if (!number || !(std::abs(*number) < 1e9)) return std::nullopt;
  return static_cast<std::int64_t>(*number);
}

std::optional<GivenMark> bare_place(const Json& value) {
  if (value.is_array() && value.size() == 2 && whole_value(value[0]) && whole_value(value[1]))
    return GivenMark{*whole_value(value[0]), *whole_value(value[1])};
  if (value.is_string()) {
    const std::string_view text = value.get_ref<const std::string&>();
    const auto words = words_of(text.substr(0, kLongestPlace), " ,()[]");
    const auto first = words.size() == 2 ? whole_number(words[0]) : std::nullopt;
    const auto second = first ? whole_number(words[1]) : std::nullopt;
    return second ? std::optional(GivenMark{*first, *second}) : std::nullopt;
  }
  const auto column = number_under(value, kColumnKeys);
  const auto row = number_under(value, kRowKeys);
  return column && row ? std::optional(GivenMark{*column, *row, PairOrder::column_first}) : std::nullopt;
}

/// From "start": [1, 1], from the first of a list of places, or from "startX": 1 and "startY": 1.
void take_mark(const Json& object, Role role, Role (*role_of)(std::string_view), GivenMarks& marks) {
  std::optional<GivenMark>& mark = role == Role::start ? marks.start : marks.exit;
  Json halves;
  for (const auto& [key, value] : object.items()) {
    if (mark || role_of(key) != role || has_listed_word(key, kByProducts)) continue;
    if (whole_value(value) && has_listed_word(key, kColumnKeys)) halves["x"] = value;
    if (whole_value(value) && has_listed_word(key, kRowKeys)) halves["y"] = value;
    const bool is_list = value.is_array() && !value.empty() && value[0].is_structured();
    mark = place_in(is_list ? value[0] : value.is_structured() || place_in(value) ? value : halves);
    if (!mark && value.is_structured()) marks.unexplained = FilePlace{};
  }
}

}  // namespace

std::optional<std::int64_t> number_under(const Json& object, std::string_view keys) {
  if (!object.is_object()) return std::nullopt;
  for (const auto& [key, value] : object.items()) {
    if (whole_value(value) && has_listed_word(key, keys) && !has_listed_word(key, " cell tile start end "))
      return whole_value(value);
  }
  return std::nullopt;
}

std::optional<GivenMark> place_in(const Json& value) {
  std::optional<GivenMark> place = bare_place(value);
  for (const char* key : {"position", "pos", "coords", "location"}) {
    if (!place && value.contains(key)) place = bare_place(value[key]);
  }
  return place;
}

std::optional<Link> link_in(const Json& value) {
  std::vector<Cell> ends;
  const auto add = [&](const Json& end) {
    if (const auto place = place_in(end))
      ends.push_back({static_cast<int>(place->first), static_cast<int>(place->second)});
  };
  if (value.is_structured() && value.size() <= (value.is_array() ? 2 : 4)) std::ranges::for_each(value, add);
  if (value.contains("x2") && member(value, "x2").is_number()) {
    for (const auto& [x, y] : {std::pair("x1", "y1"), std::pair("x2", "y2")}) {
      if (member(value, x).is_number() && member(value, y).is_number()) add(Json::array({value[x], value[y]}));
    }
  }
  return ends.size() == 2 ? std::optional(Link{ends[0], ends[1]}) : std::nullopt;
}

std::optional<Area> rectangle_in(const Json& value) {
  const std::optional<GivenMark> corner = place_in(value);
  const auto width = number_under(value, " width w ");
  const auto height = number_under(value, " height h ");
  if (!corner || !(width > 0 && height > 0)) return std::nullopt;
  const Cell at{static_cast<int>(corner->first), static_cast<int>(corner->second)};
  return Area{at.column, at.row, at.column + static_cast<int>(*width), at.row + static_cast<int>(*height)};
}

std::optional<SideWall> side_wall_in(const Json& value, unsigned side) {
  const bool is_triple =
      value.is_array() && value.size() == 3 && value[0].is_number() && value[1].is_number() && value[2].is_string();
  const std::optional<GivenMark> place = is_triple ? place_in(Json::array({value[0], value[1]})) : place_in(value);
  if (!place || number_under(value, " length len ") > 1) return std::nullopt;
  for (const Json& word : value) {
    if (side == 0 && word.is_string()) side = wall_side_named(value_text(word));
  }
  return side == 0 ? std::nullopt : std::optional(SideWall{*place, side});
}

GivenMarks marks_in(const Json& object, int depth) {
  GivenMarks marks;
  if (!object.is_object()) return marks;
  for (const auto role_of : {role_of_any_word, role_of_label}) {  // "start" goes before "origin".
    for (const Role role : {Role::start, Role::exit}) take_mark(object, role, role_of, marks);
  }
  for (const Json& inner : object) {  // As in {"coords": {"start": [0, 0]}}.
    if (depth == 0 && !marks.start && !marks.exit && !marks.unexplained) marks = marks_in(inner, 1);
  }
  return marks;
}

}  // namespace wallslide::importer
