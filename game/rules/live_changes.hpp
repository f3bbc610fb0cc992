#pragma once

#include "rules/state.hpp"
#include "rules/world.hpp"

// Keeping a run going when its settings or its level change under it.
namespace wallslide::rules {

void fit_to_settings(State& state, World& world, const SimSettings& before, const SimSettings& now);

/// Moves a state into a new version of its level. The player keeps the place, or takes the nearest free one. Monsters
/// and pickups stay as they are unless their lists were edited, doors close, and lifts go back to rest.
void carry_over(State& state, const World& before, const World& world, const SimSettings& settings);

}  // namespace wallslide::rules
