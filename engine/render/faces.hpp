#pragma once

#include <array>
#include <vector>

#include "render/static_scene.hpp"

// Hidden-surface removal for boxes. Each side of a box is cut into tiles, and from each piece the rectangles of the
// boxes that touch or cover it are subtracted. What is left can be seen from somewhere, and no two pieces overlap.
namespace wallslide::render {

inline constexpr double kTileSize = 4;  // Metres. Faces are cut at its multiples, so each is culled and lit by itself.

/// A rectangle of exposed surface.
struct BoxFace {
  Aabb rect;  // Flat on the axis that it faces along.
  Facing facing = Facing::up;
  std::size_t material = 0;
  Aabb owner = {};  // The box that it is of, to which a texture may be fitted.
  Vec3 shift{0.0};  // See LooseBox.
};

/// The two axes in a face's plane: across and, for a wall, up.
[[nodiscard]] constexpr std::array<int, 2> plane_axes(Facing facing) {
  const int axis = axis_of(facing);
  return {axis == 0 ? 2 : 0, axis == 1 ? 2 : 1};
}

/// The static scene's boxes that meet a region, in a fixed order, and after them the room's own drawn sides.
[[nodiscard]] std::vector<Aabb> solids_near(const StaticScene& statics, const Aabb& region);

/// The surfaces that look into a chunk. No part of one is covered by a box or by another face.
[[nodiscard]] std::vector<BoxFace> exposed_faces(const StaticScene& statics, const Aabb& chunk);

/// A box's sides that face the eye, cut at the tiles, as far as they lie in a region.
[[nodiscard]] std::vector<BoxFace> loose_faces(const LooseBox& loose, const Vec3& eye, const Aabb& region);

}  // namespace wallslide::render
