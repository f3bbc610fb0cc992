// A navigation mesh (navmesh) is the floor as one body's feet find it. Every box is grown by the body (a Minkowski
// sum), so that the body can be taken for a point. The tops of the grown boxes, less whatever stands on them or hangs
// too low over them, are cut into rectangles: the polygons. A straight walk within a polygon meets nothing. Where the
// body can get from one polygon to another, a portal joins them. There are no voxels, so the mesh is exact.
#pragma once

#include <array>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <limits>
#include <optional>
#include <ranges>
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

struct Rect {
  Vec2 min{0.0};
  Vec2 max{0.0};

  [[nodiscard]] bool holds(const Vec2& p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }
  /// Whether the two share a point. Building a mesh asks this of many pairs, so it has no branch to mispredict.
  [[nodiscard]] bool meets(const Rect& other) const {
    return (static_cast<int>(min.x <= other.max.x) & static_cast<int>(other.min.x <= max.x) &
            static_cast<int>(min.y <= other.max.y) & static_cast<int>(other.min.y <= max.y)) != 0;
  }
  [[nodiscard]] Rect grown(double by) const { return {min - by, max + by}; }
  [[nodiscard]] Vec2 nearest(const Vec2& p) const { return glm::clamp(p, min, max); }
  [[nodiscard]] Vec2 size() const { return max - min; }
  [[nodiscard]] Vec2 middle() const { return (min + max) * 0.5; }
};

/// The body that a mesh is made for, in metres.
struct BodyShape {
  double width = 0.6;
  double height = 1.8;
  double step_height = 0.4;
  double jump_height = 0;  // Of the highest ledge that it jumps onto.

  [[nodiscard]] Aabb box(const Vec3& feet) const { return box_at(feet, width, height); }

  friend bool operator==(const BodyShape&, const BodyShape&) = default;
};

/// A set of permissions. The caller chooses what each bit means.
using Flags = std::uint64_t;

[[nodiscard]] inline bool allows(Flags held, Flags needed) { return (needed & ~held) == 0; }

/// A box that only a body with certain flags may enter. It is not solid, so it is no floor.
struct Gate {
  Aabb box;
  Flags needs = 0;
};

using PolyId = std::uint32_t;
using PortalId = std::uint32_t;
inline constexpr std::uint32_t kNone = 0xFFFFFFFF;

struct NavPoly {
  Rect rect;
  double height = 0;
};

/// A point on a mesh.
struct Place {
  PolyId poly = kNone;
  Vec3 feet{0.0};

  friend bool operator==(const Place&, const Place&) = default;
};

/// An off-mesh link: a one-way trip from one place to another, by means that only the caller knows.
struct OffMeshLink {
  Place from;
  Place to;
  Flags needs = 0;
  double cost = 0;  // The metres of walking that it counts as.
};

enum class Crossing : std::uint8_t {
  walk,  // On the level or over a step, and so in both directions.
  drop,
  jump,  // Straight up onto a ledge.
  link,
};

/// A stretch of one polygon's edge over which the body gets into another. That of a link is the point where it begins.
struct Portal {
  PolyId from = 0;
  PolyId to = 0;
  int axis = 0;       // Of Vec2, along which it is crossed.
  int direction = 1;  // 1 or -1.
  double line = 0;    // The edge's coordinate on `axis`.
  double low = 0;     // The stretch, on the other axis.
  double high = 0;
  Crossing crossing = Crossing::walk;
  std::uint32_t link = kNone;  // An index into NavMesh::links.
  Flags needs = 0;             // Of a link, or of a gate between the two floors. See NavMesh::needs().

  [[nodiscard]] Vec2 point(double along) const { return axis == 0 ? Vec2(line, along) : Vec2(along, line); }
  [[nodiscard]] Vec2 middle() const { return point((low + high) / 2); }
  [[nodiscard]] Vec2 normal() const { return axis == 0 ? Vec2(direction, 0) : Vec2(0, direction); }
  [[nodiscard]] double along(const Vec2& p) const { return axis == 0 ? p.y : p.x; }
  [[nodiscard]] Vec2 nearest(const Vec2& p) const { return point(std::clamp(along(p), low, high)); }
  /// Metres by which a point lies past the edge; below 0 before it.
  [[nodiscard]] double past(const Vec2& p) const { return ((axis == 0 ? p.x : p.y) - line) * direction; }
};

/// Metres past an edge at which a body has surely left the floor behind it.
inline constexpr double kPastEdge = 4e-6;
/// Metres within which a body counts as being on a portal. It is more than any seam between polygons is wide.
inline constexpr double kOnPortal = 1e-5;

/// A portal as it is stored. Nearly all are the whole edge that two polygons share, so they keep no coordinates.
struct PackedPortal {
  PolyId from = 0;
  PolyId to = 0;
  std::uint32_t side = 0;  // 0 to 3 for -X, +X, -Z and +Z; otherwise 4 more than an index into NavMesh::unpacked.
};

/// A node of the k-d tree that cuts a level into tiles with few boxes each. No polygon lies in two tiles.
struct Tile {
  double cut = 0;
  int axis = -1;            // Of Vec3; -1 for a leaf.
  std::uint32_t first = 0;  // A leaf's polygons run from `first` up to `second`; otherwise these are the two halves.
  std::uint32_t second = 0;
};

struct NavMesh {
  BodyShape shape;
  Rect domain;  // Where the bounds let the feet be.
  std::vector<Tile> tiles;
  std::vector<NavPoly> polys;
  std::vector<Flags> gates;            // For each polygon, of the gates that it lies in. Empty if there are none.
  std::vector<std::uint32_t> regions;  // For each polygon. Within one, a body walks to and fro and passes no gate.
  std::uint32_t region_count = 0;
  std::vector<PackedPortal> portals;  // Ordered by `from`.
  std::vector<Portal> unpacked;
  std::vector<OffMeshLink> links;
  std::vector<PortalId> first_portal;        // For each polygon, and one more.
  std::vector<PortalId> arrivals;            // Ordered by `to`.
  std::vector<std::uint32_t> first_arrival;  // For each polygon, and one more.

  [[nodiscard]] auto portals_from(PolyId poly) const {
    return std::views::iota(first_portal[poly], first_portal[poly + 1]);
  }
  [[nodiscard]] std::span<const PortalId> portals_into(PolyId poly) const {
    return {arrivals.data() + first_arrival[poly], arrivals.data() + first_arrival[poly + 1]};
  }
  [[nodiscard]] Portal portal(PortalId id) const {
    return portals[id].side < 4 ? shared_edge(portals[id]) : unpacked[portals[id].side - 4];
  }
  [[nodiscard]] Crossing crossing(PortalId id) const {
    return portals[id].side < 4 ? Crossing::walk : unpacked[portals[id].side - 4].crossing;
  }
  [[nodiscard]] Portal shared_edge(const PackedPortal& packed) const {
    const Rect& from = polys[packed.from].rect;
    const Rect& to = polys[packed.to].rect;
    const int axis = packed.side < 2 ? 0 : 1;
    const bool forward = packed.side % 2 == 1;
    Portal edge{packed.from, packed.to, axis, forward ? 1 : -1};
    const Vec2& corner = forward ? from.max : from.min;
    edge.line = axis == 0 ? corner.x : corner.y;
    edge.low = std::max(edge.along(from.min), edge.along(to.min));
    edge.high = std::min(edge.along(from.max), edge.along(to.max));
    return edge;
  }
  /// False for kNone, and for a place that only links lead to.
  [[nodiscard]] bool is_floor(PolyId poly) const { return poly < tiles.back().second; }
  [[nodiscard]] Flags gates_of(PolyId poly) const { return poly < gates.size() ? gates[poly] : 0; }
  /// The flags without which a portal is shut. A body that finds itself inside a gate may always leave it.
  [[nodiscard]] Flags needs(const Portal& portal) const {
    const Flags entered = portal.crossing == Crossing::link ? 0 : gates_of(portal.to) & ~gates_of(portal.from);
    return portal.needs | entered;
  }
  [[nodiscard]] Place place_on(PolyId poly, const Vec2& near) const {
    return {poly, at_height(polys[poly].rect.nearest(near), polys[poly].height)};
  }

  /// Calls `visit(PolyId)` for each polygon that shares a point with `rect`, at a height from `low` to `high`.
  template <class Visit>
  void for_each_poly(const Rect& rect, double low, double high, const Visit& visit, std::uint32_t node = 0) const {
    const Tile& tile = tiles[node];
    if (tile.axis >= 0) {
      if (std::array{rect.min.x, low, rect.min.y}[tile.axis] <= tile.cut)
        for_each_poly(rect, low, high, visit, tile.first);
      if (std::array{rect.max.x, high, rect.max.y}[tile.axis] >= tile.cut)
        for_each_poly(rect, low, high, visit, tile.second);
      return;
    }
    for (PolyId id = tile.first; id < tile.second; ++id) {
      if (polys[id].rect.meets(rect) && polys[id].height >= low && polys[id].height <= high) visit(id);
    }
  }
};

/// Floors that cannot be climbed to from `highest_start` metres are left out, which in a maze saves all the wall tops.
[[nodiscard]] NavMesh build_navmesh(const BoxWorld& world, const BodyShape& shape, double highest_start = kInfinity,
                                    std::span<const Gate> gates = {});

/// Adds a place that only links lead to, such as a spot on a moving platform. No search by position finds it.
Place add_off_mesh_place(NavMesh& mesh, const Vec3& feet);

/// Call it once, after the last add_off_mesh_place().
void add_links(NavMesh& mesh, std::vector<OffMeshLink> links);

/// The polygon that a body stands on, or would fall to. `hint`, where it was last, makes this quick.
[[nodiscard]] PolyId poly_under(const NavMesh& mesh, const Vec3& feet, PolyId hint = kNone);

/// The same as a place, if `flags` allow it; failing that, the nearest such place within `radius` metres to each side.
[[nodiscard]] std::optional<Place> place_near(const NavMesh& mesh, const Vec3& feet, double radius, PolyId hint = kNone,
                                              Flags flags = ~Flags{0});

}  // namespace wallslide::nav
