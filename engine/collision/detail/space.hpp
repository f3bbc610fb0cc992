#pragma once

#include <array>
#include <cmath>

#include "../box_world.hpp"

// The geometry that all queries share. Each box is grown by the size of the moving body, which is then a point.
namespace wallslide::detail {

/// A plain array, because these are indexed by axis in hot loops, where GLM would branch.
using Point = std::array<double, 3>;
inline constexpr int kX = 0;
inline constexpr int kY = 1;
inline constexpr int kZ = 2;

/// How deep a point may lie in a solid. Just under kTouch, so that rounding cannot take a body past that.
inline constexpr double kSkin = 0.9 * kTouch;

/// Metres. A body thinner than its skin would pass through flat boxes.
inline constexpr double kThinnestBody = 1e-6;

inline Point to_point(const Vec3& v) { return {v.x, v.y, v.z}; }
inline Vec3 to_vec(const Point& p) { return {p[kX], p[kY], p[kZ]}; }
inline bool is_finite(const Vec3& v) { return v.x * 0 + v.y * 0 + v.z * 0 == 0; }
inline double sign_of(double value) { return value < 0 ? -1.0 : 1.0; }

/// The horizontal axis that is not `axis`.
inline int across(int axis) { return 2 - axis; }

inline Point with(Point point, int axis, double value) {
  point[axis] = value;
  return point;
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

/// The positions at which the body would be in one box.
struct Solid {
  Point min;
  Point max;
  BoxId id;

  [[nodiscard]] bool spans(int axis, double value) const {
    return value > min[axis] + kSkin && value < max[axis] - kSkin;
  }
  [[nodiscard]] bool holds(const Point& p) const { return spans(kX, p[kX]) && spans(kZ, p[kZ]) && spans(kY, p[kY]); }
  /// The face that a point travelling in `direction` enters by, and the one that it leaves by.
  [[nodiscard]] double near_face(int axis, double direction) const { return direction > 0 ? min[axis] : max[axis]; }
  [[nodiscard]] double far_face(int axis, double direction) const { return direction > 0 ? max[axis] : min[axis]; }
};

/// A world as one body meets it. It can keep the solids of one region, since a move asks many questions of one place.
class Space {
 public:
  /// The body reaches `below` under its position on each axis, and `above` over it.
  Space(const BoxWorld& world, const Vec3& below, const Vec3& above) : world_(world), below_(below), above_(above) {}

  [[nodiscard]] const BoxWorld& world() const { return world_; }

  /// Keeps the region's solids, unless there are too many. This changes no answer, only its cost.
  void remember(const Region& region);

  [[nodiscard]] bool remembers(const Region& r) const {
    return kept_.min[kX] <= r.min[kX] && r.max[kX] <= kept_.max[kX] && kept_.min[kZ] <= r.min[kZ] &&
           r.max[kZ] <= kept_.max[kZ] && kept_.min[kY] <= r.min[kY] && r.max[kY] <= kept_.max[kY];
  }

  /// Calls `visit(const Solid&)` for every solid that meets the region, the outside of the bounds included, and maybe
  /// for others. They come in no set order, so a caller that picks one must break ties by geometry.
  template <class Visit>
  void for_each(const Region& region, Visit visit) const {
    if (remembers(region)) {
      for (std::size_t i = 0; i < count_; ++i) visit(solids_[i]);
    } else {
      ask_world(region, visit);
    }
  }

 private:
  [[nodiscard]] Solid grow(BoxId id, const Aabb& box) const {
    return {to_point(box.min - above_), to_point(box.max + below_), id};
  }
  [[nodiscard]] Solid beyond_bounds(int side) const;

  template <class Visit>
  [[gnu::noinline]] void ask_world(const Region& region, Visit& visit) const {
    const Aabb reach = grown({to_vec(region.min) - below_, to_vec(region.max) + above_}, Vec3(4 * kTouch));
    world_.for_each_near(reach, [&](BoxId id, const Aabb& box) { visit(grow(id, box)); });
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
  Region kept_{{1, 1, 1}, {0, 0, 0}};
  std::size_t count_ = 0;
  std::array<Solid, 96> solids_;  // Left uninitialised: clearing it would cost more than a move.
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

}  // namespace wallslide::detail
