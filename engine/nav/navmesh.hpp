#pragma once

#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "collision/box_world.hpp"

namespace wallslide::nav {

/// A point seen from above: `x` is X, and `y` is Z.
using Vec2 = glm::dvec2;

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

[[nodiscard]] inline Vec2 flat(const Vec3& v) { return {v.x, v.z}; }
[[nodiscard]] inline Vec3 at_height(const Vec2& v, double height) { return {v.x, height, v.y}; }
[[nodiscard]] inline double cross(const Vec2& a, const Vec2& b) { return a.x * b.y - a.y * b.x; }

struct Area {
  Vec2 min{0.0};
  Vec2 max{0.0};

  [[nodiscard]] bool holds(const Vec2& p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }
  /// Whether the two share a point.
  [[nodiscard]] bool meets(const Area& other) const {
    return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
  }
  [[nodiscard]] Vec2 nearest(const Vec2& p) const { return glm::clamp(p, min, max); }
  [[nodiscard]] Vec2 size() const { return max - min; }
  [[nodiscard]] Vec2 middle() const { return (min + max) * 0.5; }
};

/// The box that a map is made for.
struct BodyShape {
  double width = 0.6;
  double height = 1.8;
  double step_height = 0.4;

  friend bool operator==(const BodyShape&, const BodyShape&) = default;
};

/// Conditions that hold, one to a bit. Their meaning is the game's.
using Flags = std::uint32_t;

/// A box that can be passed only while all of some flags hold.
struct Gate {
  Aabb box;
  Flags needs = 0;
};

using PolyId = std::uint32_t;
inline constexpr PolyId kNone = 0xFFFFFFFF;

/// A rectangle in which the body's feet can be anywhere, on a floor and in no wall.
struct NavPoly {
  Area area;
  double height = 0;
};

/// A stretch of one patch's edge over which the body walks, steps or drops into another.
struct Portal {
  PolyId from = 0;
  PolyId to = 0;
  std::int8_t axis = 0;       // Of Vec2, along which it is crossed.
  std::int8_t direction = 1;  // 1 or -1.
  bool drop = false;          // Deeper than a step, so there is no way back.
  Flags locks = {};           // The keys of the doors that it leads into.
  double line = 0;            // The edge's coordinate on `axis`.
  double low = 0;             // The stretch, on the other axis.
  double high = 0;

  [[nodiscard]] bool opens_to(Flags keys) const { return (locks & ~keys) == 0; }
  [[nodiscard]] Vec2 point(double along) const { return axis == 0 ? Vec2(line, along) : Vec2(along, line); }
  [[nodiscard]] Vec2 normal() const { return axis == 0 ? Vec2(direction, 0) : Vec2(0, direction); }
  [[nodiscard]] double along(const Vec2& p) const { return axis == 0 ? p.y : p.x; }
  /// Metres by which a point lies past the edge; below 0 before it.
  [[nodiscard]] double past(const Vec2& p) const { return ((axis == 0 ? p.x : p.y) - line) * direction; }
  /// The same link without the last `clearance` metres at each end, or just its middle if it is too short for that.
  [[nodiscard]] Portal narrowed(double clearance) const {
    Portal link = *this;
    link.low = std::min(low + clearance, (low + high) / 2);
    link.high = std::max(high - clearance, link.low);
    return link;
  }
};

/// Metres past an edge at which a step or a drop is judged.
inline constexpr double kPastEdge = 4e-6;

/// A node of the tree that cuts the level into tiles, each with few boxes. No patch crosses a tile's edge.
struct Tile {
  int axis = -1;  // -1 for a leaf.
  double cut = 0;
  std::uint32_t first = 0;  // A leaf's patches run from `first` up to `second`; otherwise these are the two halves.
  std::uint32_t second = 0;
};

/// Where one body can walk. It is exact: the tops of the boxes, less the boxes grown by the body.
struct NavMesh {
  BodyShape shape;
  Area domain;  // Where the bounds let the feet be.
  std::vector<Tile> tiles;
  std::vector<NavPoly> polys;
  std::vector<Portal> links;                 // Ordered by `from`.
  std::vector<std::uint32_t> first_link;     // For each patch, and one more.
  std::vector<std::uint32_t> arrivals;       // Indices of links, ordered by `to`.
  std::vector<std::uint32_t> first_arrival;  // For each patch, and one more.

  [[nodiscard]] std::span<const Portal> links_from(PolyId patch) const {
    return {links.data() + first_link[patch], links.data() + first_link[patch + 1]};
  }
  [[nodiscard]] std::span<const std::uint32_t> arrivals_at(PolyId patch) const {
    return {arrivals.data() + first_arrival[patch], arrivals.data() + first_arrival[patch + 1]};
  }

  /// Calls `visit(PolyId)` for each patch that shares a point with `area`.
  template <class Visit>
  void for_each_poly(const Area& area, const Visit& visit, std::uint32_t tile_index = 0) const {
    const Tile& tile = tiles[tile_index];
    if (tile.axis >= 0) {
      if (area.min[tile.axis] <= tile.cut) for_each_poly(area, visit, tile.first);
      if (area.max[tile.axis] >= tile.cut) for_each_poly(area, visit, tile.second);
      return;
    }
    for (PolyId id = tile.first; id < tile.second; ++id) {
      if (polys[id].area.meets(area)) visit(id);
    }
  }
};

/// A point on a map.
struct Place {
  PolyId poly = kNone;
  Vec3 feet{0.0};
};

/// Floors that cannot be climbed to from `highest_start` metres are left out, which in a maze saves all the wall tops.
/// `doors` are not among the world's boxes. The floor under each locked one gets patches of its own.
[[nodiscard]] NavMesh build_navmesh(const BoxWorld& world, const BodyShape& shape, double highest_start = kInfinity,
                                    std::span<const Gate> gates = {});

/// The patch that a body stands on, or would fall to. `hint`, where it was last, makes this quick.
[[nodiscard]] PolyId poly_under(const NavMesh& map, const Vec3& feet, PolyId hint = kNone);

/// The same as a place; failing that, the nearest place within `radius` metres to either side.
[[nodiscard]] std::optional<Place> place_near(const NavMesh& map, const Vec3& feet, double radius, PolyId hint = kNone);

}  // namespace wallslide::nav
