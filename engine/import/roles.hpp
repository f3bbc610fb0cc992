#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// What people mean by the names that they give to layers, objects, nodes and properties.
namespace wallslide::importer {

enum class Role { none, wall, floor, start, exit, actor };

/// Names and values, as text, in the file's order.
using TextProperties = std::vector<std::pair<std::string, std::string>>;

/// The words of a name in lower case, parted by anything but letters and by a capital after a small letter.
[[nodiscard]] std::vector<std::string> words_in(std::string_view name);

/// `list` has a space before and after every word.
[[nodiscard]] inline bool is_listed(std::string_view list, const std::string& word) {
  return list.find(' ' + word + ' ') != std::string_view::npos;
}

[[nodiscard]] bool has_listed_word(std::string_view name, std::string_view list);

/// "Walls 2" is a wall, "player-start" and "StartMarker" are starts, and "Above Player" is nothing.
[[nodiscard]] Role role_of_name(std::string_view name);

/// The same, but any word makes a mark, as in "red_team_start", unless another makes it furniture: "end table".
[[nodiscard]] Role role_of_any_word(std::string_view name);

/// Whether the words before a place in a maze, such as "goal" or "initial_state", make it the start or the exit.
[[nodiscard]] Role role_of_label(std::string_view label);

/// For a cell that is a word. Here "path" and "empty" are floor.
[[nodiscard]] Role role_of_cell(std::string_view word);

/// Whether one word can be nothing but a cell, as "wall", "path" and "True" can.
[[nodiscard]] bool is_cell_word(std::string_view word);

/// Whether a name is that of an ornament or a part of something, such as "door frame".
[[nodiscard]] bool is_furniture(std::span<const std::string> words);

/// collides = true and type = "wall" are walls; collides = false is floor.
[[nodiscard]] Role role_of_property(std::string_view name, std::string_view value);
[[nodiscard]] Role role_of_properties(const TextProperties& properties);

/// The first of them that is not `none`.
[[nodiscard]] Role first_role(std::initializer_list<Role> roles);

}  // namespace wallslide::importer
