// Choosing places on a navmesh, for a level that names none.
#pragma once

#include "nav/navmesh.hpp"

namespace wallslide::nav {

/// A roomy place in the largest open region: the one to walk in, as opposed to roofs and the tops of walls.
/// `bottom` is the height of the bounds' own, unseen, floor.
[[nodiscard]] std::optional<Place> place_in_largest_region(const NavMesh& mesh, double bottom);

/// The roomy place farthest from `from`, of those in its region.
[[nodiscard]] Place farthest_place(const NavMesh& mesh, const Place& from);

/// Where a body that is put at `point` comes to stand: out of any wall, and on the floor below.
[[nodiscard]] std::optional<Vec3> standing_place(const BoxWorld& world, const BodyShape& shape, const Vec3& point);

}  // namespace wallslide::nav
