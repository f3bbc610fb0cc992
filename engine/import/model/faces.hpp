#pragma once

#include <optional>
#include <vector>

#include "core/result.hpp"
#include "import/model/triangle.hpp"

// Surfaces as boxes. Triangles are in metres, and snapped().
namespace wallslide::importer {

/// A flat box that is part of an axis-aligned surface.
struct Face {
  Aabb box;
  int axis = 0;           // The one that it is flat on.
  bool positive = false;  // Whether its front looks along that axis.
};

/// The axis that a triangle is flat on, if any.
[[nodiscard]] std::optional<int> flat_axis(const Triangle& triangle);

/// Covers flat triangles with rectangles: exactly where their outline follows the axes, and in steps elsewhere. An
/// upright rectangle has the full height of its surface.
Result<std::vector<Face>> flat_faces(std::span<const Triangle> triangles);

/// Covers slanted triangles with small boxes, so that a ramp becomes stairs and a diagonal wall a zigzag.
[[nodiscard]] std::vector<Aabb> stepped_boxes(std::span<const Triangle> triangles);

/// Joins boxes that continue each other.
void join_boxes(std::vector<Aabb>& boxes);

}  // namespace wallslide::importer
