#pragma once

#include <span>

#include "collision/mover.hpp"
#include "nav/crowd.hpp"
#include "nav/velocity_choice.hpp"

// From "go there" to a velocity for the mover.
namespace wallslide::nav {

/// Straight at a point, and never past it.
[[nodiscard]] Vec2 seek(const Vec2& from, const Vec2& point, double speed, double seconds);

/// `velocity` brought toward `wanted` by at most `change`.
[[nodiscard]] Vec2 eased(const Vec2& velocity, const Vec2& wanted, double change);

[[nodiscard]] Vec2 capped(const Vec2& velocity, double speed);

/// Stops leaning for one tick on a wall that holds the body back from where it is going, which ends the hold.
[[nodiscard]] Vec2 shake_off_holds(const Body& body, Vec2 velocity, const Vec2& wanted);

/// Adds what it takes to stay out of the neighbours, and then what it takes to make room for those that go first.
void demand_room(const Crowd& crowd, std::uint32_t self, std::span<std::uint32_t> neighbours, double seconds,
                 std::vector<HalfPlane>& demands);

/// What it takes to stay out of a body that will not stop. Nothing if they are on different storeys.
[[nodiscard]] std::optional<HalfPlane> demand_way_for(const Body& other, const Body& body, double seconds);

/// The velocities, up to `speed` on each axis, that for one tick neither press into a wall nor go over a drop,
/// unless the body `may_drop`.
[[nodiscard]] Area floor_limits(const NavMesh& map, PolyId patch, const Vec2& from, double speed, double seconds,
                                bool may_drop);

}  // namespace wallslide::nav
