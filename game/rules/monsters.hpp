#pragma once

#include "rules/state.hpp"
#include "rules/world.hpp"

namespace wallslide::rules {

/// None while they are switched off.
[[nodiscard]] std::vector<Monster> spawn_monsters(const Things& things, const settings::MonsterSettings& settings);

/// One tick of every monster: it thinks, steers, moves by the player's own mover, and attacks.
void move_monsters(State& state, World& world, const SimSettings& settings, TickReport& report);

}  // namespace wallslide::rules
