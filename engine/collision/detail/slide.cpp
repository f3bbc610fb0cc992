// The default response: sweep, push, hold, give way. docs/collision.md tells the rule; this file is its order of work.
#include "hold.hpp"
#include "slip.hpp"

namespace wallslide::detail {
namespace {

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
  motion.result.contacts.push_back({face.box, face.normal(), std::abs(motion.velocity[face.axis])});
  motion.rest[face.axis] = 0;
  motion.velocity[face.axis] = 0;
  begin_hold(motion, face);
}

void sweep_rest(Motion& motion) {
  for (int leg = 0; leg < kMaxLegs && (motion.rest[kX] != 0 || motion.rest[kZ] != 0); ++leg) {
    const std::optional<Face> face = first_face(motion.space, motion.at, motion.rest);
    if (!face) return motion.go_to(along(motion.at, motion.rest, 1));
    go_to_face(motion, *face);
    if (!step_up(motion, *face) && !slip_past(motion, *face)) stop_at(motion, *face);
  }
}

}  // namespace

[[gnu::flatten]] void respond_slide(Motion& motion) {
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
    if (motion.hold(wall.axis).leaning && !motion.slipping) slip_past(motion, wall);
  });
  sweep_rest(motion);
  // A wall that is first hit in this tick pushes from the next, which lets the body turn into a bend before that.
  if (!motion.slipping) for_each_wall([&](const Face& wall) { push_off(motion, wall); });
}

}  // namespace wallslide::detail
