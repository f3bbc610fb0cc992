#pragma once

#include <algorithm>
#include <glm/vec3.hpp>

namespace wallslide {

/// Metres, with Y up. Double, because in float a slow walk 10 km from the origin rounds to standing still.
using Vec3 = glm::dvec3;

/// An overlap shallower than this, in metres, counts as touching: centre plus half-width does not round-trip, even in
/// double (2.3 - 0.3 < 2). It is no padding, and has nothing to do with the push factor.
inline constexpr double kTouch = 1e-9;

/// An axis-aligned box. It may be flat on an axis, and still blocks whatever would cross it.
struct Aabb {
  Vec3 min{0.0};
  Vec3 max{0.0};

  friend bool operator==(const Aabb&, const Aabb&) = default;
};

/// The box of a body whose feet are centred on `feet`.
[[nodiscard]] inline Aabb box_at(const Vec3& feet, double width, double height) {
  const double half = width / 2;
  return {{feet.x - half, feet.y, feet.z - half}, {feet.x + half, feet.y + height, feet.z + half}};
}

/// Whether the boxes enter each other by more than kTouch on every axis.
[[nodiscard]] inline bool overlaps(const Aabb& a, const Aabb& b) {
  return a.max.x - b.min.x > kTouch && b.max.x - a.min.x > kTouch && a.max.z - b.min.z > kTouch &&
         b.max.z - a.min.z > kTouch && a.max.y - b.min.y > kTouch && b.max.y - a.min.y > kTouch;
}

/// Whether the boxes share any point, be it only a corner.
[[nodiscard]] inline bool meets(const Aabb& a, const Aabb& b) {
  return a.max.x >= b.min.x && b.max.x >= a.min.x && a.max.z >= b.min.z && b.max.z >= a.min.z && a.max.y >= b.min.y &&
         b.max.y >= a.min.y;
}

[[nodiscard]] inline bool contains(const Aabb& outer, const Aabb& inner) {
  return outer.min.x <= inner.min.x && inner.max.x <= outer.max.x && outer.min.z <= inner.min.z &&
         inner.max.z <= outer.max.z && outer.min.y <= inner.min.y && inner.max.y <= outer.max.y;
}

/// The smallest box that holds both.
[[nodiscard]] inline Aabb merged(const Aabb& a, const Aabb& b) {
  return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y), std::min(a.min.z, b.min.z)},
          {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y), std::max(a.max.z, b.max.z)}};
}

[[nodiscard]] inline Aabb moved(const Aabb& box, const Vec3& by) { return {box.min + by, box.max + by}; }
[[nodiscard]] inline Aabb grown(const Aabb& box, const Vec3& by) { return {box.min - by, box.max + by}; }
[[nodiscard]] inline Vec3 centre(const Aabb& box) { return (box.min + box.max) * 0.5; }

}  // namespace wallslide
