#pragma once

#include "collision/mover.hpp"
#include "core/rng.hpp"
#include "sim/command.hpp"

namespace wallslide {

/// A player that looks for trouble: it hugs walls, rams corners, sprints and jumps.
struct Bot {
  Rng rng;
  Command command = {};
  int ticks_left = 0;  // Until it next changes its mind.
};

/// The bot's command for this tick. The same seed in the same world gives the same commands.
const Command& next_command(Bot& bot, const BoxWorld& world, const Body& body, int tick_rate);

}  // namespace wallslide
