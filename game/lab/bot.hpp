#pragma once

#include "collision/mover.hpp"
#include "core/rng.hpp"
#include "rules/input.hpp"

namespace wallslide::lab {

/// A player that looks for trouble: it hugs walls, rams corners, sprints and jumps. It does so with a steady hand, or
/// as people do, tapping a key or with a wobbling mouse.
struct Bot {
  enum class Hand { steady, tapping_forward, tapping_sideways, wobbling };

  core::Rng rng;
  rules::Input input = {};
  int ticks_left = 0;  // Until it next changes its mind,
  int tap_ticks = 0;   // and until its hand next moves.
  Hand hand = Hand::steady;
  double aim = 0;  // The yaw that it means to keep.
};

/// The bot's input for this tick. The same seed in the same world gives the same commands.
const rules::Input& next_command(Bot& bot, const BoxWorld& world, const Body& body, int tick_rate);

}  // namespace wallslide::lab
