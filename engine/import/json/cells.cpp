#include "import/json/cells.hpp"

#include <bit>

#include "core/text.hpp"
#include "import/json/places.hpp"
#include "import/text/wall_bits.hpp"

namespace wallslide::importer {
namespace {

constexpr std::string_view kNeighbourKeys = " neighbors neighbours links connections adjacent passages ";
constexpr std::string_view kSideListKeys = " walls wall sides open openings exits doors move moves directions dirs ";

bool is_set(const Json& value) {
  return value.is_boolean() ? value.get<bool>() : value.is_number() ? value != 0 : !value.is_null();
}

/// From a list of the cells that one is joined to.
SideFlags sides_towards(const Json& others, const GivenMark& own) {
  SideFlags flags{.told = kAllSides};
  for (const Json& other : others) {
    const std::optional<GivenMark> place = place_in(other);
    if (!place) return {};
    for (const Side& side : kSides)
      flags.set |= place->first == own.first + side.columns && place->second == own.second + side.rows ? side.wall : 0;
  }
  return flags;
}

/// From "n,e", "UD" or ["left", "up"].
std::optional<unsigned> sides_listed(const Json& value) {
  if (!value.is_array()) return value == "" ? 0 : sides_spelled(value_text(value));
  std::string names;
  for (const Json& name : value) names += value_text(name) + ' ';
  return value.empty() ? 0 : sides_spelled(names);
}

}  // namespace

SideFlags sides_in(const Json& cell, int depth) {
  SideFlags flags;
  if (!cell.is_object()) return flags;
  for (const auto& [key, value] : cell.items()) {
    const bool is_flag = value.is_boolean() || (value.is_number() && (value == 0 || value == 1));
    if (const unsigned side = side_named(key); side != 0 && is_flag) {
      flags.told |= side;
      flags.set |= is_set(value) ? side : 0;
    } else if (has_listed_word(key, kSideListKeys) && sides_listed(value)) {
      return {kAllSides, *sides_listed(value)};
    } else if (value.is_array() && value.size() == 4 && role_of_name(key) == Role::wall) {  // Clockwise from the top.
      flags.told = kAllSides;
      for (std::size_t i = 0; i < 4; ++i) flags.set |= is_set(value[i]) ? 1U << i : 0;
    } else if (value.is_array() && has_listed_word(key, kNeighbourKeys) && place_in(cell)) {
      return sides_towards(value, *place_in(cell));
    } else if (const SideFlags inner = depth == 0 ? sides_in(value, 1) : SideFlags(); inner.told != 0) {
      return inner;
    }
  }
  return std::popcount(flags.told) >= 2 ? flags : SideFlags();
}

Role mark_in(const Json& cell) {
  if (!cell.is_object()) return Role::none;
  for (const auto& [key, value] : cell.items()) {
    const bool is_set_or_named = value == true || value == 1 || (value.is_string() && value != "");
    const Role role = is_set_or_named ? role_of_property(key, value_text(value)) : Role::none;
    if (role == Role::start || role == Role::exit) return role;
  }
  return Role::none;
}

std::string cell_text(const Json& cell) {
  if (cell.is_boolean()) return cell.get<bool>() ? "1" : "0";
  if (cell.is_null()) return "null";
  if (cell.is_array() && cell.size() == 4) {  // Its sides, as binary digits.
    std::string digits;
    for (const Json& side : cell) digits += is_set(side) ? '1' : '0';
    return digits;
  }
  if (!cell.is_object()) return value_text(cell).substr(0, 40);
  std::string text = "floor";
  for (const auto& [key, value] : cell.items()) {
    if (value.is_primitive() && is_listed(" type kind value state tile ", core::lower_case(key)))
      return cell_text(value);
    const Role role = role_of_property(key, value.is_primitive() ? value.dump() : "?");
    if (role == Role::wall || role == Role::start || role == Role::exit)
      text = role == Role::wall ? "wall" : role == Role::start ? "start" : "exit";
  }
  return text;
}

}  // namespace wallslide::importer
