#pragma once

#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <span>

#include "collision/aabb.hpp"

namespace wallslide::importer {

using Triangle = std::array<Vec3, 3>;

/// Points out of the front, and is as long as the triangle is large.
[[nodiscard]] inline Vec3 area_vector(const Triangle& t) { return glm::cross(t[1] - t[0], t[2] - t[0]) * 0.5; }

/// The box around at least one point.
[[nodiscard]] inline Aabb box_around(std::span<const Vec3> points) {
  Aabb box{points[0], points[0]};
  for (const Vec3& point : points) box = merged(box, {point, point});
  return box;
}

/// The box around at least one triangle.
[[nodiscard]] inline Aabb box_around(std::span<const Triangle> triangles) {
  Aabb box = box_around(triangles[0]);
  for (const Triangle& triangle : triangles) box = merged(box, box_around(triangle));
  return box;
}

/// To the millimetre, so that faces which were meant to meet do so exactly.
[[nodiscard]] inline double snapped(double metres) { return std::round(metres * 1000) / 1000 + 0.0; }
[[nodiscard]] inline Vec3 snapped(const Vec3& point) { return {snapped(point.x), snapped(point.y), snapped(point.z)}; }

}  // namespace wallslide::importer
