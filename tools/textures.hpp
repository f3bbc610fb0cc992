#pragma once

#include <filesystem>
#include <glm/vec4.hpp>
#include <string>

#include "core/result.hpp"
#include "patterns.hpp"

namespace wallslide::tools {

struct Texel {
  Paint colour{0.5F};
  float height = 0;  // Metres out of the surface.
};

[[nodiscard]] inline Texel blend(const Texel& under, const Texel& over, float part) {
  return {glm::mix(under.colour, over.colour, part), glm::mix(under.height, over.height, part)};
}

/// Says what a surface is like at a point. On a wall, y is the height above the floor.
using Painter = Texel (*)(Point);

/// Writes `name`.jpg, with some of the relief shaded in, and its normal map `name`_normal.jpg at half that size.
Status write_surface(const std::filesystem::path& folder, const std::string& name, Painter painter, int side);
/// A PNG file of sRGB and opacity.
Status write_clear(const std::filesystem::path& file, glm::vec4 (*painter)(Point));

Status write_sky(const std::filesystem::path& file);

Texel crate(Point point);
Texel metal(Point point);
Texel trim(Point point);
Texel lift_plate(Point point);
Texel lava(Point point);
Texel water(Point point);
Texel marble(Point point);
Texel container(Point point);
glm::vec4 bars(Point point);
glm::vec4 glass(Point point);
Texel dungeon_wall(Point point);
Texel dungeon_other_wall(Point point);
Texel dungeon_floor(Point point);
Texel dungeon_ceiling(Point point);
Texel garden_wall(Point point);
Texel garden_other_wall(Point point);
Texel garden_floor(Point point);
Texel base_wall(Point point);
Texel base_other_wall(Point point);
Texel base_floor(Point point);
Texel base_ceiling(Point point);

/// `turn` is radians clockwise from north, and `rise` radians above the horizon.
Paint garden_sky(float turn, float rise);

}  // namespace wallslide::tools
