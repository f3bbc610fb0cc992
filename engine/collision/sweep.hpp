// Swept AABB tests: where does a moving box first touch the world?
//
// Grow every box of the world by the size of the moving body (their Minkowski sum), and the body can be treated as a
// point. Its move is then a line segment, and the slab test finds where that enters an expanded box: on each axis the
// segment lies between the box's two faces for some span of time, and it is in the box while all three spans overlap.
// The whole segment is tested, so no speed is high enough to jump a wall. Nothing in this file moves anything.
#pragma once

#include <array>
#include <cmath>
#include <limits>
#include <optional>

#include "box_index.hpp"

namespace wallslide::detail {

/// A plain array, because these are indexed by axis in hot loops, where GLM would branch.
using Point = std::array<double, 3>;
inline constexpr int kX = 0;
inline constexpr int kY = 1;
inline constexpr int kZ = 2;

/// How deep a point may lie in a box. Just under kTouch, so that rounding cannot take a body past that.
inline constexpr double kSkin = 0.9 * kTouch;

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// Metres. A body thinner than its skin would pass through flat boxes.
inline constexpr double kThinnestBody = 1e-6;

inline Point to_point(const Vec3& v) { return {v.x, v.y, v.z}; }
inline Vec3 to_vec(const Point& p) { return {p[kX], p[kY], p[kZ]}; }
inline bool is_finite(const Vec3& v) { return v.x * 0 + v.y * 0 + v.z * 0 == 0; }
inline double sign_of(double value) { return value < 0 ? -1.0 : 1.0; }

/// The horizontal axis that is not `axis`.
inline int across(int axis) { return 2 - axis; }

inline Point with(const Point& point, int axis, double value) {
  return {axis == kX ? value : point[kX], axis == kY ? value : point[kY], axis == kZ ? value : point[kZ]};
}

inline Point along(const Point& from, const Point& move, double fraction) {
  return {from[kX] + move[kX] * fraction, from[kY] + move[kY] * fraction, from[kZ] + move[kZ] * fraction};
}

inline Vec3 axis_vector(int axis, double length) { return to_vec(with({0, 0, 0}, axis, length)); }

struct Region {
  Point min;
  Point max;
};

inline Region between(const Point& a, const Point& b) {
  return {{std::min(a[kX], b[kX]), std::min(a[kY], b[kY]), std::min(a[kZ], b[kZ])},
          {std::max(a[kX], b[kX]), std::max(a[kY], b[kY]), std::max(a[kZ], b[kZ])}};
}

/// A box grown by the size of the body (their Minkowski sum): the positions at which the body would be in it.
struct ExpandedBox {
  Point min;
  Point max;
  BoxId id;

  [[nodiscard]] bool spans(int axis, double value) const {
    return all_of(value > min[axis] + kSkin, value < max[axis] - kSkin);
  }
  [[nodiscard]] bool holds(const Point& p) const { return spans(kX, p[kX]) && spans(kZ, p[kZ]) && spans(kY, p[kY]); }
  /// The face that a point travelling in `direction` enters by, and the one that it leaves by.
  [[nodiscard]] double near_face(int axis, double direction) const { return direction > 0 ? min[axis] : max[axis]; }
  [[nodiscard]] double far_face(int axis, double direction) const { return direction > 0 ? max[axis] : min[axis]; }
};

/// A body's configuration space: the world with every box expanded by that body. It can keep the boxes of one region
/// at hand, since a move asks many questions about one place.
class Space {
 public:
  /// The body reaches `below` under its position on each axis, and `above` over it.
  Space(const BoxWorld& world, const Vec3& below, const Vec3& above, Layers mask)
      : world_(world), below_(below), above_(above), mask_(mask) {}

  [[nodiscard]] const BoxWorld& world() const { return world_; }
  [[nodiscard]] Layers mask() const { return mask_; }

  [[nodiscard]] ExpandedBox expand(BoxId id, const Aabb& box) const {
    return {to_point(box.min - above_), to_point(box.max + below_), id};
  }
  /// The part of the world that the body touches from anywhere in a region.
  [[nodiscard]] Aabb reach_of(const Region& region) const {
    return grown({to_vec(region.min) - below_, to_vec(region.max) + above_}, Vec3(4 * kTouch));
  }

  /// Keeps the region's boxes, unless there are too many. This changes no answer, only its cost.
  void remember(const Region& region);

  [[nodiscard]] bool remembers(const Region& r) const {
    return kept_.min[kX] <= r.min[kX] && r.max[kX] <= kept_.max[kX] && kept_.min[kZ] <= r.min[kZ] &&
           r.max[kZ] <= kept_.max[kZ] && kept_.min[kY] <= r.min[kY] && r.max[kY] <= kept_.max[kY];
  }

  /// Calls `visit(const ExpandedBox&)` for every box that meets the region, the outside of the bounds included, and
  /// maybe for others. They come in no set order, so a caller that picks one must break ties by geometry.
  template <class Visit>
  void for_each(const Region& region, Visit visit) const {
    if (remembers(region)) {
      for (std::size_t i = 0; i < count_; ++i) visit(boxes_[i]);
    } else {
      ask_world(region, visit);
    }
  }

 private:
  [[nodiscard]] ExpandedBox beyond_bounds(int side) const;

  template <class Visit>
  [[gnu::noinline, gnu::flatten]] void ask_world(const Region& region, Visit& visit) const {
    const Aabb reach = reach_of(region);
    world_.index().for_each(reach, mask_, [&](BoxId id, const Aabb& box) { visit(expand(id, box)); });
    if (contains(world_.bounds(), reach)) return;
    for (int side = 0; side < 6; ++side) {
      const int axis = side / 2;
      if (side % 2 == 0 ? reach.min[axis] < world_.bounds().min[axis] : reach.max[axis] > world_.bounds().max[axis]) {
        visit(beyond_bounds(side));
      }
    }
  }

  const BoxWorld& world_;
  Vec3 below_;
  Vec3 above_;
  Layers mask_;
  Region kept_{{1, 1, 1}, {0, 0, 0}};
  std::size_t count_ = 0;
  std::array<ExpandedBox, 96> boxes_;  // Left uninitialised: clearing it would cost more than a move.
};

/// Calls `search(region, end)` for ever farther pieces of a move, where `end` is the fraction of the move that has then
/// been covered, until it returns true. One region round a long diagonal move would hold much of the world.
template <class Search>
void search_along(const BoxWorld& world, const Point& from, const Point& move, Search search) {
  constexpr double kFirstPiece = 4;  // Metres.
  constexpr double kMostPieces = 256;
  const double length = std::max({std::abs(move[kX]), std::abs(move[kY]), std::abs(move[kZ]), kFirstPiece});
  const double longest = std::max(std::max(2 * world.cell_size(), kFirstPiece) / length, 1 / kMostPieces);
  double piece = kFirstPiece / length;
  for (double begin = 0; begin < 1;) {
    const double end = std::min(begin + piece, 1.0);
    if (search(between(along(from, move, begin), along(from, move, end)), end)) return;
    begin = end;
    piece = std::min(2 * piece, longest);
  }
}

/// A face that lies in a body's way.
struct Face {
  Face() = default;
  Face(const ExpandedBox& of, int travel_axis, double travel_direction)
      : axis(travel_axis),
        box(of.id),
        direction(travel_direction),
        at(of.near_face(axis, direction)),
        top(of.max[kY]),
        bottom(of.min[kY]),
        low(of.min[across(axis)]),
        high(of.max[across(axis)]) {}

  int axis;
  BoxId box;
  double direction;  // Of the body's travel along the axis, 1 or -1. The face's normal is the opposite.
  double at;         // The body's coordinate on the axis when it touches the face.
  double top;        // The box's extent upward,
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
  space.for_each({point, point}, [&](const ExpandedBox& box) { inside |= box.holds(point); });
  return inside;
}

/// Makes a wall thicker: each box whose face lies at most `depth` metres behind `line` is brought out to that line.
struct Padding {
  int axis = kX;
  double direction = 0;  // Toward the wall; 0 for no padding.
  double line = 0;
  double depth = 0;
  double above = 0;  // Boxes no higher than this are steps, and stay as they are.

  /// So does a box that is straight across from the body, which is at `from`. No body starts a sweep inside padding.
  [[nodiscard]] ExpandedBox applied_to(ExpandedBox box, const Point& from) const {
    const double behind = (box.near_face(axis, direction) - line) * direction;
    if (behind > 0 && behind <= depth + kSkin && box.max[kY] > above + kSkin &&
        !box.spans(across(axis), from[across(axis)]))
      (direction > 0 ? box.min : box.max)[axis] = line;
    return box;
  }
};
using Paddings = std::array<Padding, 2>;  // Along X and Z.

/// The swept AABB test: the first face that a point enters along a move in any direction.
[[nodiscard]] std::optional<Face> first_face(const Space& space, const Point& from, const Point& move,
                                             const Paddings& paddings = {});

/// The nearest face within `range` metres along one axis. Of several in one plane, it is that of the highest box.
[[nodiscard]] inline std::optional<Face> face_ahead(const Space& space, const Point& from, int axis, double direction,
                                                    double range) {
  const int second = axis == kX ? kY : kX;
  const int third = axis == kZ ? kY : kZ;
  const double start = from[axis] * direction;  // Coordinates here grow in the direction of travel.
  double nearest = start + range;
  ExpandedBox found{{}, {0, -kInfinity, 0}, 0};
  bool is_found = false;
  space.for_each(between(from, with(from, axis, nearest * direction)), [&](const ExpandedBox& box) {
    const double face = box.near_face(axis, direction) * direction;
    if (!all_of(face <= nearest, face - start >= -2 * kSkin, box.spans(second, from[second]),
                box.spans(third, from[third])))
      return;
    if (is_found && face == nearest && box.max[kY] <= found.max[kY]) return;
    nearest = face;
    found = box;
    is_found = true;
  });
  return is_found ? std::optional(Face(found, axis, direction)) : std::nullopt;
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

/// The height of the floor at the end of a straight way, for a body that begins on one at `height` and goes up and down
/// by steps, never above the way itself. Nothing if it comes to a drop.
[[nodiscard]] std::optional<double> floor_along(const Space& space, const Point& from, const Point& to, double height,
                                                double step_height);

enum class WayOut {
  any,
  straight,  ///< In a line that enters no box but those which the body is in.
};

/// The nearest position that is inside nothing, if there is one. See depenetrate.cpp.
[[nodiscard]] std::optional<Point> depenetrate(const Space& space, const Point& from, WayOut way);

}  // namespace wallslide::detail
