// The default response, and the heart of the project. A body that walks into a wall goes through four steps:
//
//   1. Sweep.     It stops at the first face that it would touch, and the rest of its move goes on along that face.
//   2. Push.      The wall pushes it off along the wall's normal, by the push factor.
//   3. Hold.      While it leans on that wall it is kept at that distance, so it is not hit and pushed again.
//   4. Give way.  If the way along the wall is blocked, but clear nearer the wall, it gives that distance up.
//
// Each step has a section below, and respond_slide() at the end is one tick of them all.
#include "motion.hpp"

namespace wallslide::detail {
namespace {

void begin_hold(Motion& motion, const Face& face);
bool give_way(Motion& motion, const Face& face);

// 1. Sweep

/// Each leg ends at a wall, a step or a corner, and adds at most two points to the path. Only a long flight of stairs
/// in one tick needs so many; the rest of such a move is dropped.
constexpr int kMaxLegs = 28;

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

void stop_at(Motion& motion, const Face& face) {
  motion.stop_by(face);
  motion.rest[face.axis] = 0;
  begin_hold(motion, face);
}

void sweep_rest(Motion& motion) {
  for (int leg = 0; leg < kMaxLegs && (motion.rest[kX] != 0 || motion.rest[kZ] != 0); ++leg) {
    const std::optional<Face> face = first_face(motion.space, motion.at, motion.rest);
    if (!face) return motion.go_to(along(motion.at, motion.rest, 1));
    go_to_face(motion, *face);
    if (!step_up(motion, *face) && !give_way(motion, *face)) stop_at(motion, *face);
  }
}

// 2. Push

/// The push stops halfway to whatever stands behind the body.
void share_room(Motion& motion, const Face& wall, Hold& hold) {
  const double gap = wall.gap(motion.at);
  const auto behind = face_ahead(motion.space, motion.at, wall.axis, -wall.direction, 2 * hold.distance - gap);
  if (behind) hold.distance = (gap + behind->gap(motion.at)) / 2;
}

/// Notes a face that has just stopped the body.
void begin_hold(Motion& motion, const Face& face) {
  const bool pushes = is_new_ground(motion, face.axis, motion.at);
  if (pushes) note_setback(motion, face.axis, motion.at);
  motion.hold(face.axis) = {.direction = face.direction,
                            .distance = pushes ? motion.settings.push_factor : 0,
                            .leaning = motion.leans(face.axis, face.direction),
                            .pushing = true};
}

/// Makes this tick's part of the push. `wall` is as update_hold() found it, before the body moved along it.
void push_off(Motion& motion, const Face& wall) {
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
  double distance = step;
  if (wanted > kSkin && motion.grounded) {
    distance = floor_ahead(motion.space, motion.at, wall.axis, -wall.direction, step, settings.step_height);
  }
  hold.pushing = wanted - step > kSkin && distance == step;
  if (wanted > kSkin) motion.go_to(to_point(to_vec(motion.at) + wall.normal() * distance));
}

// 3. Hold

/// Ends the axis's hold if it is over, and otherwise returns its wall.
std::optional<Face> update_hold(Motion& motion, int axis) {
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
double approach_allowed(const Motion& motion, const Face& wall) {
  const Hold& hold = motion.hold(wall.axis);
  if (!hold.leaning) return kInfinity;
  // The body does not follow every dent in a wall, but does close in on one that has fallen well back.
  const double spare = wall.gap(motion.at) - hold.distance;
  return spare > kHoldSlack ? spare : 0;
}

/// Takes from the move whatever would bring a leaning body nearer than it is held.
void keep_off(Motion& motion, const Face& wall) {
  if (!motion.hold(wall.axis).leaning) return;
  const double toward = std::min(motion.rest[wall.axis] * wall.direction, approach_allowed(motion, wall));
  motion.rest[wall.axis] = toward * wall.direction;
  motion.result.contacts.push_back({wall.box, wall.normal(), 0});
}

// 4. Give way

/// Any corner within `corner_assist` is steered round. Toward a wall that has pushed it, the body may go all the way.
double leeway_toward(const Motion& motion, int side, double direction) {
  const bool was_pushed = motion.hold(side).direction == direction && motion.settings.push_factor > 0;
  return std::max(motion.settings.corner_assist, was_pushed ? hold_range(motion.settings) : 0);
}

/// Moves the body sideways to pass a face that stops or holds it. False, with nothing changed, if it cannot.
bool give_way(Motion& motion, const Face& face) {
  const int side = across(face.axis);
  const auto way = find_correction(motion, face, {leeway_toward(motion, side, -1), leeway_toward(motion, side, 1)});
  if (!way) return false;
  if (motion.leans(side, -way->direction) && face.gap(motion.at) > kSkin) {
    // From afar, the body's own wish would undo the correction before it got to the corner. So it walks up first.
    motion.hold(face.axis) = {};
    return true;
  }
  if (Hold& beside = motion.hold(side); beside.direction == way->direction) {  // That distance is not pushed back.
    const auto wall = wall_ahead(motion.space, motion.at, side, way->direction, hold_range(motion.settings),
                                 motion.settings.step_height);
    if (wall) beside.distance = std::clamp(wall->gap(motion.at) - way->length, 0.0, beside.distance);
  }
  if (correct_corner(motion, face, *way)) motion.hold(face.axis) = {};
  return true;
}

}  // namespace

void respond_slide(Motion& motion) {
  update_setbacks(motion);
  const std::optional<Face> x_wall = update_hold(motion, kX);
  const std::optional<Face> z_wall = update_hold(motion, kZ);
  const auto for_each_wall = [&](auto act) {
    if (x_wall) act(*x_wall);
    if (z_wall) act(*z_wall);
  };
  Point target = motion.wish;
  for_each_wall([&](const Face& wall) {
    if (approach_allowed(motion, wall) == 0) target[wall.axis] = motion.velocity[wall.axis] = 0;
  });
  accelerate(motion, target);
  for_each_wall([&](const Face& wall) { keep_off(motion, wall); });
  for_each_wall([&](const Face& wall) {
    if (motion.hold(wall.axis).leaning && !motion.corrected) give_way(motion, wall);
  });
  sweep_rest(motion);
  // A wall that is first hit in this tick pushes from the next, which lets the body turn into a bend before that.
  if (!motion.corrected) for_each_wall([&](const Face& wall) { push_off(motion, wall); });
}

}  // namespace wallslide::detail
