#pragma once

#include "settings/settings.hpp"
#include "sim/state.hpp"

namespace wallslide {

/// Whether the player is within a thrower's range, with room for a shot all the way.
[[nodiscard]] bool can_hit(const BoxWorld& boxes, const Body& thrower, const Body& player);

/// One tick of a monster's attack: it winds up, strikes or throws, and recovers.
void attack(State& state, Monster& monster, const BoxWorld& boxes, const SimSettings& settings, double seconds,
            Events& events);

}  // namespace wallslide
