#include "replay/recording.hpp"

#include <bit>

#include "rules/hasher.hpp"

namespace wallslide::replay {

Footprint footprint_of(const rules::State& state) {
  return {state.player.body.position, static_cast<std::uint32_t>(rules::hash_of(state))};
}

namespace {

/// Kinds and properties that format 1 had count only through the world's things, so that its fingerprints still hold.
std::uint64_t hash_of_additions(const level::Entity& entity) {
  constexpr std::string_view kFirstWords = " monster charger thrower door key health red green blue ";
  rules::Hasher hasher;
  const auto add_text = [&](const std::string& text) {
    if (kFirstWords.find(" " + text + " ") != std::string_view::npos) return;
    for (const char letter : text) hasher.add_bits(static_cast<unsigned char>(letter));
  };
  add_text(entity.kind);
  for (const auto& [name, value] : entity.properties) {
    if (const auto* text = std::get_if<std::string>(&value)) add_text(*text);
    if (const auto* number = std::get_if<double>(&value)) hasher.add(*number);
    if (const auto* vector = std::get_if<Vec3>(&value)) hasher.add(*vector);
    if (const auto* flag = std::get_if<bool>(&value)) hasher.add_bits(*flag ? 1 : 2);
  }
  if (hasher.hash != 0) hasher.add(entity.box.min, entity.box.max);
  return hasher.hash;
}

}  // namespace

std::uint64_t fingerprint_of(const rules::World& world) {
  const Level& level = world.level;
  rules::Hasher hasher;
  const auto add_key = [&](rules::KeyRing key) { hasher.add(key != 0 ? std::countr_zero(key) : -1); };
  hasher.add(level.bounds.min, level.bounds.max);
  for (const Aabb& box : level.boxes) hasher.add(box.min, box.max);
  if (level.start) hasher.add(*level.start);
  if (level.start_yaw) hasher.add(*level.start_yaw);
  if (level.exit) hasher.add(*level.exit);
  for (const rules::MonsterSpawn& monster : world.things.monsters) {
    hasher.add(monster.position);
    hasher.add(static_cast<double>(monster.stats.tactic));
  }
  for (const rules::Door& door : world.things.doors) {
    hasher.add(door.box.min, door.box.max);
    add_key(door.needs);
  }
  for (const rules::Pickup& pickup : world.things.pickups) {
    hasher.add(pickup.position);
    add_key(pickup.gives);
  }
  for (const level::Entity& entity : level.entities) hasher.hash += hash_of_additions(entity);  // In any order.
  return hasher.hash;
}

}  // namespace wallslide::replay
