#pragma once

#include "rules/input.hpp"
#include "rules/monsters.hpp"

namespace wallslide::rules {

/// Tick 0.
[[nodiscard]] State initial_state(const World& world, const SimSettings& settings);

/// One tick. The same inputs give the same result: it reads no clock and no file. Once the outcome is decided, it
/// changes nothing.
TickReport step(State& state, const World& world, Caches& caches, const SimSettings& settings, const Input& input);

}  // namespace wallslide::rules
