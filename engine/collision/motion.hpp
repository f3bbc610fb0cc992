// One move in progress, as the mover's stages hand it to each other. mover.cpp has their order.
#pragma once

#include "mover.hpp"
#include "sweep.hpp"

namespace wallslide::detail {

/// A body has left a wall when it is this many metres beyond where the wall holds it,
inline constexpr double kLeftBehind = 0.5;
/// or has gone this many along it with no face there.
inline constexpr double kLongestGap = 2;
/// Metres by which a wall may fall back without the body that it holds following it in.
inline constexpr double kDeepestDent = 0.05;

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

/// One move in progress.
struct Motion {
  Motion(const Space& its_space, const MoverSettings& its_settings, Body& its_body, MoveResult& its_result)
      : space(its_space), settings(its_settings), body(its_body), result(its_result), at(to_point(body.position)) {}

  const Space& space;
  MoverSettings settings;
  Body& body;
  MoveResult& result;
  double seconds = 0;
  Point wish{};  // Metres a second.
  double jump_speed = 0;
  Point at;           // The feet.
  Point velocity{};   // Metres a second.
  Point knockback{};  // Metres a second.
  bool grounded = false;
  Point rest{};              // The horizontal move still to make.
  double time_left = 1;      // The share of the tick that it has for that.
  bool corrected = false;    // It has moved sideways past a corner in this tick.
  FixedList<Face, 4> walls;  // Those that hold it, and are beside it as the tick begins.
  Paddings paddings{};       // For those whose openings it is leaning into.

  [[nodiscard]] WallHold& hold(int axis, double direction) const {
    return body.memory.holds[axis + (direction > 0 ? 1 : 0)];
  }
  [[nodiscard]] WallHold& hold(const Face& wall) const { return hold(wall.axis, wall.direction); }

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
  /// Whether its wish points that way, by more than the rounding of a sine.
  [[nodiscard]] bool leans(int axis, double direction) const {
    return wish[axis] * direction > 1e-12 * std::abs(wish[across(axis)]);
  }
  /// The most metres that this tick can take it that way.
  [[nodiscard]] double reach_toward(int axis, double direction) const {
    const double kept = settings.acceleration > 0 ? velocity[axis] * direction : 0;
    return std::max(std::max(wish[axis] * direction, kept) + knockback[axis] * direction, 0.0) * seconds;
  }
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
void correct_corner(Motion& motion, const Face& face, const Correction& correction);
void forget_old_detour(Motion& motion);
/// Whether a body that is `depth` metres past a face's corner, in a direction along it, would rather go on that way
/// than be steered back round the corner: it wishes to strongly, and has the room.
[[nodiscard]] bool turns_in(const Motion& motion, const Face& face, double direction, double depth);

// The three responses. Each makes the horizontal part of a move.
void respond_slide(Motion& motion);
void respond_bounce(Motion& motion);
void respond_axis(Motion& motion);

}  // namespace wallslide::detail
