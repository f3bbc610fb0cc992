// The two stages of build_navmesh(), and what they share.
#pragma once

#include "nav/navmesh.hpp"

namespace wallslide::nav {

struct MeshSource {
  const BoxWorld& world;
  std::span<const Gate> gates;
  BoxWorld gate_boxes;
};

/// A box grown by the body, as the feet meet it.
struct Obstacle {
  Rect rect;      // The feet cannot be inside this,
  double bottom;  // above this height
  double top;     // and below this one, at which they stand on it.

  [[nodiscard]] bool blocks_between(double low, double high) const {
    return bottom + kTouch / 2 < high && top - kTouch / 2 > low;
  }
};

[[nodiscard]] Obstacle obstacle_of(const Aabb& box, const BodyShape& shape);

/// What the gates need that a body meets as its feet go straight up from `low` to `high`.
[[nodiscard]] Flags gates_between(const MeshSource& source, const BodyShape& shape, const Vec2& point, double low,
                                  double high);

inline void add_unpacked(NavMesh& mesh, const Portal& portal) {
  mesh.portals.push_back({portal.from, portal.to, static_cast<std::uint32_t>(4 + mesh.unpacked.size())});
  mesh.unpacked.push_back(portal);
}

/// Fills the domain, the tiles, the polygons and their gates. No polygon lies partly in a gate.
void cut_polygons(NavMesh& mesh, const MeshSource& source, double highest_start);

/// Fills the portals.
void join_polygons(NavMesh& mesh, const MeshSource& source);

}  // namespace wallslide::nav
