#pragma once

#include <span>
#include <string>

#include "compare/trial.hpp"

namespace wallslide {

/// An SVG of the trials' paths from above, and for each a close-up and the distance to the wall over time. They need
/// their samples.
[[nodiscard]] std::string plot_trials(const World& world, const PlayerSettings& player, std::span<const Trial> trials);

}  // namespace wallslide
