// The questions that box_world.hpp lets a program ask of a world: a swept box, a ray, an overlap and the way out of
// one. Each is the slab test of sweep.hpp, on boxes expanded by the shape that asks; a ray expands them by nothing.
#include <glm/common.hpp>
#include <tuple>

#include "sweep.hpp"

namespace wallslide {
namespace {

using namespace detail;

/// The space of a box that is placed by its lowest corner.
Space space_of_box(const BoxWorld& world, const Aabb& box, Layers mask) {
  return {world, Vec3(0.0), glm::max(box.max - box.min, kThinnestBody), mask};
}

/// Boxes are closed for a ray, with kTouch to spare, so rounding cannot open a crack between two that touch.
std::optional<Hit> ray_into(const ExpandedBox& box, const Point& from, const Point& move) {
  double enter = 0;
  double leave = 1;
  Hit hit{.box = box.id};
  for (int axis = 0; axis < 3; ++axis) {
    const double direction = sign_of(move[axis]);
    const double to_near = (box.near_face(axis, direction) - from[axis]) * direction;
    const double to_far = (box.far_face(axis, direction) - from[axis]) * direction;
    const double length = std::abs(move[axis]);
    if (length == 0) {
      if (to_near > kTouch || to_far < -kTouch) return std::nullopt;
      continue;
    }
    if (to_far <= kTouch) return std::nullopt;  // It is leaving this face, or has left it.
    leave = std::min(leave, (to_far + kTouch) / length);
    if (to_near < -kTouch || to_near / length < hit.fraction - kTouch / length) continue;
    enter = std::max(enter, (to_near - kTouch) / length);
    hit.fraction = std::clamp(to_near / length, 0.0, 1.0);
    hit.normal = axis_vector(axis, -direction);
  }
  return enter <= leave ? std::optional(hit) : std::nullopt;
}

bool is_earlier(const Hit& a, const Hit& b) {
  return std::tie(a.fraction, a.normal.x, a.normal.y, a.normal.z) <
         std::tie(b.fraction, b.normal.x, b.normal.y, b.normal.z);
}

}  // namespace

std::optional<Hit> sweep(const BoxWorld& world, const Aabb& box, const Vec3& move, Layers mask) {
  if (!is_valid(box) || !is_finite(move)) return Hit{.box = kBounds};
  const Space space = space_of_box(world, box, mask);
  const Point from = to_point(box.min);
  std::optional<Hit> inside;
  space.for_each({from, from}, [&](const ExpandedBox& other) {
    if (other.holds(from)) inside = Hit{.box = other.id};
  });
  if (inside) return inside;
  const std::optional<Face> face = first_face(space, from, to_point(move));
  if (!face) return std::nullopt;
  return Hit{face->gap(from) / std::abs(move[face->axis]), face->normal(), face->box};
}

std::optional<Hit> cast_ray(const BoxWorld& world, const Vec3& from, const Vec3& move, Layers mask) {
  if (!is_finite(from) || !is_finite(move)) return Hit{.box = kBounds};
  const Space space(world, Vec3(0.0), Vec3(0.0), mask);
  std::optional<Hit> first;
  search_along(world, to_point(from), to_point(move), [&](const Region& piece, double end) {
    space.for_each(piece, [&](const ExpandedBox& box) {
      const std::optional<Hit> hit = ray_into(box, to_point(from), to_point(move));
      if (hit && (!first || is_earlier(*hit, *first))) first = hit;
    });
    return first && first->fraction < end;
  });
  return first;
}

bool is_free(const BoxWorld& world, const Aabb& box, Layers mask) {
  bool free = is_valid(box) && contains(grown(world.bounds(), Vec3(kTouch)), box);
  if (free) world.for_each_near(box, [&](BoxId, const Aabb& other) { free = free && !overlaps(box, other); }, mask);
  return free;
}

std::optional<Vec3> way_out(const BoxWorld& world, const Aabb& box, Layers mask) {
  if (!is_valid(box)) return std::nullopt;
  const std::optional<Point> corner = depenetrate(space_of_box(world, box, mask), to_point(box.min), WayOut::any);
  return corner ? std::optional(to_vec(*corner) - box.min) : std::nullopt;
}

}  // namespace wallslide
