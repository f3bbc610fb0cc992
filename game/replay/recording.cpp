#include "replay/recording.hpp"

#include "rules/hasher.hpp"

namespace wallslide::replay {

Footprint footprint_of(const rules::State& state) {
  return {state.player.body.position, static_cast<std::uint32_t>(rules::hash_of(state))};
}

std::uint64_t fingerprint_of(const Level& level) {
  rules::Hasher hasher;
  const auto add_key = [&](std::optional<level::KeyKind> key) { hasher.add(key ? static_cast<double>(*key) : -1); };
  hasher.add(level.bounds.min, level.bounds.max);
  for (const Aabb& box : level.boxes) hasher.add(box.min, box.max);
  if (level.start) hasher.add(*level.start);
  if (level.start_yaw) hasher.add(*level.start_yaw);
  if (level.exit) hasher.add(*level.exit);
  for (const level::MonsterSpawn& monster : level.monsters) {
    hasher.add(monster.position);
    hasher.add(static_cast<double>(monster.kind));
  }
  for (const level::Door& door : level.doors) {
    hasher.add(door.box.min, door.box.max);
    add_key(door.key);
  }
  for (const level::Pickup& pickup : level.pickups) {
    hasher.add(pickup.position);
    add_key(pickup.key);
  }
  return hasher.hash;
}

}  // namespace wallslide::replay
