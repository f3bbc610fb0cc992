#pragma once

#include "sim/state.hpp"
#include "sim/world.hpp"

namespace wallslide {

/// None while they are switched off.
[[nodiscard]] std::vector<Monster> spawn_monsters(const Level& level, const MonsterSettings& settings);

/// One tick of every monster: it thinks, steers, moves by the player's own mover, and attacks.
void move_monsters(State& state, World& world, const SimSettings& settings, Events& events);

}  // namespace wallslide
