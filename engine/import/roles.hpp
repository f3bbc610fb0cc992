#pragma once

#include <string_view>

// What people mean by the names that they give to layers, objects, nodes and properties.
namespace wallslide::importer {

enum class Role { none, wall, floor, start, exit, actor };

/// "Walls 2" is a wall, "player-start" and "StartMarker" are starts, and "Above Player" is nothing.
[[nodiscard]] Role role_of_name(std::string_view name);

/// collides = true and type = "wall" are walls; collides = false is floor.
[[nodiscard]] Role role_of_property(std::string_view name, std::string_view value);

}  // namespace wallslide::importer
