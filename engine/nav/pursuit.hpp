#pragma once

#include "nav/flow_field.hpp"

namespace wallslide::nav {

/// Metres that agents keep from corners, where there is room.
inline constexpr double kCornerClearance = 0.25;

/// The ways to one moving target, shared by all who chase it. A small field round the target is always fresh. A second
/// one covers the level a slice at a time, and leads to where the target lately was.
struct Pursuit {
  FlowField near{kCornerClearance};
  FlowField far{kCornerClearance};
  Place target;
};

/// One tick's work, which is bounded however large the level is. Ways pass the locked doors that `keys` open.
void update_pursuit(Pursuit& pursuit, const NavMesh& map, const Vec3& target, double seconds, Flags keys = {});

/// Nothing where no way is known.
[[nodiscard]] std::optional<Aim> pursuit_aim(const Pursuit& pursuit, const NavMesh& map, PolyId patch,
                                             const Vec2& from);

}  // namespace wallslide::nav
