// The default response, and the heart of the project. A body that walks into a wall goes through four steps:
//
//   1. Sweep.     It stops at the first face that it would touch, and the rest of its move goes on along that face.
//   2. Push.      The wall pushes it off: position += normal * distance, until it is the push factor away.
//   3. Hold.      A wall pushes once. From then on it keeps the body at that distance, until the body has left it.
//   4. Give way.  If the way along the wall is blocked, but clear nearer the wall, the body gives that distance up.
//
// Each step has a section below, and respond_slide() at the end is one tick of them all. A body has one WallHold for
// each of its four sides. The hold's `line` is the coordinate that the body may not pass while that wall is beside it.
#include "motion.hpp"

namespace wallslide::detail {
namespace {

using Phase = WallHold::Phase;

void begin_push(Motion& motion, const Face& wall);
bool is_only_padding(const Motion& motion, const Face& face);
bool misses_opening(Motion& motion, const Face& jamb);
bool give_way(Motion& motion, const Face& face);

// 1. Sweep

/// Each leg ends at a wall, a step or a corner, and adds at most two points to the path. Only a long flight of stairs
/// in one tick needs so many; the rest of such a move is dropped.
constexpr int kMaxLegs = 28;

/// The coordinate is set to the face itself. Adding a share of the move would, once in a while, round past it.
void go_to_face(Motion& motion, const Face& face) {
  const double share = std::min(face.gap(motion.at) / std::abs(motion.rest[face.axis]), 1.0);
  motion.go_to(with(along(motion.at, motion.rest, share), face.axis, face.stop(motion.at)));
  motion.spend(share);
}

bool step_up(Motion& motion, const Face& face) {
  if (!motion.grounded) return false;
  const std::optional<double> height = height_to_step(motion.space, motion.at, face, motion.settings.step_height);
  if (height) motion.step_to(*height);
  return height.has_value();
}

void sweep_and_slide(Motion& motion) {
  for (int leg = 0; leg < kMaxLegs && (motion.rest[kX] != 0 || motion.rest[kZ] != 0); ++leg) {
    const std::optional<Face> face = first_face(motion.space, motion.at, motion.rest, motion.paddings);
    if (!face) return motion.go_to(along(motion.at, motion.rest, 1));
    go_to_face(motion, *face);
    if (step_up(motion, *face) || give_way(motion, *face)) continue;
    const bool is_padding = is_only_padding(motion, *face);
    if (is_padding && misses_opening(motion, *face)) continue;
    motion.stop_by(*face);
    motion.rest[face->axis] = 0;  // What is left of the move runs along the face.
    if (!is_padding) begin_push(motion, *face);
  }
}

// 2. Push

/// Only a wall that does not yet hold the body pushes it.
void begin_push(Motion& motion, const Face& wall) {
  WallHold& hold = motion.hold(wall);
  if (hold.phase == Phase::none) {
    hold = {.phase = Phase::pushing, .distance = motion.settings.push_factor, .plane = wall.at, .line = wall.at};
  }
  hold.along = motion.at[across(wall.axis)];
  hold.beside = true;
  hold.leaning = motion.leans(wall.axis, wall.direction);
}

/// Metres of this tick's part of the push. The push factor is spread over the push time, takes at most half of the free
/// room, and never carries the body over a drop.
double push_distance(const Motion& motion, const Face& wall, WallHold& hold) {
  const MoverSettings& settings = motion.settings;
  const double gap = wall.gap(motion.at);
  const auto behind = face_ahead(motion.space, motion.at, wall.axis, -wall.direction, 2 * hold.distance - gap);
  if (behind) hold.distance = std::min(hold.distance, (gap + behind->gap(motion.at)) / 2);
  const double left = std::max(hold.distance - std::max(gap, hold.pushed), 0.0);
  const double share = motion.seconds < settings.push_seconds ? motion.seconds / settings.push_seconds : 1;
  const double wanted = std::min(left, hold.distance * share);
  const double distance =
      motion.grounded ? floor_ahead(motion.space, motion.at, wall.axis, -wall.direction, wanted, settings.step_height)
                      : wanted;
  if (distance < wanted || left - distance <= kSkin) hold.phase = Phase::holding;  // This is the last of it.
  return distance;
}

/// Pushes the body off a wall that it has hit, along the wall's normal.
void push_off(Motion& motion, const Face& wall) {
  WallHold& hold = motion.hold(wall);
  const double distance = push_distance(motion, wall, hold);
  hold.pushed += distance;
  hold.line = wall.at - wall.direction * std::min(wall.gap(motion.at) + distance, hold.distance);
  if (distance > kSkin) motion.go_to(to_point(to_vec(motion.at) + wall.normal() * distance));
}

// 3. Hold

/// Moves the hold's line to the wall that is beside the body now, unless that has only fallen back by a dent.
void follow_wall(const Motion& motion, const Face& wall, WallHold& hold) {
  const double dent = (wall.at - hold.plane) * wall.direction;
  const bool is_fixed = motion.space.world().index().record_of(wall.box) == nullptr;
  if (!is_fixed || dent < 0 || dent > std::min(kDeepestDent, hold.distance)) hold.plane = wall.at;
  hold.line = hold.plane - wall.direction * hold.distance;
  if (!is_fixed) hold.plane = wall.direction * kInfinity;  // No dent is measured from a box that moves.
  // A body that is already nearer, having given way or landed there, is held where it is and not pushed again.
  if ((motion.at[wall.axis] - hold.line) * wall.direction > 0) hold.line = motion.at[wall.axis];
}

/// For a body with no face on that side of it.
bool has_left_wall(const Motion& motion, int axis, double direction) {
  const WallHold& hold = motion.hold(axis, direction);
  const double past_line = (motion.at[axis] - hold.line) * direction;
  if (past_line < -kLeftBehind || past_line > hold.distance + kLeftBehind) return true;
  const bool is_entering = past_line > 0 && motion.leans(axis, direction);  // Then an opening may be of any length.
  return !is_entering && std::abs(motion.at[across(axis)] - hold.along) > kLongestGap;
}

/// Finds what has become of the wall on one side: it is beside the body, or has an opening here, or has been left.
void update_hold(Motion& motion, int axis, double direction) {
  WallHold& hold = motion.hold(axis, direction);
  // After a very long move, whatever is beside the body is another wall.
  if (hold.phase != Phase::none && std::abs(motion.at[axis] - hold.line) > hold.distance + kLongestGap) hold = {};
  if (hold.phase == Phase::none) return;
  hold.beside = hold.leaning = false;
  hold.distance = std::min(hold.distance, motion.settings.push_factor);
  const double depth = hold.distance + std::min(kDeepestDent, hold.distance);
  const std::optional<Face> wall =
      wall_ahead(motion.space, motion.at, axis, direction, hold.distance + kLeftBehind, motion.settings.step_height);
  if (wall) hold.along = motion.at[across(axis)];
  if (wall && wall->gap(motion.at) <= depth + motion.reach_toward(axis, direction) + kSkin) {
    hold.beside = true;
    follow_wall(motion, *wall, hold);
    motion.walls.push_back(*wall);
  } else if (!wall && has_left_wall(motion, axis, direction)) {
    hold = {};
  } else if (motion.leans(axis, direction)) {
    // With the wall's boxes padded out to the line, the body meets the opening's far jamb just as one that was never
    // pushed would: it turns into the same doors, and is steered out of the same gaps between pillars.
    motion.paddings[axis / 2] = {axis, direction, hold.line, depth, motion.at[kY] + motion.settings.step_height};
  }
}

/// Metres that the body may still move toward a wall that holds it.
double room_before_line(const Motion& motion, const Face& wall) {
  const double room = (motion.hold(wall).line - motion.at[wall.axis]) * wall.direction;
  return room > kSkin ? room : 0;
}

/// The body's wish, without the part that points into a wall which it is resting against. No acceleration goes on that.
Point wish_along(Motion& motion, const FixedList<Face, 4>& walls) {
  Point wish = motion.wish;
  for (const Face& wall : walls) {
    if (room_before_line(motion, wall) > 0 || !motion.leans(wall.axis, wall.direction)) continue;
    wish[wall.axis] = 0;
    if (motion.velocity[wall.axis] * wall.direction > 0) motion.velocity[wall.axis] = 0;
  }
  return wish;
}

/// Takes from the move whatever would carry the body past the line.
void keep_off(Motion& motion, const Face& wall) {
  const double room = room_before_line(motion, wall);
  const bool leans = motion.leans(wall.axis, wall.direction);
  if (motion.rest[wall.axis] * wall.direction <= room && !(leans && room == 0)) return;
  if (motion.rest[wall.axis] * wall.direction >= 0) {
    motion.stop_by(wall);
    motion.rest[wall.axis] = room * wall.direction;
  }
  motion.hold(wall).leaning = leans;
}

/// Whether the face that a body has come to is the side of a jamb's padding, with no box behind it.
bool is_only_padding(const Motion& motion, const Face& face) {
  const Padding& padding = motion.paddings[across(face.axis) / 2];
  return (motion.at[padding.axis] - padding.line) * padding.direction > 0 &&
         !face_ahead(motion.space, motion.at, face.axis, face.direction, 2 * kSkin);
}

/// Padding stops only a body that leans well into the opening. For any other it is taken away.
bool misses_opening(Motion& motion, const Face& jamb) {
  Padding& padding = motion.paddings[across(jamb.axis) / 2];
  if (turns_in(motion, jamb, padding.direction, (motion.at[padding.axis] - padding.line) * padding.direction))
    return false;
  padding = {};
  return true;
}

// 4. Give way

/// Any corner within `corner_assist` is steered round. Toward a wall that holds it off, the body may go all the way.
std::optional<Correction> way_past(const Motion& motion, const Face& face) {
  const MoverSettings& settings = motion.settings;
  Leeway leeway{settings.corner_assist, settings.corner_assist};
  for (const Face& wall : motion.walls) {
    if (wall.axis == face.axis || settings.push_factor == 0) continue;
    (wall.direction > 0 ? leeway.up : leeway.down) =
        std::max(settings.corner_assist, settings.push_factor + kDeepestDent);
  }
  return find_correction(motion, face, leeway);
}

/// Moves the body sideways to pass a face that stops or holds it. False, with nothing changed, if it cannot.
bool give_way(Motion& motion, const Face& face) {
  const std::optional<Correction> way = way_past(motion, face);
  if (!way) return false;
  WallHold& beside = motion.hold(across(face.axis), way->direction);
  if (beside.phase == Phase::pushing) beside.phase = Phase::holding;  // What it gives up is not pushed back.
  correct_corner(motion, face, *way);
  return true;
}

/// Whether the body has a way round a wall's corner that goes against its own wish. From afar that wish would undo the
/// correction, so the wall lets it walk up first.
bool lets_it_walk_up(Motion& motion, const Face& wall) {
  const std::optional<Correction> way = wall.gap(motion.at) > kSkin ? way_past(motion, wall) : std::nullopt;
  if (!way || !motion.leans(across(wall.axis), -way->direction)) return false;
  motion.hold(wall).phase = Phase::holding;
  return true;
}

}  // namespace

void respond_slide(Motion& motion) {
  forget_old_detour(motion);

  // The walls that already hold the body take their part of its move, and it gives way if one of them is a corner.
  update_hold(motion, kX, -1);
  update_hold(motion, kX, 1);
  update_hold(motion, kZ, -1);
  update_hold(motion, kZ, 1);
  FixedList<Face, 4> holding;
  for (const Face& wall : motion.walls) {
    if (!lets_it_walk_up(motion, wall)) holding.push_back(wall);
  }
  accelerate(motion, wish_along(motion, holding));
  for (const Face& wall : holding) keep_off(motion, wall);
  for (const Face& wall : holding) {
    if (motion.hold(wall).leaning && !motion.corrected) give_way(motion, wall);
  }

  sweep_and_slide(motion);

  // A wall that was first hit just now pushes from the next tick, which lets the body turn into a bend before that. One
  // that is hit in the air waits until the body has landed.
  if (motion.corrected || motion.is_in_air() || (motion.grounded && motion.jump_speed > 0)) return;
  for (const Face& wall : holding) {
    if (motion.hold(wall).phase == Phase::pushing) push_off(motion, wall);
  }
}

}  // namespace wallslide::detail
