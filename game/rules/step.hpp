#pragma once

#include "rules/input.hpp"
#include "rules/state.hpp"
#include "rules/world.hpp"

namespace wallslide::rules {

/// Tick 0. It also has the world forget any earlier run.
[[nodiscard]] State initial_state(World& world, const SimSettings& settings);

/// One tick. The same inputs give the same result: it reads no clock and no file. Once the outcome is decided, it
/// changes nothing.
TickReport step(State& state, World& world, const SimSettings& settings, const Input& input);

}  // namespace wallslide::rules
