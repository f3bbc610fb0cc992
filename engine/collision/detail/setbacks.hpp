#pragma once

#include "motion.hpp"

// See Setbacks in mover.hpp. A `kind` is the axis of a push, or kSlips.
namespace wallslide::detail {

inline constexpr int kSlips = 1;

inline std::array<int, 2> quadrant_of(const Point& wish) {
  const auto lean = [&](int axis) { return points_along(wish, axis, 1) ? 1 : points_along(wish, axis, -1) ? -1 : 0; };
  return {lean(kX), lean(kZ)};
}

/// Forgets all setbacks when the body turns to another quadrant, stops, or leaves the floor upward.
inline void update_setbacks(Motion& motion) {
  const std::array<int, 2> quadrant = quadrant_of(motion.wish);
  if (quadrant != motion.body.setbacks.quadrant || motion.velocity[kY] > 0) motion.body.setbacks = {quadrant};
}

/// Whether a setback at `place` would lie past all earlier ones of its kind, on either axis.
[[nodiscard]] inline bool is_new_ground(const Motion& motion, int kind, const Point& place) {
  const Setbacks& setbacks = motion.body.setbacks;
  if (!setbacks.farthest[kind]) return true;
  const Vec3 gain = to_vec(place) - *setbacks.farthest[kind];
  // Setbacks cannot take a body so far; it has been teleported.
  const double far = 4 * (motion.settings.push_factor + motion.settings.corner_assist + kHoldSlack);
  return gain.x * setbacks.quadrant[0] > kHoldSlack || gain.z * setbacks.quadrant[1] > kHoldSlack ||
         std::abs(gain.x) > far || std::abs(gain.z) > far;
}

/// For a place that is_new_ground().
inline void note_setback(Motion& motion, int kind, const Point& place) {
  Setbacks& setbacks = motion.body.setbacks;
  Vec3 farthest = to_vec(place);
  const Vec3 before = setbacks.farthest[kind].value_or(farthest);
  const bool x_gains = (farthest.x - before.x) * setbacks.quadrant[0] > 0;
  const bool z_gains = (farthest.z - before.z) * setbacks.quadrant[1] > 0;
  if (x_gains && !z_gains) farthest.z = before.z;
  if (z_gains && !x_gains) farthest.x = before.x;
  setbacks.farthest[kind] = farthest;
}

}  // namespace wallslide::detail
