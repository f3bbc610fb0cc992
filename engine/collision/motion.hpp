// One move in progress, as the mover's stages hand it to each other. mover.cpp has their order.
#pragma once

#include "mover.hpp"
#include "sweep.hpp"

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

/// Far beyond any use, in metres, seconds or metres a second, yet small enough that no product overflows.
inline constexpr double kHuge = 1e12;

inline double usable(double value) { return std::min(std::max(0.0, value), kHuge); }

inline Space space_of(const BoxWorld& world, const Body& body) {
  const double half = body.memory.width / 2;
  return {world, {half, 0, half}, {half, body.memory.height, half}, body.mask};
}

/// Applies what has happened to a body since its last move: see moving_boxes.cpp. False if it has been put where it is,
/// and so may be anywhere.
bool catch_up(const BoxWorld& world, Body& body, MoveResult& result);

/// Ends the pushes that are under way.
void end_pushes(Body& body);

/// One move in progress.
struct Motion {
  Motion(const Space& its_space, const MoverSettings& its_settings, Body& its_body, MoveResult& its_result)
      : space(its_space), settings(its_settings), body(its_body), result(its_result), at(to_point(body.position)) {}

  const Space& space;
  MoverSettings settings;
  Body& body;
  MoveResult& result;
  double seconds = 0;
  Point wish{};       // Metres a second.
  Point at;           // The feet.
  Point velocity{};   // Metres a second.
  Point knockback{};  // Metres a second.
  bool grounded = false;
  Point rest{};            // The horizontal move still to make.
  double time_left = 1;    // The share of the tick that it has for that.
  bool corrected = false;  // It has moved sideways past a corner in this tick.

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
  /// Ends the motion along an axis, as a face does, and tells of that face.
  void stop_by(const Face& face) {
    result.contacts.push_back({face.box, face.normal(), std::abs(velocity[face.axis] + knockback[face.axis])});
    velocity[face.axis] = knockback[face.axis] = 0;
  }
  void spend(double share) {
    rest = along({}, rest, 1 - share);
    time_left *= 1 - share;
  }
  /// Without gravity, as in a game seen from above, no body is.
  [[nodiscard]] bool is_in_air() const { return !grounded && settings.gravity > 0; }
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
  motion.rest = along({}, with(along(motion.velocity, motion.knockback, 1), kY, 0), motion.seconds);
}

// A `kind` of setback is the axis of a push, or kCorrections.

inline constexpr int kCorrections = 1;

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

/// How far, in metres, a body may be moved along a face to get round its corner, toward each end of the face.
struct Leeway {
  double down = 0;
  double up = 0;

  [[nodiscard]] double toward(double direction) const { return direction > 0 ? up : down; }
};

/// A sideways move to a place from which the body can pass a face.
struct Correction {
  double direction;  // Along the face.
  double to;         // The coordinate from which the way on is free.
  double length;
};

// See corner_correction.cpp.
[[nodiscard]] std::optional<Correction> find_correction(const Motion& motion, const Face& face, const Leeway& leeway);
/// True if the body gets all the way there in this tick.
bool correct_corner(Motion& motion, const Face& face, const Correction& correction);

// The three responses. Each makes the horizontal part of a move.
void respond_slide(Motion& motion);
void respond_bounce(Motion& motion);
void respond_axis(Motion& motion);

}  // namespace wallslide::detail
