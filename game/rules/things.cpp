#include "rules/things.hpp"

#include <algorithm>

#include "core/angles.hpp"

namespace wallslide::rules {
namespace {

using level::Entity;
using level::Presence;
using level::PropertySpec;
using level::PropertyType;
using level::Shape;

PropertySpec number(std::string name, double min, double max) {
  return {std::move(name), PropertyType::number, Presence::optional, min, max};
}

PropertySpec choice(std::string name, std::vector<std::string> choices, Presence presence = Presence::optional) {
  return {.name = std::move(name), .type = PropertyType::choice, .presence = presence, .choices = std::move(choices)};
}

std::vector<level::EntityClass> entity_classes(const Definitions& definitions) {
  std::vector<std::string> keys;
  for (const PickupDef& def : definitions.pickups) {
    if (def.effect == Effect::key) keys.push_back(def.opens);
  }
  PropertySpec monster_kind = choice("kind", definitions.names_in("monsters"));
  monster_kind.fallback = "charger";
  return {
      {"monster",
       Shape::point,
       "monsters",
       {monster_kind, number("yaw", -36'000, 36'000), number("health", 0.01, 10'000), number("speed", 0, 100),
        number("damage", 0, 10'000)},
       kMaxMonsters},
      {"door", Shape::doorway, "doors", {choice("key", keys)}},
      {"key", Shape::point, "pickups", {choice("colour", keys, Presence::required)}},
      {"health", Shape::point, "pickups"},
      {"pickup", Shape::point, "pickups", {choice("kind", definitions.names_in("pickups"), Presence::required)}},
  };
}

std::size_t key_named(const Definitions& definitions, const std::string& name) {
  const auto opens = [&](const PickupDef& def) { return def.effect == Effect::key && def.opens == name; };
  return static_cast<std::size_t>(std::ranges::find_if(definitions.pickups, opens) - definitions.pickups.begin());
}

MonsterSpawn monster_of(const Entity& entity, const Definitions& definitions) {
  const std::size_t kind = index_of(definitions.monsters, *entity.find<std::string>("kind"));
  MonsterStats stats = definitions.monsters[kind].stats;
  stats.health = entity.find<double>("health").value_or(stats.health);
  stats.speed = entity.find<double>("speed").value_or(stats.speed);
  stats.damage = entity.find<double>("damage").value_or(stats.damage);
  return {entity.position(), kind, stats, core::wrapped_yaw(entity.find<double>("yaw").value_or(0))};
}

Door door_of(const Entity& entity, const Definitions& definitions) {
  const std::optional<std::string> key = entity.find<std::string>("key");
  return {entity.box, key ? definitions.pickups[key_named(definitions, *key)].flag : 0};
}

Pickup pickup_of(const Entity& entity, const Definitions& definitions) {
  const std::size_t kind = entity.kind == "key"
                               ? key_named(definitions, *entity.find<std::string>("colour"))
                               : index_of(definitions.pickups, entity.find<std::string>("kind").value_or("health"));
  return {entity.position(), kind, definitions.pickups[kind].flag};
}

}  // namespace

level::Schema game_schema(const Definitions& definitions) {
  const auto with = [](const char* kind, const char* property, const char* value) {
    return Entity{.kind = kind, .properties = {{property, std::string(value)}}};
  };
  return {.classes = entity_classes(definitions),
          .letters = {{'M', with("monster", "kind", "charger")},
                      {'T', with("monster", "kind", "thrower")},
                      {'D', {"door"}},
                      {'R', with("door", "key", "red")},
                      {'G', with("door", "key", "green")},
                      {'B', with("door", "key", "blue")},
                      {'H', {"health"}},
                      {'r', with("key", "colour", "red")},
                      {'g', with("key", "colour", "green")},
                      {'b', with("key", "colour", "blue")}},
          .letter_help = "M or T monster, D door, H health, r, g or b key, or R, G or B locked door"};
}

Things things_of(const Level& level, const Definitions& definitions) {
  Things things;
  for (const Entity& entity : level.entities) {
    if (entity.kind == "monster") things.monsters.push_back(monster_of(entity, definitions));
    if (entity.kind == "door") things.doors.push_back(door_of(entity, definitions));
  }
  // Kind by kind, since that is all the order that a level keeps when a recording stores it.
  for (const std::string_view kind : {"key", "health", "pickup"}) {
    for (const Entity& entity : level.entities) {
      if (entity.kind == kind) things.pickups.push_back(pickup_of(entity, definitions));
    }
  }
  return things;
}

Aabb door_box(const Door& door, double openness) {
  const int axis = slide_axis(door);
  Aabb box = door.box;
  box.max[axis] = std::max(box.max[axis] - (box.max[axis] - box.min[axis]) * openness, box.min[axis]);
  return box;
}

}  // namespace wallslide::rules
