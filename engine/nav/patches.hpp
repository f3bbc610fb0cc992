#pragma once

#include "nav/navmesh.hpp"

namespace wallslide::nav {

/// A box as a body's feet meet it.
struct Obstacle {
  Area area;      // The feet cannot be inside this,
  double bottom;  // above this height
  double top;     // and below this one, at which they stand on it.

  [[nodiscard]] bool blocks_between(double low, double high) const {
    return bottom + kTouch / 2 < high && top - kTouch / 2 > low;
  }
};

[[nodiscard]] Obstacle obstacle_of(const Aabb& box, const BodyShape& shape);

/// The first stage of build_navmesh(): fills the domain, the tiles and the patches. No patch lies partly in the
/// way of one of `gates`.
void cut_patches(NavMesh& map, const BoxWorld& world, const BoxWorld& gates, double highest_start);

}  // namespace wallslide::nav
