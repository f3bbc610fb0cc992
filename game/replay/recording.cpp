#include "replay/recording.hpp"

#include "sim/hasher.hpp"

namespace wallslide {

Footprint footprint_of(const State& state) {
  return {state.player.body.position, static_cast<std::uint32_t>(hash_of(state))};
}

std::uint64_t fingerprint_of(const Level& level) {
  Hasher hasher;
  const auto add_key = [&](std::optional<KeyKind> key) { hasher.add(key ? static_cast<double>(*key) : -1); };
  hasher.add(level.bounds.min, level.bounds.max);
  for (const Aabb& box : level.boxes) hasher.add(box.min, box.max);
  if (level.start) hasher.add(*level.start);
  if (level.start_yaw) hasher.add(*level.start_yaw);
  if (level.exit) hasher.add(*level.exit);
  for (const MonsterSpawn& monster : level.monsters) {
    hasher.add(monster.position);
    hasher.add(static_cast<double>(monster.kind));
  }
  for (const Door& door : level.doors) {
    hasher.add(door.box.min, door.box.max);
    add_key(door.key);
  }
  for (const Pickup& pickup : level.pickups) {
    hasher.add(pickup.position);
    add_key(pickup.key);
  }
  return hasher.hash;
}

}  // namespace wallslide
