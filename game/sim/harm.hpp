#pragma once

#include "sim/state.hpp"

namespace wallslide {

/// Adds a happening at a monster's chest.
void tell_of(const Monster& monster, HappeningKind kind, Events& events);

/// Takes health from the player, for a blow that came from `source`. With none left, the game ends.
void hurt_player(State& state, double damage, const Vec3& source, Events& events);

/// A hit by the player's shot. The monster dies, or flinches, loses its wind-up and hunts the player.
void hurt_monster(Monster& monster, const Player& player, Events& events);

}  // namespace wallslide
