#pragma once

#include "sim/state.hpp"
#include "sim/world.hpp"

namespace wallslide {

/// Whether nothing lies between the eyes of two bodies.
[[nodiscard]] bool in_sight(const BoxWorld& boxes, const Body& a, const Body& b);

/// Updates one monster's mood, and returns the point that it wants to walk straight to, if any.
std::optional<Vec2> think(State& state, std::size_t index, World& world, const SimSettings& settings);

}  // namespace wallslide
