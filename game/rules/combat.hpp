// Blows, shots, blasts and wounds.
#pragma once

#include "rules/state.hpp"
#include "settings/settings.hpp"

namespace wallslide::rules {

[[nodiscard]] inline Aabb shot_box(const Vec3& position) { return grown({position, position}, Vec3(kShotSize / 2)); }

/// The share of `move` after which a box meets `target`; infinite if it does not. This is the slab test.
[[nodiscard]] double share_until(const Aabb& box, const Vec3& move, const Aabb& target);

/// Whether nothing lies between the eyes of two bodies.
[[nodiscard]] bool in_sight(const BoxWorld& boxes, const Body& a, const Body& b);

/// Whether nothing lies between their eyes, or else between their nearest parts.
[[nodiscard]] bool can_touch(const BoxWorld& boxes, const Body& a, const Body& b);

/// Whether the player is within a thrower's range, with room for a shot all the way.
[[nodiscard]] bool can_hit(const BoxWorld& boxes, const Body& thrower, const Body& player, double range);

/// Adds an event at a monster's chest.
void emit(const Monster& monster, EventKind kind, TickReport& report);

/// Takes health from the player, for a blow that came from `source`. With none left, the game ends.
void hurt_player(State& state, double damage, const Vec3& source, TickReport& report);

/// One tick of a monster's attack: it winds up, strikes or throws, and recovers.
void attack(State& state, Monster& monster, const SimSettings& settings, TickReport& report);

/// A dead monster's blast. It fades with distance, and walls stop it.
void explode(State& state, const Monster& source, const SimSettings& settings, TickReport& report);

/// One tick of every shot. It ends at the first wall, door or foe that its box meets, however fast it flies.
void move_shots(State& state, const SimSettings& settings, TickReport& report);

}  // namespace wallslide::rules
