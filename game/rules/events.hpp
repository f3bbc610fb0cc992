#pragma once

#include <optional>
#include <vector>

#include "collision/mover.hpp"
#include "rules/things.hpp"

namespace wallslide::rules {

enum class EventKind : std::uint8_t {
  footstep,
  wall_bump,  // Strength: metres a second that the wall took.
  landing,    // Strength: metres a second of the fall.
  fire,
  shot_impact,   // Of the player's shot, on a wall or a body.
  throw_impact,  // Of a monster's.
  door_opening,
  door_closing,
  door_locked,  // Once for each approach. The subject is the key that it needs.
  pickup,       // Strength: the health gained.
  player_hurt,  // At the place that the blow came from. Strength: the health lost.
  monster_alert,
  monster_footstep,
  monster_wind_up,
  monster_throw,
  monster_hurt,
  monster_death,
  shot_blocked,  // By a monster's shield.
  monster_slam,
  blast,
  weapon_change,
  exit_guarded,  // Once for each approach. The subject is the kind of the guard.
  exit,
  // The subject of each of these is the index of the thing, in Things.
  door_waiting,  // Once for each approach to a door that waits for a switch.
  secret_found,
  switch_thrown,
  lift_start,
  lift_stop,
  teleport,  // Twice: where the body left, and where it arrived.
  message,
};

/// Something to be heard or shown.
struct Event {
  EventKind kind = EventKind::footstep;
  Vec3 position{0.0};
  double strength = 1;
  std::size_t subject = 0;  // The kind of monster, weapon or pickup that it is about, in Definitions.
};

/// What happened in one tick.
struct TickReport {
  double damage = 0;               // Health that the player lost.
  double bump_speed = 0;           // Metres a second at which the player hit a wall.
  bool escaped = false;            // The player was inside a wall, and left it.
  FixedList<Contact, 8> contacts;  // The player's.
  std::vector<Event> events;
};

}  // namespace wallslide::rules
