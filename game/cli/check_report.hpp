#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/world.hpp"

namespace wallslide::cli {

/// What `check` finds out about a level, beyond what the level itself says.
struct CheckReport {
  std::optional<bool> solvable;  // For the player's box. Nothing with no exit.
  std::optional<int> steps;      // Moves between side-by-side cells of the file's own grid.
  std::optional<double> route_metres;
  std::vector<Vec3> route;               // From the start to the exit; empty if there is no way.
  std::vector<level::Problem> problems;  // The level's own, and those found here.
};

[[nodiscard]] CheckReport check_level(const rules::World& world, const SimSettings& settings);

[[nodiscard]] bool has_fault(const CheckReport& report);

/// For people. `file` is named in each problem.
[[nodiscard]] std::string report_text(const Level& level, const CheckReport& report, const std::string& file);

/// One line, for scripts.
[[nodiscard]] std::string report_json(const Level& level, const CheckReport& report);

}  // namespace wallslide::cli
