#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "rules/input.hpp"
#include "rules/state.hpp"
#include "rules/world.hpp"

namespace wallslide::rules {

/// A source of commands that is not a person. It is asked once a tick, and gives nothing when its input has ended.
using Pilot = std::function<std::optional<Input>(const State&, const SimSettings&)>;

/// Turn to `yaw` at once, and hold forward for `seconds`.
struct Walk {
  double yaw = 0;
  double seconds = 0;
};

[[nodiscard]] Pilot walking_pilot(std::vector<Walk> walks);

/// Walks to the exit by the course that `check` finds, and never fires. `world` must outlive it.
[[nodiscard]] Pilot automatic_pilot(const World& world, const SimSettings& settings);

}  // namespace wallslide::rules
