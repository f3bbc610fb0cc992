#pragma once

#include "import/json_text.hpp"
#include "import/text/links.hpp"

// The ways in which JSON gives a number, a place and a mark.
namespace wallslide::importer {

/// Words in the names of what a solver left beside its maze.
inline constexpr std::string_view kByProducts =
    " path solution visited route moves distances dist steps history explored ";

/// The first whole number in an object whose key has one of the listed words.
[[nodiscard]] std::optional<std::int64_t> number_under(const Json& object, std::string_view keys);

/// [3, 4], or "(3, 4)", or {"x": 3, "y": 4}, or {"row": 4, "col": 3}; or one of those as a "position".
[[nodiscard]] std::optional<GivenMark> place_in(const Json& value);

/// Two places, as in [[0, 0], [0, 2]], {"from": [0, 0], "to": [0, 2]} or {"x1": 0, "y1": 0, "x2": 0, "y2": 2}.
[[nodiscard]] std::optional<Link> link_in(const Json& value);

/// {"x": 100, "y": 0, "width": 10, "height": 500}.
[[nodiscard]] std::optional<Area> rectangle_in(const Json& value);

/// {"x": 2, "y": 3, "side": "N"} or [2, 3, "H"]. A bare place is one too, in a list whose name gives its `side`.
[[nodiscard]] std::optional<SideWall> side_wall_in(const Json& value, unsigned side);

/// The start and the exit that an object gives, or else one of the objects in it.
[[nodiscard]] GivenMarks marks_in(const Json& object, int depth = 0);

}  // namespace wallslide::importer
