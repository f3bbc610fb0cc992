#pragma once

#include <filesystem>

#include "rules/level_check.hpp"

namespace wallslide::cli {

enum class MapStyle {
  author,  // In colour, with axes, monsters and problems.
  puzzle,  // Black on white, with only what it takes to solve it. A secret door is wall.
};

/// Draws a level from above, with north at the top and a panel for each storey. The file is SVG if its name says so,
/// and otherwise PNG. The report's route and problems are drawn if it has any.
Status write_map(const std::filesystem::path& path, MapStyle style, const rules::World& world,
                 const SimSettings& settings, const rules::CheckReport& report);

}  // namespace wallslide::cli
