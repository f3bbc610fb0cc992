#pragma once

#include <optional>
#include <vector>

#include "nav/quest.hpp"
#include "rules/world.hpp"

namespace wallslide::rules {

/// What `check` finds out about a level, beyond what the level itself says.
struct CheckReport {
  std::optional<bool> solvable;  // For the player's box. Nothing with no exit.
  std::optional<int> steps;      // Moves between side-by-side cells of the file's own grid.
  std::optional<double> route_metres;
  nav::Route route;                      // From the start to the exit by any keys that it needs; empty with no way.
  std::vector<level::Problem> problems;  // The level's own, and those found here.
};

/// Walks, steps and drops count; jumps do not.
[[nodiscard]] CheckReport check_level(const World& world, const SimSettings& settings);

[[nodiscard]] bool has_fault(const CheckReport& report);

/// Where a body can walk in a level, from any of its marks and with its locks.
[[nodiscard]] nav::NavMesh level_map(const World& world, const nav::BodyShape& shape);

/// The level's keys, where the map's body can pick them up.
[[nodiscard]] std::vector<nav::FlagPlace> key_places(const World& world, const nav::NavMesh& map);

/// The problem of a start that is inside a wall, if it is.
[[nodiscard]] std::optional<level::Problem> start_in_wall(const World& world, const nav::BodyShape& shape);

}  // namespace wallslide::rules
