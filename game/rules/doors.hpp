#pragma once

#include "rules/state.hpp"
#include "rules/world.hpp"

namespace wallslide::rules {

/// Metres from a doorway within which a body holds the door open, whatever lies between them.
inline constexpr double kDoorstep = 0.3;

/// The id of a level's door in World::boxes.
[[nodiscard]] inline BoxId door_id(const Level& level, std::size_t door) {
  return static_cast<BoxId>(level.boxes.size() + door);
}

/// Closes every door, except any unlocked one that a body is in. `boxes` is the world's, or a copy of that.
void reset_doors(State& state, const World& world, BoxWorld& boxes);

/// One tick of every door, after the bodies have moved: so a door never closes on one.
void move_doors(State& state, const World& world, BoxWorld& boxes, double seconds, TickReport& report);

}  // namespace wallslide::rules
