#pragma once

#include <span>

#include "assets/image.hpp"
#include "rules/world.hpp"

namespace wallslide::cli {

/// The level from above, with north at the top. Higher boxes are darker, and a roof is left off. The route is a blue
/// line; the start is a green disc, the exit a red one, and monsters purple; problems that have a place are orange
/// rings.
[[nodiscard]] assets::Image draw_map(const rules::World& world, std::span<const Vec3> route,
                                     std::span<const level::Problem> problems);

}  // namespace wallslide::cli
