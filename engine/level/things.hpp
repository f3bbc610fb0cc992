#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "collision/aabb.hpp"

// What a level holds beside its walls: monsters, doors and pickups.
namespace wallslide::level {

enum class MonsterKind : std::uint8_t { charger, thrower };
inline constexpr std::array<std::string_view, 2> kMonsterKindNames{"charger", "thrower"};

enum class KeyKind : std::uint8_t { red, green, blue };
inline constexpr std::array kKeyKinds{KeyKind::red, KeyKind::green, KeyKind::blue};
inline constexpr std::array<std::string_view, 3> kKeyKindNames{"red", "green", "blue"};

[[nodiscard]] inline std::string_view name_of(MonsterKind kind) {
  return kMonsterKindNames[static_cast<std::size_t>(kind)];
}
[[nodiscard]] inline std::string_view name_of(KeyKind key) { return kKeyKindNames[static_cast<std::size_t>(key)]; }

/// A set of keys.
struct KeyRing {
  std::uint8_t bits = 0;

  [[nodiscard]] bool has(KeyKind key) const { return (bits >> static_cast<int>(key) & 1) != 0; }
  void add(KeyKind key) { bits = static_cast<std::uint8_t>(bits | 1 << static_cast<int>(key)); }

  friend bool operator==(const KeyRing&, const KeyRing&) = default;
};

struct MonsterSpawn {
  Vec3 position{0.0};
  MonsterKind kind = MonsterKind::charger;

  friend bool operator==(const MonsterSpawn&, const MonsterSpawn&) = default;
};

struct Door {
  Aabb box;                         // When it is closed.
  std::optional<KeyKind> key = {};  // Nothing if it opens for anyone.

  friend bool operator==(const Door&, const Door&) = default;
};

struct Pickup {
  Vec3 position{0.0};               // On the floor.
  std::optional<KeyKind> key = {};  // Nothing for health.

  friend bool operator==(const Pickup&, const Pickup&) = default;
};

/// A door slides along the longer of X (0) and Z (2), toward its `min`.
[[nodiscard]] inline int slide_axis(const Door& door) {
  return door.box.max.x - door.box.min.x >= door.box.max.z - door.box.min.z ? 0 : 2;
}

/// The part of a door that is still in the doorway, at an openness from 0 to 1. The rest has slid into the wall.
[[nodiscard]] inline Aabb door_box(const Door& door, double openness) {
  const int axis = slide_axis(door);
  Aabb box = door.box;
  box.max[axis] = std::max(box.max[axis] - (box.max[axis] - box.min[axis]) * openness, box.min[axis]);
  return box;
}

}  // namespace wallslide::level
