#pragma once

#include <vector>

#include "level/level.hpp"
#include "nav/navmesh.hpp"
#include "rules/definitions.hpp"

// What a level's entities mean in this game.
namespace wallslide::rules {

inline constexpr std::size_t kMaxMonsters = 10'000;
inline constexpr std::size_t kMaxDoors = 10'000;
inline constexpr std::size_t kMaxSwitches = 48;     // Each may need a flag of its own.
inline constexpr std::size_t kMaxMachines = 1'000;  // Lifts, and likewise teleporters, ladders, signs and messages.

/// A set of keys, by PickupDef::flag.
using KeyRing = std::uint32_t;

struct MonsterSpawn {
  Vec3 position{0.0};
  std::size_t kind = 0;  // In Definitions::monsters.
  MonsterStats stats = {};
  double yaw = 0;

  friend bool operator==(const MonsterSpawn&, const MonsterSpawn&) = default;
};

enum class DoorKind {
  plain,
  secret,  // It looks like wall, and opens only when it is pushed.
};

struct Door {
  Aabb box;               // When it is closed.
  KeyRing needs = 0;      // With none, it opens for anyone.
  nav::Flags awaits = 0;  // The switch that opens it, if any.
  DoorKind kind = DoorKind::plain;

  [[nodiscard]] nav::Flags flags() const { return needs | awaits; }
  friend bool operator==(const Door&, const Door&) = default;
};

struct Pickup {
  Vec3 position{0.0};    // On the floor.
  std::size_t kind = 0;  // In Definitions::pickups.
  KeyRing gives = 0;

  friend bool operator==(const Pickup&, const Pickup&) = default;
};

struct Lift {
  Aabb box;  // At rest.
  Vec3 travel{0.0};
  double speed = 2;       // Metres a second.
  double wait = 2;        // Seconds at each end.
  nav::Flags awaits = 0;  // The switch that starts it, if any.
};

struct Switch {
  Vec3 position{0.0};
  std::string target;    // The name of the doors and lifts that wait for it.
  nav::Flags gives = 0;  // The same for all switches with one target.

  friend bool operator==(const Switch&, const Switch&) = default;
};

struct Teleporter {
  Vec3 position{0.0};  // On the floor.
  Vec3 to{0.0};
};

struct Sign {
  Vec3 position{0.0};
  std::string text;
};

/// It is shown whenever the player enters the box.
struct Message {
  Aabb box;
  std::string text;
};

/// A floor, or any space, that hurts the player. It is not solid.
struct Hazard {
  Aabb box;
  double damage = 20;  // Each second.
};

struct Things {
  std::vector<MonsterSpawn> monsters;
  std::vector<Door> doors;
  std::vector<Pickup> pickups;
  std::vector<Lift> lifts;
  std::vector<Switch> switches;
  std::vector<Teleporter> teleporters;
  std::vector<Aabb> ladders;
  std::vector<Sign> signs;
  std::vector<Message> messages;
  std::vector<Hazard> hazards;
};

/// The entities that a level may hold, and the letters for them.
[[nodiscard]] level::Schema game_schema(const Definitions& definitions);

/// The level must have been read with game_schema().
[[nodiscard]] Things things_of(const Level& level, const Definitions& definitions);

/// A door slides along the longer of X (0) and Z (2), toward its `min`.
[[nodiscard]] inline int slide_axis(const Door& door) {
  return door.box.max.x - door.box.min.x >= door.box.max.z - door.box.min.z ? 0 : 2;
}

/// The part of a door that is still in the doorway, at an openness from 0 to 1. The rest has slid into the wall.
[[nodiscard]] Aabb door_box(const Door& door, double openness);

/// At a progress from 0, at rest, to 1.
[[nodiscard]] inline Aabb lift_box(const Lift& lift, double progress) {
  return moved(lift.box, lift.travel * progress);
}

/// The smallest box that holds a lift wherever it is.
[[nodiscard]] inline Aabb shaft_of(const Lift& lift) { return merged(lift.box, lift_box(lift, 1)); }

/// The space that a body enters to be sent on.
[[nodiscard]] inline Aabb pad_box(const Teleporter& teleporter) { return box_at(teleporter.position, 0.6, 0.5); }

/// The space in which a body is hurt. It takes in one that stands on the box, and spares one that only toes its edge.
[[nodiscard]] Aabb harmful_box(const Hazard& hazard);

}  // namespace wallslide::rules
