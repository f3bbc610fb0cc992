#include "rules/things.hpp"

#include <algorithm>
#include <glm/common.hpp>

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

PropertySpec required(std::string name, PropertyType type) { return {std::move(name), type, Presence::required}; }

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
      {"door",
       Shape::doorway,
       "doors",
       {choice("key", keys), {"name"}, {"secret", PropertyType::flag}},
       kMaxDoors,
       "secret"},
      {"key", Shape::point, "pickups", {choice("colour", keys, Presence::required)}},
      {"health", Shape::point, "pickups"},
      {"pickup", Shape::point, "pickups", {choice("kind", definitions.names_in("pickups"), Presence::required)}},
      {"lift",
       Shape::slab,
       "lifts",
       {required("travel", PropertyType::vector), {"name"}, number("speed", 0.1, 20), number("wait", 0.5, 60)},
       kMaxMachines},
      {"switch", Shape::point, "switches", {required("target", PropertyType::text)}, kMaxSwitches},
      {"teleporter", Shape::point, "teleporters", {required("to", PropertyType::place)}, kMaxMachines},
      {"ladder", Shape::panel, "ladders", {}, kMaxMachines},
      {"sign", Shape::point, "signs", {required("text", PropertyType::text)}, kMaxMachines},
      {"message", Shape::volume, "messages", {required("text", PropertyType::text)}, kMaxMachines},
      {"hazard", Shape::slab, "hazards", {number("damage", 0.01, 10'000)}},
  };
}

Entity with(const char* kind, const char* property, const char* value) {
  return Entity{.kind = kind, .properties = {{property, std::string(value)}}};
}

/// Other editors' words, and Quake's class names, for the things of this game.
std::map<std::string, Entity, std::less<>> aliases() {
  const std::pair<Entity, std::vector<std::string>> rows[] = {
      {{"door"}, {"gate"}},
      {{"switch"}, {"button", "lever"}},
      {{"lift"}, {"elevator"}},
      {{"teleporter"}, {"teleport", "portal", "warp"}},
      {{"hazard"}, {"lava", "spike", "trap", "trigger_hurt"}},
      {{"health"}, {"medkit", "potion", "heart"}},
      {with("monster", "kind", "barrel"), {"misc_explobox", "misc_explobox2"}},
      {with("pickup", "kind", "scattergun"), {"weapon_supershotgun", "shotgun"}},
      {with("key", "colour", "blue"), {"item_key1"}},
      {with("key", "colour", "red"), {"item_key2"}},
      {with("monster", "kind", "thrower"),
       {"monster_army", "monster_enforcer", "monster_ogre", "monster_wizard", "monster_zombie", "monster_shalrath",
        "monster_soldier"}}};
  std::map<std::string, Entity, std::less<>> all;
  for (const auto& [entity, names] : rows) {
    for (const std::string& name : names) all.emplace(name, entity);
  }
  return all;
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

/// The flag of the switches that name a door or a lift, or none.
nav::Flags flag_for(const std::vector<Switch>& switches, const std::optional<std::string>& name) {
  const auto found = std::ranges::find(switches, name, &Switch::target);
  return found == switches.end() ? 0 : found->gives;
}

std::vector<Switch> switches_of(const Level& level) {
  std::vector<Switch> switches;
  for (const Entity& entity : level.entities) {
    if (entity.kind != "switch") continue;
    const std::optional<std::string> target = entity.find<std::string>("target");
    const nav::Flags shared = flag_for(switches, target);
    switches.push_back({entity.position(), *target, shared != 0 ? shared : nav::Flags{1} << (63 - switches.size())});
  }
  return switches;
}

Lift lift_of(const Entity& entity, const std::vector<Switch>& switches) {
  return {entity.box, *entity.find<Vec3>("travel"), entity.find<double>("speed").value_or(Lift().speed),
          entity.find<double>("wait").value_or(Lift().wait), flag_for(switches, entity.find<std::string>("name"))};
}

Door door_of(const Entity& entity, const Definitions& definitions, const std::vector<Switch>& switches) {
  const std::optional<std::string> key = entity.find<std::string>("key");
  return {entity.box, key ? definitions.pickups[key_named(definitions, *key)].flag : 0,
          flag_for(switches, entity.find<std::string>("name")),
          entity.find<bool>("secret") == true ? DoorKind::secret : DoorKind::plain};
}

Pickup pickup_of(const Entity& entity, const Definitions& definitions) {
  const std::size_t kind = entity.kind == "key"
                               ? key_named(definitions, *entity.find<std::string>("colour"))
                               : index_of(definitions.pickups, entity.find<std::string>("kind").value_or("health"));
  return {entity.position(), kind, definitions.pickups[kind].flag};
}

}  // namespace

level::Schema game_schema(const Definitions& definitions) {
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
          .materials = {"wall", "other_wall", "floor", "ceiling", "crate", "metal", "glass", "bars", "trim", "glow",
                        "lava", "lift"},
          .letter_help = "M or T monster, D door, H health, r, g or b key, or R, G or B locked door",
          .aliases = aliases(),
          .open_air_theme = "garden"};
}

Things things_of(const Level& level, const Definitions& definitions) {
  Things things{.switches = switches_of(level)};
  for (const Entity& entity : level.entities) {
    if (entity.kind == "monster") things.monsters.push_back(monster_of(entity, definitions));
    if (entity.kind == "door") things.doors.push_back(door_of(entity, definitions, things.switches));
    if (entity.kind == "lift") things.lifts.push_back(lift_of(entity, things.switches));
    if (entity.kind == "teleporter") things.teleporters.push_back({entity.position(), *entity.find<Vec3>("to")});
    if (entity.kind == "ladder") things.ladders.push_back(entity.box);
    if (entity.kind == "sign") things.signs.push_back({entity.position(), *entity.find<std::string>("text")});
    if (entity.kind == "message") things.messages.push_back({entity.box, *entity.find<std::string>("text")});
    if (entity.kind == "hazard")
      things.hazards.push_back({entity.box, entity.find<double>("damage").value_or(Hazard().damage)});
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

Aabb harmful_box(const Hazard& hazard) {
  const Vec3 inset = glm::min((hazard.box.max - hazard.box.min) * 0.25, 0.2) * Vec3(1, 0, 1);
  return {hazard.box.min + inset, hazard.box.max - inset + Vec3(0, 0.02, 0)};
}

}  // namespace wallslide::rules
