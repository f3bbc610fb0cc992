#pragma once

#include "nav/navmesh.hpp"

namespace wallslide::nav {

/// A roomy place in the largest open region: the one to walk in, as opposed to roofs and the tops of walls.
/// `bottom` is the height of the bounds' own, unseen, floor.
[[nodiscard]] std::optional<Place> place_in_largest_region(const NavMesh& map, double bottom);

/// The roomy place farthest from `from`, of those with a way there and back.
[[nodiscard]] Place farthest_place(const NavMesh& map, const Place& from);

/// Where a body that is put at `point` comes to stand: out of any wall, and on the floor below.
[[nodiscard]] std::optional<Vec3> standing_place(const BoxWorld& world, const BodyShape& shape, const Vec3& point);

/// Metres from the exit within which it is reached: enough that nobody walks past it in a 2 m corridor.
inline constexpr double kExitReach = 0.75;

/// Where a body stands at the exit. Nothing if that is buried in a wall, or hangs out of reach.
[[nodiscard]] std::optional<Vec3> exit_place(const BoxWorld& world, const BodyShape& shape, const Vec3& exit);

}  // namespace wallslide::nav
