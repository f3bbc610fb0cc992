#include "import/quake/brushes.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "import/model/faces.hpp"

namespace wallslide::importer {
namespace {

constexpr double kFar = 1 << 24;      // Beyond any map.
constexpr double kLevel = 1e-6;       // A smaller part of a normal is none.
constexpr double kColumn = 8;         // The width of a step, unless the brush is too large for that.
constexpr double kMostColumns = 400;  // For one brush.

/// The part of a polygon that lies behind a plane (Sutherland-Hodgman clipping).
std::vector<Vec3> clipped(const std::vector<Vec3>& polygon, const BrushFace& plane) {
  std::vector<Vec3> kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec3& from = polygon[i];
    const Vec3& to = polygon[(i + 1) % polygon.size()];
    const double before = glm::dot(plane.normal, from) - plane.distance;
    const double after = glm::dot(plane.normal, to) - plane.distance;
    if (before <= kLevel) kept.push_back(from);
    if ((before > kLevel) != (after > kLevel))
      kept.push_back(from + (to - from) * std::clamp(before / (before - after), 0.0, 1.0));
  }
  return kept;
}

/// Undoes the noise of clipping.
Vec3 tidy(const Vec3& point) { return glm::round(point * 1024.0) / 1024.0 + 0.0; }

bool is_along_an_axis(const BrushFace& face) {
  const Vec3 size = glm::abs(face.normal);
  return size.x + size.y + size.z < 1 + kLevel;
}

/// The heights that the brush reaches in a column, or none. Each plane is moved out by the column's half width.
std::optional<Aabb> column_of(const Brush& brush, Aabb column) {
  const Vec3 middle = centre(column) * Vec3(1, 0, 1);
  const Vec3 half = (column.max - column.min) * Vec3(0.5, 0, 0.5);
  for (const BrushFace& face : brush.faces) {
    const double room = face.distance - glm::dot(face.normal, middle) + glm::dot(glm::abs(face.normal), half);
    if (face.normal.y > kLevel) column.max.y = std::min(column.max.y, room / face.normal.y);
    if (face.normal.y < -kLevel) column.min.y = std::max(column.min.y, room / face.normal.y);
    if (std::abs(face.normal.y) <= kLevel && room < 1e-3) return std::nullopt;
  }
  column = {tidy(column.min), tidy(column.max)};
  return column.min.y < column.max.y ? std::optional(column) : std::nullopt;
}

}  // namespace

std::optional<Aabb> bounds_of(const Brush& brush) {
  Aabb bounds{Vec3(HUGE_VAL), Vec3(-HUGE_VAL)};
  for (const BrushFace& face : brush.faces) {
    const Vec3 across =
        kFar * glm::normalize(glm::cross(face.normal, std::abs(face.normal.y) < 0.9 ? Vec3(0, 1, 0) : Vec3(1, 0, 0)));
    const Vec3 along = glm::cross(face.normal, across);
    const Vec3 middle = face.normal * face.distance;
    std::vector<Vec3> polygon{middle - across - along, middle + across - along, middle + across + along,
                              middle - across + along};
    for (const BrushFace& other : brush.faces) {
      if (&other != &face) polygon = clipped(polygon, other);
    }
    for (const Vec3& corner : polygon) bounds = merged(bounds, {tidy(corner), tidy(corner)});
  }
  const Vec3 size = bounds.max - bounds.min;
  const bool is_sound = std::min({size.x, size.y, size.z}) > 0 && std::max({size.x, size.y, size.z}) < kFar / 2;
  return is_sound ? std::optional(bounds) : std::nullopt;
}

std::vector<Aabb> boxes_of_brush(const Brush& brush, const Aabb& bounds) {
  const Vec3 size = bounds.max - bounds.min;
  Vec3 counts(1);
  for (const BrushFace& face : brush.faces) {
    for (const int axis : {0, 2}) {
      if (!is_along_an_axis(face) && std::abs(face.normal[axis]) > kLevel)
        counts[axis] = std::ceil(size[axis] / kColumn);
    }
  }
  const double excess = std::max(counts.x * counts.z / kMostColumns, 1.0);
  counts = glm::ceil(counts / (std::min(counts.x, counts.z) == 1 ? excess : std::sqrt(excess)));
  std::vector<Aabb> boxes;
  for (int row = 0; row < counts.z; ++row) {
    for (int column = 0; column < counts.x; ++column) {
      const Vec3 first(column, 0, row);
      const auto box =
          column_of(brush, {bounds.min + size * first / counts, bounds.min + size * (first + 1.0) / counts});
      if (box) boxes.push_back(*box);
    }
  }
  join_boxes(boxes);
  return boxes;
}

const BrushFace& face_toward(const Brush& brush, std::size_t facing) {
  const auto toward = [&](const BrushFace& face) {
    return face.normal[static_cast<int>(facing / 2)] * (facing % 2 == 0 ? -1 : 1);
  };
  return *std::ranges::max_element(brush.faces, {}, toward);
}

}  // namespace wallslide::importer
