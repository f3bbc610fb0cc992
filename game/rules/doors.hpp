#pragma once

#include "rules/state.hpp"
#include "rules/world.hpp"

namespace wallslide::rules {

/// Metres from a doorway within which a body holds the door open, whatever lies between them.
inline constexpr double kDoorstep = 0.3;

/// The id of a level's door in State::boxes.
[[nodiscard]] inline BoxId door_id(const Level& level, std::size_t door) {
  return static_cast<BoxId>(level.boxes.size() + door);
}

/// Makes the state's boxes the walls and the doors. Those are closed, except any unlocked one that a body is in.
void reset_doors(State& state, const World& world);

/// One tick of every door, after the bodies have moved: so a door never closes on one.
void move_doors(State& state, const World& world, const SimSettings& settings, TickReport& report);

}  // namespace wallslide::rules
