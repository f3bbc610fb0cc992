#pragma once

#include "collision/mover.hpp"

namespace wallslide::rules {

/// Metres from a body's side to the first wall in a direction of unit length; `reach` if there is none so near. A
/// ledge that it would step on is no wall.
[[nodiscard]] inline double wall_gap(const BoxWorld& boxes, const Body& body, double step_height, const Vec3& direction,
                                     double reach) {
  Aabb above_steps = box_of(body);
  above_steps.min.y += std::min(step_height, body.height / 2);
  const std::optional<Hit> hit = sweep(boxes, above_steps, direction * reach);
  return hit ? hit->fraction * reach : reach;
}

inline const std::array<Vec3, 4> kCompass{Vec3(0, 0, -1), Vec3(1, 0, 0), Vec3(0, 0, 1), Vec3(-1, 0, 0)};

/// The least wall_gap() to the north, east, south and west.
[[nodiscard]] inline double nearest_wall_gap(const BoxWorld& boxes, const Body& body, double step_height,
                                             double reach) {
  for (const Vec3& direction : kCompass) reach = wall_gap(boxes, body, step_height, direction, reach);
  return reach;
}

}  // namespace wallslide::rules
