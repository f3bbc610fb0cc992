#pragma once

#include <vector>

#include "level/level.hpp"
#include "rules/definitions.hpp"

// What a level's entities mean in this game.
namespace wallslide::rules {

inline constexpr std::size_t kMaxMonsters = 10'000;

/// A set of keys, by PickupDef::flag.
using KeyRing = std::uint32_t;

struct MonsterSpawn {
  Vec3 position{0.0};
  std::size_t kind = 0;  // In Definitions::monsters.
  MonsterStats stats = {};
  double yaw = 0;

  friend bool operator==(const MonsterSpawn&, const MonsterSpawn&) = default;
};

struct Door {
  Aabb box;           // When it is closed.
  KeyRing needs = 0;  // With none, it opens for anyone.

  friend bool operator==(const Door&, const Door&) = default;
};

struct Pickup {
  Vec3 position{0.0};    // On the floor.
  std::size_t kind = 0;  // In Definitions::pickups.
  KeyRing gives = 0;

  friend bool operator==(const Pickup&, const Pickup&) = default;
};

struct Things {
  std::vector<MonsterSpawn> monsters;
  std::vector<Door> doors;
  std::vector<Pickup> pickups;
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

}  // namespace wallslide::rules
