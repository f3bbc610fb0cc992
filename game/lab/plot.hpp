#pragma once

#include <span>
#include <string>

#include "lab/trial.hpp"

namespace wallslide::lab {

/// An SVG of the trials' paths from above, and for each a close-up and the distance to the wall over time. They need
/// their samples.
[[nodiscard]] std::string plot_trials(const rules::World& world, const settings::PlayerSettings& player,
                                      std::span<const Trial> trials);

}  // namespace wallslide::lab
