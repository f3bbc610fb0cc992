#pragma once

#include "../mover.hpp"
#include "probes.hpp"

namespace wallslide::detail {

/// Metres past the push factor within which a wall keeps its hold. Without it, an uneven wall would let go and push
/// again at every seam.
inline constexpr double kHoldSlack = 0.05;

/// Factor 0 gets no slack, so that the body stays flush with an uneven wall.
inline double hold_range(const MoverSettings& settings) {
  return settings.push_factor + (settings.push_factor > 0 ? kHoldSlack : kSkin);
}

/// By more than the rounding of a sine.
inline bool points_along(const Point& wish, int axis, double direction) {
  return wish[axis] * direction > 1e-12 * std::abs(wish[across(axis)]);
}

/// One move in progress.
struct Motion {
  Motion(const Space& its_space, const MoverSettings& its_settings, Body& its_body, MoveResult& its_result)
      : space(its_space), settings(its_settings), body(its_body), result(its_result), at(to_point(body.position)) {}

  const Space& space;
  const MoverSettings& settings;
  Body& body;
  MoveResult& result;
  double seconds = 0;
  Point wish{};      // Metres a second.
  Point at;          // The feet.
  Point velocity{};  // Metres a second.
  bool grounded = false;
  Point rest{};           // The horizontal move still to make.
  double time_left = 1;   // The share of the tick that it has for that.
  bool slipping = false;  // It has moved sideways past a corner in this tick.

  Hold& hold(int axis) { return body.holds[axis / 2]; }
  [[nodiscard]] const Hold& hold(int axis) const { return body.holds[axis / 2]; }

  void go_to(const Point& point) {
    if (point == at) return;
    at = point;
    result.path.push_back(to_vec(at));
  }
  void step_to(double height) {
    result.stepped += height - at[kY];
    go_to(with(at, kY, height));
  }
  void spend(double share) {
    rest = along({}, rest, 1 - share);
    time_left *= 1 - share;
  }
  [[nodiscard]] bool leans(int axis, double direction) const { return points_along(wish, axis, direction); }
};

/// Brings the horizontal velocity toward `target`, and makes `rest` the tick's move.
inline void accelerate(Motion& motion, const Point& target) {
  const double x = target[kX] - motion.velocity[kX];
  const double z = target[kZ] - motion.velocity[kZ];
  const double most = motion.settings.acceleration * motion.seconds;
  if (most == 0 || x * x + z * z <= most * most) {
    motion.velocity = with(target, kY, motion.velocity[kY]);
  } else {
    motion.velocity = along(motion.velocity, {x, 0, z}, most / std::sqrt(x * x + z * z));
  }
  motion.rest = {motion.velocity[kX] * motion.seconds, 0, motion.velocity[kZ] * motion.seconds};
}

// The three responses. Each makes the horizontal part of a move.
void respond_slide(Motion& motion);
void respond_bounce(Motion& motion);
void respond_axis(Motion& motion);

/// The test that both classics make: goes to `target` if the body is free there, or would be after a step up.
inline bool go_if_free(Motion& motion, const Point& target) {
  if (is_inside(motion.space, target)) {
    const auto height = height_to_step(motion.space, motion.at, target, motion.settings.step_height);
    if (!motion.grounded || !height) return false;
    motion.step_to(*height);
  }
  motion.go_to(with(target, kY, motion.at[kY]));
  return true;
}

}  // namespace wallslide::detail
