#pragma once

#include "rules/state.hpp"
#include "settings/settings.hpp"

namespace wallslide::rules {

[[nodiscard]] inline Aabb shot_box(const Vec3& position) { return grown({position, position}, Vec3(kShotSize / 2)); }

/// One tick of the weapon. If it is ready and `wants_to_fire`, a shot leaves the eye along the view.
void use_weapon(State& state, const WeaponDef& weapon, bool wants_to_fire, double seconds, TickReport& report);

/// One tick of every shot. It ends at the first wall, door or foe that its box meets, however fast it flies.
void move_shots(State& state, const BoxWorld& boxes, const SimSettings& settings, TickReport& report);

}  // namespace wallslide::rules
