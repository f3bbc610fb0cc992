#pragma once

#include "sim/command.hpp"
#include "sim/state.hpp"
#include "sim/world.hpp"

namespace wallslide {

/// Tick 0. It also has the world forget any earlier run.
[[nodiscard]] State initial_state(World& world, const SimSettings& settings);

/// One tick. The same inputs give the same result: it reads no clock and no file. Once the outcome is decided, it
/// changes nothing.
Events step(State& state, World& world, const SimSettings& settings, const Command& command);

}  // namespace wallslide
