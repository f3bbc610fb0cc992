#pragma once

#include "sim/state.hpp"
#include "sim/world.hpp"

namespace wallslide {

/// Takes what the player's move passed by. Health is left lying while the player has no use for it.
void collect_pickups(State& state, const World& world, const SimSettings& settings, const MoveResult& move,
                     Events& events);

}  // namespace wallslide
