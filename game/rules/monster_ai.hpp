#pragma once

#include "rules/state.hpp"
#include "rules/world.hpp"

namespace wallslide::rules {

/// Whether nothing lies between the eyes of two bodies.
[[nodiscard]] bool in_sight(const BoxWorld& boxes, const Body& a, const Body& b);

/// Sets a monster hunting a player who is at `place`.
void rouse(Monster& monster, const Vec3& place);

/// Updates one monster's ai_state, and returns the point that it wants to walk straight to, if any.
std::optional<nav::Vec2> think(State& state, std::size_t index, World& world, const SimSettings& settings);

}  // namespace wallslide::rules
