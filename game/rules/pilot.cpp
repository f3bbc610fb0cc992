#include "rules/pilot.hpp"

#include <memory>

#include "rules/autopilot.hpp"

namespace wallslide::rules {

Pilot walking_pilot(std::vector<Walk> walks) {
  return [walks = std::move(walks), next = std::size_t{0}, begun = 0.0](
             const State& state, const SimSettings& settings) mutable -> std::optional<Input> {
    // Each walk ends at the tick nearest to its time, so rounding does not add up over many.
    const double now = (static_cast<double>(state.tick) + 0.5) / settings.simulation.tick_rate;
    while (next < walks.size() && begun + walks[next].seconds < now) begun += walks[next++].seconds;
    if (next == walks.size()) return std::nullopt;
    return Input{.forward = 1, .yaw = walks[next].yaw};
  };
}

Pilot automatic_pilot(const World& world, const SimSettings& settings) {
  return [autopilot = std::make_shared<Autopilot>(world, settings)](const State& state, const SimSettings& now) {
    return autopilot->next(state, now);
  };
}

}  // namespace wallslide::rules
