#pragma once

#include <limits>

#include "setbacks.hpp"

// The push and the hold. Each horizontal axis has at most one wall that acts on the body. This runs on most ticks, and
// is inline so that it is compiled for each axis.
namespace wallslide::detail {

/// The push stops halfway to whatever stands behind the body.
inline void share_room(Motion& motion, const Face& wall, Hold& hold) {
  const double gap = wall.gap(motion.at);
  const auto behind = face_ahead(motion.space, motion.at, wall.axis, -wall.direction, 2 * hold.distance - gap);
  if (behind) hold.distance = (gap + behind->gap(motion.at)) / 2;
}

/// Notes a face that has just stopped the body.
inline void begin_hold(Motion& motion, const Face& face) {
  const bool pushes = is_new_ground(motion, face.axis, motion.at);
  if (pushes) note_setback(motion, face.axis, motion.at);
  motion.hold(face.axis) = {.direction = face.direction,
                            .distance = pushes ? motion.settings.push_factor : 0,
                            .leaning = motion.leans(face.axis, face.direction),
                            .pushing = true};
}

/// Ends the axis's hold if it is over, and otherwise returns its wall.
inline std::optional<Face> update_hold(Motion& motion, int axis) {
  const MoverSettings& settings = motion.settings;
  Hold& hold = motion.hold(axis);
  // A body that has stopped leaning is free. Its wall is kept in mind only to finish the push, and so that the body
  // can give that distance back at a bend. A new lean starts afresh.
  const bool leans = motion.leans(axis, hold.direction);
  if (leans && !hold.leaning && !hold.pushing) hold = {};
  if (hold.direction == 0) return std::nullopt;
  std::optional<Face> wall =
      wall_ahead(motion.space, motion.at, axis, hold.direction, hold_range(settings), settings.step_height);
  hold.leaning = leans;
  hold.distance = std::min(hold.distance, settings.push_factor);
  if (!wall) hold = {};
  return wall;
}

/// Metres that the body may still move toward a wall. Without a lean there is no limit.
inline double approach_allowed(const Motion& motion, const Face& wall) {
  const Hold& hold = motion.hold(wall.axis);
  if (!hold.leaning) return std::numeric_limits<double>::infinity();
  // The body does not follow every dent in a wall, but does close in on one that has fallen well back.
  const double spare = wall.gap(motion.at) - hold.distance;
  return spare > kHoldSlack ? spare : 0;
}

/// Takes from the move whatever would bring a leaning body nearer than it is held.
inline void keep_off(Motion& motion, const Face& wall) {
  if (!motion.hold(wall.axis).leaning) return;
  const double toward = std::min(motion.rest[wall.axis] * wall.direction, approach_allowed(motion, wall));
  motion.rest[wall.axis] = toward * wall.direction;
  motion.result.contacts.push_back({wall.box, wall.normal(), 0});
}

/// Makes this tick's part of the push. `wall` is as update_hold() found it, before the body moved along it.
inline void push_off(Motion& motion, const Face& wall) {
  const MoverSettings& settings = motion.settings;
  Hold& hold = motion.hold(wall.axis);
  if (hold.direction != wall.direction || !(hold.leaning || hold.pushing)) return;
  if (hold.distance - wall.gap(motion.at) <= kSkin) {
    hold.pushing = false;
    return;
  }
  share_room(motion, wall, hold);
  const double wanted = hold.distance - wall.gap(motion.at);
  const double share = motion.seconds < settings.push_seconds ? motion.seconds / settings.push_seconds : 1;
  const double step = std::min(wanted, hold.distance * share);
  double length = step;
  if (wanted > kSkin && motion.grounded) {
    length = floor_ahead(motion.space, motion.at, wall.axis, -wall.direction, step, settings.step_height);
  }
  hold.pushing = wanted - step > kSkin && length == step;
  if (wanted > kSkin) motion.go_to(with(motion.at, wall.axis, motion.at[wall.axis] - wall.direction * length));
}

}  // namespace wallslide::detail
