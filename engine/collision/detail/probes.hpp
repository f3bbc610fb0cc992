#pragma once

#include <optional>

#include "space.hpp"

// Questions about a body's surroundings. None of them moves anything.
namespace wallslide::detail {

/// A face that lies in a body's way.
struct Face {
  Face(const Solid& solid, int travel_axis, double travel_direction)
      : axis(travel_axis),
        box(solid.id),
        direction(travel_direction),
        at(solid.near_face(axis, direction)),
        top(solid.max[kY]),
        bottom(solid.min[kY]),
        low(solid.min[across(axis)]),
        high(solid.max[across(axis)]) {}

  int axis;
  BoxId box;
  double direction;  // Of the body's travel along the axis, 1 or -1. The face's normal is the opposite.
  double at;         // The body's coordinate on the axis when it touches the face.
  double top;        // The solid's extent upward,
  double bottom;
  double low;  // and, for a wall, along itself.
  double high;

  /// Metres from a point to this face; 0 for one that is within its skin.
  [[nodiscard]] double gap(const Point& from) const { return std::max((at - from[axis]) * direction, 0.0); }
  /// Where a point comes to rest against it. One within the skin stays put, since backing out could enter another.
  [[nodiscard]] double stop(const Point& from) const { return gap(from) > 0 ? at : from[axis]; }
  [[nodiscard]] Vec3 normal() const { return axis_vector(axis, -direction); }
};

[[nodiscard]] inline bool is_inside(const Space& space, const Point& point) {
  bool inside = false;
  space.for_each({point, point}, [&](const Solid& solid) { inside |= solid.holds(point); });
  return inside;
}

/// The first face that a point enters along any move.
[[nodiscard]] std::optional<Face> first_face(const Space& space, const Point& from, const Point& move);

/// The nearest face within `range` metres along one axis. Of several in one plane, it is that of the highest box.
[[nodiscard]] inline std::optional<Face> face_ahead(const Space& space, const Point& from, int axis, double direction,
                                                    double range) {
  const int second = axis == kX ? kY : kX;
  const int third = axis == kZ ? kY : kZ;
  const double start = from[axis] * direction;  // Coordinates here grow in the direction of travel.
  double nearest = start + range;
  std::optional<Face> found;
  space.for_each(between(from, with(from, axis, nearest * direction)), [&](const Solid& solid) {
    const double face = solid.near_face(axis, direction) * direction;
    if (face > nearest || face - start < -2 * kSkin || !solid.spans(second, from[second]) ||
        !solid.spans(third, from[third]))
      return;
    if (found && face == nearest && solid.max[kY] <= found->top) return;
    nearest = face;
    found.emplace(solid, axis, direction);
  });
  return found;
}

/// The lowest height at which the body is free at `target`, if that is within `step_height` and it can rise so far at
/// `from`.
[[nodiscard]] std::optional<double> height_to_step(const Space& space, const Point& from, Point target,
                                                   double step_height);

/// The same, for a body that touches `face` and wants to pass it.
[[nodiscard]] inline std::optional<double> height_to_step(const Space& space, const Point& from, const Face& face,
                                                          double step_height) {
  if (face.top - from[kY] > step_height + kSkin) return std::nullopt;
  return height_to_step(space, from, with(from, face.axis, face.at + face.direction * 4 * kSkin), step_height);
}

/// The slow part of wall_ahead(), for when the first face is low.
[[nodiscard]] std::optional<Face> wall_past_steps(const Space& space, Point from, int axis, double direction,
                                                  double range, double step_height);

/// The wall that a body would come to within `range` metres, were it to climb any steps on its way.
[[nodiscard]] inline std::optional<Face> wall_ahead(const Space& space, const Point& from, int axis, double direction,
                                                    double range, double step_height) {
  std::optional<Face> face = face_ahead(space, from, axis, direction, range);
  if (face && face->top - from[kY] <= step_height + kSkin)
    face = wall_past_steps(space, from, axis, direction, range, step_height);
  return face;
}

/// How many metres, up to `range`, a body can go along an axis and still have a floor within `step_height` below it.
[[nodiscard]] double floor_ahead(const Space& space, const Point& from, int axis, double direction, double range,
                                 double step_height);

/// The nearest position that is inside nothing, if there is one.
[[nodiscard]] std::optional<Point> nearest_free(const Space& space, const Point& from);

}  // namespace wallslide::detail
