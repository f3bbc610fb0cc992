#pragma once

#include <vector>

#include "nav/flow_field.hpp"

namespace wallslide::nav {

/// The corners of a way, both ends included.
using Route = std::vector<Vec3>;

/// The shortest line through the patches that lead from a place to the field's target. It grazes corners.
/// The place must be current in the field.
[[nodiscard]] Route taut_route(const NavMesh& map, const FlowField& field, const Place& from);

/// The same way, for a body to follow point by point. It keeps `clearance` metres from corners where there is room,
/// runs along no edge, and has a point just past each drop, at which to stop and fall.
[[nodiscard]] Route walking_route(const NavMesh& map, const FlowField& field, const Place& from, double clearance);

/// Metres, as seen from above.
[[nodiscard]] double length_of(const Route& route);

}  // namespace wallslide::nav
