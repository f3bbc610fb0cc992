// The two classic responses, faults included, to compare with slide.cpp. Both look only at where a move ends, so a long
// move jumps a thin wall.
//
// Bounce is the normal push: if the next position overlaps a wall, drop the move and shift along that wall's normal.
// Nothing keeps the body there, so it shakes; and the shift is not swept, so it can shove the body into the wall
// behind.
//
// Axis refuses the X part of the move, and then the Z part, if the body would overlap. So it stops short of walls.
#include <algorithm>
#include <tuple>

#include "motion.hpp"

namespace wallslide::detail {
namespace {

/// The test that both classics make: goes to `target` if the body is free there, or would be after a step up.
bool go_if_free(Motion& motion, const Point& target) {
  if (is_inside(motion.space, target)) {
    const auto height = height_to_step(motion.space, motion.at, target, motion.settings.step_height);
    if (!motion.grounded || !height) return false;
    motion.step_to(*height);
  }
  motion.go_to(with(target, kY, motion.at[kY]));
  return true;
}

struct Overlap {
  double depth = 0;
  int axis = kX;
  double normal = 0;
  BoxId box = 0;
};

Overlap least_penetrated_face(const ExpandedBox& box, const Point& point) {
  const std::array<Overlap, 4> faces{{{point[kX] - box.min[kX], kX, -1, box.id},
                                      {box.max[kX] - point[kX], kX, 1, box.id},
                                      {point[kZ] - box.min[kZ], kZ, -1, box.id},
                                      {box.max[kZ] - point[kZ], kZ, 1, box.id}}};
  return std::ranges::min(faces, {}, &Overlap::depth);
}

/// Of several walls, the one entered deepest. A ledge low enough to step on is no wall.
Overlap wall_at(const Motion& motion, const Point& point) {
  Overlap deepest;
  motion.space.for_each({point, point}, [&](const ExpandedBox& box) {
    if (!box.holds(point) || box.max[kY] - point[kY] <= motion.settings.step_height) return;
    const Overlap overlap = least_penetrated_face(box, point);
    if (!std::isfinite(overlap.depth)) return;  // The bounds above or below have no side.
    if (std::tie(overlap.depth, overlap.axis, overlap.normal) > std::tie(deepest.depth, deepest.axis, deepest.normal)) {
      deepest = overlap;
    }
  });
  return deepest;
}

}  // namespace

[[gnu::noinline]] void respond_bounce(Motion& motion) {
  accelerate(motion, motion.wish);
  const Point next = along(motion.at, motion.rest, 1);
  if (go_if_free(motion, next)) return;
  const Overlap wall = wall_at(motion, next);
  if (wall.normal == 0) return;
  motion.result.contacts.push_back(
      {wall.box, axis_vector(wall.axis, wall.normal), std::abs(motion.velocity[wall.axis])});
  const Point shifted = with(motion.at, wall.axis, motion.at[wall.axis] + wall.normal * motion.settings.push_factor);
  motion.result.recovered = is_inside(motion.space, shifted);
  if (!motion.result.recovered) motion.go_to(shifted);
}

[[gnu::noinline]] void respond_axis(Motion& motion) {
  accelerate(motion, motion.wish);
  for (const int axis : {kX, kZ}) {
    const double move = motion.rest[axis];
    if (go_if_free(motion, with(motion.at, axis, motion.at[axis] + move))) continue;
    if (const auto face = face_ahead(motion.space, motion.at, axis, sign_of(move), std::abs(move))) {
      motion.result.contacts.push_back({face->box, face->normal(), std::abs(motion.velocity[axis])});
    }
  }
}

}  // namespace wallslide::detail
