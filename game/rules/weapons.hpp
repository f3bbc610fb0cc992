// What the player carries and fires. A weapon that needs ammunition gives way to the next when it runs dry.
#pragma once

#include "rules/input.hpp"
#include "rules/state.hpp"

namespace wallslide::rules {

/// The first weapon, and nothing else.
void reset_arsenal(Player& player, const Definitions& definitions);

/// Takes a weapon or its ammunition. Returns the rounds gained, or nothing if the player has no use for it.
[[nodiscard]] std::optional<int> take_arms(Player& player, const Definitions& definitions, const PickupDef& pickup);

/// One tick of the weapon: it is changed, or if it is ready and asked to, a volley leaves the eye along the view.
void use_weapon(State& state, const Definitions& definitions, const Input& input, double seconds, TickReport& report);

}  // namespace wallslide::rules
