#pragma once

#include "collision/mover.hpp"
#include "core/rng.hpp"
#include "rules/input.hpp"

namespace wallslide::lab {

/// A player that looks for trouble: it hugs walls, rams corners, sprints and jumps.
struct Bot {
  core::Rng rng;
  rules::Input input = {};
  int ticks_left = 0;  // Until it next changes its mind.
};

/// The bot's input for this tick. The same seed in the same world gives the same commands.
const rules::Input& next_command(Bot& bot, const BoxWorld& world, const Body& body, int tick_rate);

}  // namespace wallslide::lab
