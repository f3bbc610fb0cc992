// With the setting monsters.solid, a monster is an upright cylinder that the player cannot walk into. It is no box of
// the world. It only takes from the player's velocity the part that leads into it, so it can never press the player
// into a wall. And one who keeps pushing squeezes past, so no crowd is a trap for good.
#pragma once

#include "collision/mover.hpp"
#include "rules/state.hpp"

namespace wallslide::rules {

inline constexpr double kSqueezeSeconds = 2;

[[nodiscard]] inline bool monsters_block(const Player& player, const settings::MonsterSettings& settings) {
  return settings.solid && player.shoving < kSqueezeSeconds;
}

/// Metres from a monster's middle to the player's, at their nearest while it is solid.
[[nodiscard]] inline double solid_radius(const Monster& monster) { return 0.8 * monster.stats.reach; }

/// Slides the player's wish, and the velocity that it has, along the monsters in its way.
void slide_round_monsters(State& state, const settings::MonsterSettings& settings, Move& move);

}  // namespace wallslide::rules
