// What a body sets off by getting somewhere: the exit, pickups, switches, messages, floors that hurt and teleporters.
// Each is tested against the whole of a move's path, so none is missed at any speed.
#pragma once

#include "rules/state.hpp"
#include "rules/world.hpp"

namespace wallslide::rules {

/// Metres from a thing within which it is reached: enough that nobody walks past it in a 2 m corridor.
inline constexpr double kReach = 0.75;

/// Where a body stands to be at a point. Nothing if that is buried in a wall, or hangs out of reach.
[[nodiscard]] std::optional<Vec3> place_at(const BoxWorld& boxes, const nav::BodyShape& shape, const Vec3& point);

/// Whether a body can put its hand on a thing, as on a table, without going to stand where that is.
[[nodiscard]] bool is_at_hand(const BoxWorld& boxes, const Vec3& feet, double height, const Vec3& thing);

/// Where a teleporter puts a body. Nothing if there is no room, or a door or a lift might be in the way.
[[nodiscard]] std::optional<Vec3> arrival_of(const World& world, const Teleporter& teleporter,
                                             const nav::BodyShape& shape);

/// Sends on a body whose move has taken it onto a pad. One that arrives on a pad must leave it before it works.
void use_teleporters(const World& world, Body& body, const MoveResult& move, TickReport& report);

/// All that the player's move has set off.
void fire_triggers(State& state, const World& world, const SimSettings& settings, const MoveResult& move,
                   TickReport& report);

}  // namespace wallslide::rules
