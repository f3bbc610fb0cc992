#pragma once

#include "rules/state.hpp"
#include "rules/world.hpp"

namespace wallslide::rules {

/// Takes what the player's move passed by. Health is left lying while the player has no use for it.
void collect_pickups(State& state, const World& world, const SimSettings& settings, const MoveResult& move,
                     TickReport& report);

}  // namespace wallslide::rules
