#pragma once

#include <optional>
#include <vector>

#include "collision/mover.hpp"
#include "level/things.hpp"

namespace wallslide::rules {

enum class EventKind : std::uint8_t {
  footstep,
  wall_bump,  // Strength: metres a second that the wall took.
  landing,    // Strength: metres a second of the fall.
  fire,
  shot_impact,  // On a wall or a body. `monster` is set if a monster threw it.
  door_opening,
  door_closing,
  door_locked,  // Once for each approach. `key` is the one that it needs.
  pickup,       // `key`, or else health, with the health gained as strength.
  player_hurt,  // At the place that the blow came from. Strength: the health lost.
  monster_alert,
  monster_footstep,
  monster_wind_up,
  monster_throw,
  monster_hurt,
  monster_death,
  exit,
};

/// Something to be heard or shown.
struct Event {
  EventKind kind = EventKind::footstep;
  Vec3 position{0.0};
  double strength = 1;
  std::optional<level::KeyKind> key = {};
  std::optional<level::MonsterKind> monster = {};  // For all that a monster does or suffers.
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
