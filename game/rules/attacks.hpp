#pragma once

#include "rules/state.hpp"
#include "settings/settings.hpp"

namespace wallslide::rules {

/// Whether the player is within a thrower's range, with room for a shot all the way.
[[nodiscard]] bool can_hit(const BoxWorld& boxes, const Body& thrower, const Body& player, double range);

/// One tick of a monster's attack: it winds up, strikes or throws, and recovers.
void attack(State& state, Monster& monster, const BoxWorld& boxes, const SimSettings& settings, double seconds,
            TickReport& report);

}  // namespace wallslide::rules
