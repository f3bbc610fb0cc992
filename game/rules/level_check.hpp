#pragma once

#include <optional>
#include <vector>

#include "rules/world.hpp"

namespace wallslide::rules {

/// What `check` finds out about a level, beyond what the level itself says.
struct CheckReport {
  std::optional<bool> solvable;  // For the player's box. Nothing with no exit, or if the answer is unknown.
  std::optional<int> steps;      // Moves between side-by-side cells of the file's own grid.
  std::optional<double> route_metres;
  std::vector<Vec3> route;  // From the start to the exit by any keys and switches that it needs; empty with no way.
  std::vector<level::Problem> problems;  // The level's own, and those found here.
};

/// All that the autopilot can do counts. A leap across a gap does not.
[[nodiscard]] CheckReport check_level(const World& world, const SimSettings& settings);

[[nodiscard]] bool has_fault(const CheckReport& report);

/// The problem of a start that is inside a wall, if it is.
[[nodiscard]] std::optional<level::Problem> start_in_wall(const World& world, const nav::BodyShape& shape);

}  // namespace wallslide::rules
