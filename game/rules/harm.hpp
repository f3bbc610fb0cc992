#pragma once

#include "rules/state.hpp"

namespace wallslide::rules {

/// Adds a event at a monster's chest.
void emit(const Monster& monster, EventKind kind, TickReport& report);

/// Takes health from the player, for a blow that came from `source`. With none left, the game ends.
void hurt_player(State& state, double damage, const Vec3& source, TickReport& report);

/// A hit by the player's shot. The monster dies, or flinches, loses its wind-up and hunts the player.
void hurt_monster(Monster& monster, double damage, const Player& player, TickReport& report);

}  // namespace wallslide::rules
