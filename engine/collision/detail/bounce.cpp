// The classic normal push: if the next position overlaps a wall, drop the move and shift along that wall's normal. The
// shift is not tested, so it shakes, and it can shove the body into the wall behind. A long move jumps a thin wall.
#include <tuple>

#include "motion.hpp"

namespace wallslide::detail {
namespace {

struct Overlap {
  double depth = 0;
  int axis = kX;
  double normal = 0;
  BoxId box = 0;
};

Overlap least_penetrated_face(const Solid& solid, const Point& point) {
  const std::array<Overlap, 4> faces{{{point[kX] - solid.min[kX], kX, -1, solid.id},
                                      {solid.max[kX] - point[kX], kX, 1, solid.id},
                                      {point[kZ] - solid.min[kZ], kZ, -1, solid.id},
                                      {solid.max[kZ] - point[kZ], kZ, 1, solid.id}}};
  return std::ranges::min(faces, {}, &Overlap::depth);
}

/// Of several walls, the one entered deepest. A ledge low enough to step on is no wall.
Overlap wall_at(const Motion& motion, const Point& point) {
  Overlap deepest;
  motion.space.for_each({point, point}, [&](const Solid& solid) {
    if (!solid.holds(point) || solid.max[kY] - point[kY] <= motion.settings.step_height) return;
    const Overlap overlap = least_penetrated_face(solid, point);
    if (!std::isfinite(overlap.depth)) return;  // The bounds above or below have no side.
    if (std::tie(overlap.depth, overlap.axis, overlap.normal) > std::tie(deepest.depth, deepest.axis, deepest.normal)) {
      deepest = overlap;
    }
  });
  return deepest;
}

}  // namespace

void respond_bounce(Motion& motion) {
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

}  // namespace wallslide::detail
