#pragma once

#include "sim/command.hpp"
#include "sim/state.hpp"
#include "sim/world.hpp"

namespace wallslide {

/// A monster's box. It is the default player's, so monsters go wherever that player can.
inline constexpr double kMonsterWidth = 0.6;
inline constexpr double kMonsterHeight = 1.8;

[[nodiscard]] State initial_state(const World& world, const SimSettings& settings);

/// One tick. The same inputs give the same result: it reads no clock and no file. Once the outcome is decided, it
/// changes nothing.
Events step(State& state, const World& world, const SimSettings& settings, const Command& command);

}  // namespace wallslide
