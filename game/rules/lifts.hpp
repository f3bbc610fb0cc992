// The ways up other than stairs. A lift goes to and fro between the two ends of its travel, and waits at each. A ladder
// is a solid box that a body climbs by walking into it.
#pragma once

#include <span>

#include "rules/state.hpp"
#include "rules/world.hpp"

namespace wallslide::rules {

/// The id of a lift in State::boxes.
[[nodiscard]] inline BoxId lift_id(const World& world, std::size_t lift) {
  return static_cast<BoxId>(world.level.boxes.size() + world.things.doors.size() + lift);
}

/// Adds the lifts, at rest, and the ladders to the state's boxes. Call it after reset_doors().
void reset_lifts(State& state, const World& world);

/// One tick of every lift, before the bodies move: so they are carried in the same tick.
void move_lifts(State& state, const World& world, double seconds, TickReport& report);

/// The lift that a body stands on, or is stepping onto or off.
[[nodiscard]] std::optional<std::size_t> lift_under(const World& world, std::span<const LiftState> lifts,
                                                    const Body& body, double step_height);

/// Changes a move that is about to be made, so that a body climbs a ladder that it walks into and slides gently down
/// one that it falls along. Returns whether it climbs.
bool use_ladder(const BoxWorld& ladders, Body& body, Move& move, MoverSettings& settings);

}  // namespace wallslide::rules
