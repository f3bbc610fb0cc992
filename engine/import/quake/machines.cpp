#include "import/quake/machines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <set>

#include "collision/box_world.hpp"
#include "core/angles.hpp"
#include "import/reading.hpp"
#include "level/limits.hpp"
#include "level/marks.hpp"

namespace wallslide::importer {
namespace {

// Spawnflags of a door.
constexpr int kStartsOpen = 1;
constexpr int kNeedsGoldKey = 8;
constexpr int kNeedsSilverKey = 16;

constexpr double kLip = 8;          // Map units of a door or a lift that stay in sight.
constexpr double kBodyWidth = 0.7;  // Metres.
constexpr double kUsualLight = 300;

constexpr std::string_view kActivators = " func_button trigger_once trigger_multiple ";
/// These only serve others, or the editor.
constexpr std::string_view kHelpers =
    " worldspawn func_group info_null info_notnull path_corner trigger_relay trigger_counter "
    "info_intermission info_player_coop info_player_deathmatch info_player_start info_player_start2 ";

bool is_door(const PlacedEntity& placed) {
  return placed.has_brushes && (placed.kind.starts_with("func_door") || placed.kind == "door");
}
bool is_mover(const PlacedEntity& placed) {
  return is_door(placed) || is_listed(" func_plat func_train func_lift ", placed.kind);
}
bool is_exit(const PlacedEntity& placed) {
  return placed.kind.ends_with("changelevel") || placed.kind.ends_with("levelchange") ||
         role_of_any_word(placed.kind) == Role::exit;
}

double yaw_of(const MapEntity& entity) {
  const double angle = entity.number("angle", entity.triple("angles").y);
  return core::wrapped_yaw(90 - (angle == -1 || angle == -2 ? 0 : angle));
}

/// The way that a mover goes.
Vec3 direction_of(const MapEntity& entity) {
  const double angle = entity.number("angle");
  if (angle == -1 || angle == -2) return {0, angle == -1 ? 1 : -1, 0};
  const core::Heading heading = core::heading_of(yaw_of(entity));
  return {heading.x, 0, heading.z};
}

std::string triple_text(const Vec3& v) { return fmt::format("{},{},{}", v.x, v.y, v.z); }

class Translator {
 public:
  Translator(std::span<const PlacedEntity> all, double unit, const Schema& schema, Draft& draft)
      : all_(all), unit_(unit), schema_(schema), draft_(draft), floors_(draft.level.boxes) {
    for (const PlacedEntity& placed : all) {
      if (const std::string name = placed.entity->text("targetname"); !name.empty()) named_.emplace(name, &placed);
    }
  }

  void add_marks() {
    Level& level = draft_.level;
    for (const char* kind : {"info_player_start", "info_player_deathmatch", "info_player_coop"}) {
      const auto start = std::ranges::find(all_, kind, &PlacedEntity::kind);
      if (start == all_.end() || level.start) continue;
      level.start = on_floor(start->box);
      level.start_yaw = yaw_of(*start->entity);
      level.start_place = {start->entity->line};
    }
    if (const auto exit = std::ranges::find_if(all_, is_exit); exit != all_.end()) {
      level.exit = on_floor(exit->box);
      level.exit_place = {exit->entity->line};
    }
  }

  void add(const PlacedEntity& placed) {
    const std::string& kind = placed.kind;
    if (is_listed(kHelpers, kind) || is_exit(placed)) return;
    if (is_door(placed)) return add_door(placed);
    if (is_mover(placed)) return add_lift(placed);
    if (is_listed(kActivators, kind)) return add_activator(placed);
    if (kind == "light" || kind.starts_with("light_")) return add_light(placed);
    if (kind == "trigger_teleport") return add_teleporter(placed);
    if (placed.has_brushes && !is_loose(placed, schema_)) return;
    if (kind.ends_with("_destination") || kind.ends_with("_dest")) return;
    NamedObject& object = add_object(placed, kind);
    object.properties.assign(placed.entity->keys.begin(), placed.entity->keys.end());
    object.properties.emplace_back("yaw", fmt::format("{}", yaw_of(*placed.entity)));
    if (kind == "trigger_hurt") object.properties.emplace_back("damage", placed.entity->text("dmg"));
    if (!placed.has_brushes && !kind.ends_with("sign")) object.box.min = object.box.max = on_floor(placed.box);
  }

  std::vector<NamedObject> objects;
  std::map<std::string, std::size_t> unlike;  // What has no counterpart, by its description.

 private:
  NamedObject& add_object(const PlacedEntity& placed, const std::string& name) {
    return objects.emplace_back(
        NamedObject{{name}, placed.box, {{"name", placed.entity->text("targetname")}}, "", {placed.entity->line}});
  }

  [[nodiscard]] const PlacedEntity* target_of(const PlacedEntity& placed) const {
    const auto found = named_.find(placed.entity->text("target"));
    return found == named_.end() ? nullptr : found->second;
  }

  /// Things may hang in the air, from where Quake drops them.
  [[nodiscard]] Vec3 on_floor(const Aabb& box) const {
    const Vec3 point{centre(box).x, box.min.y, centre(box).z};
    std::vector<Aabb> column;
    floors_.for_each_near({{point.x, -kMaxCoordinate, point.z}, {point.x, kMaxCoordinate, point.z}},
                          [&](BoxId, const Aabb& one) { column.push_back(one); });
    Vec3 feet = standing_place(column, point).value_or(point);
    const Aabb body = box_at(feet, kBodyWidth, kBodyWidth);  // On a slope, it stands on the highest step under it.
    floors_.for_each_near(body, [&](BoxId, const Aabb& step) {
      if (overlaps(step, body) && step.max.y < body.max.y) feet.y = std::max(feet.y, step.max.y);
    });
    return feet;
  }

  void add_light(const PlacedEntity& placed) {
    const MapEntity& entity = *placed.entity;
    Vec3 colour = glm::max(entity.triple(entity.keys.contains("_color") ? "_color" : "color"), 0.0);
    const double brightest = std::max({colour.x, colour.y, colour.z});
    colour = brightest > 0 ? glm::round(255.0 * colour / brightest) / 255.0 : Vec3(230, 217, 190) / 255.0;
    const double range = entity.number("light", kUsualLight) * unit_;  // Its light falls off by one for each unit.
    if (range > 0) draft_.level.look.lights.push_back({placed.box.min, Srgb(colour), std::clamp(range, 0.1, 1000.0)});
  }

  void set_pace(const MapEntity& entity, double usual_speed, NamedObject& lift) const {
    lift.properties.emplace_back("speed",
                                 fmt::format("{}", std::clamp(entity.number("speed", usual_speed) * unit_, 0.1, 20.0)));
    if (entity.number("wait") > 0)
      lift.properties.emplace_back("wait", fmt::format("{}", std::clamp(entity.number("wait"), 0.5, 60.0)));
  }

  /// A flat door that rises or sinks is a lift. Doors that touch are the leaves of one.
  void add_door(const PlacedEntity& placed) {
    const MapEntity& entity = *placed.entity;
    const auto flags = static_cast<int>(entity.number("spawnflags"));
    const Vec3 size = placed.box.max - placed.box.min;
    const Vec3 way = direction_of(entity);
    const bool is_plain = placed.kind == "func_door";
    if (is_plain && way.y != 0 && std::min(size.x, size.z) >= std::min(size.y, 48 * unit_) &&
        std::min(size.x, size.z) >= 32 * unit_) {
      const Vec3 travel = way * (size.y - entity.number("lip", kLip) * unit_);
      NamedObject& lift = add_object(placed, "lift");
      if ((flags & kStartsOpen) != 0) lift.box = moved(lift.box, travel);
      lift.properties.emplace_back("travel", triple_text((flags & kStartsOpen) != 0 ? -travel : travel));
      return set_pace(entity, 100, lift);
    }
    if (is_plain && (flags & kStartsOpen) != 0) return void(++unlike["a door that starts open"]);
    const auto is_leaf = [&](std::size_t door) {
      const Vec3 whole = merged(objects[door].box, placed.box).max - merged(objects[door].box, placed.box).min;
      return meets(objects[door].box, placed.box) &&
             std::min(whole.x, whole.z) <= std::min(size.x, size.z) + kLip * unit_;
    };
    const auto recent = std::span(doors_).last(std::min<std::size_t>(doors_.size(), 200));
    const auto other = std::ranges::find_if(recent, is_leaf);
    const std::size_t index = other == recent.end() ? objects.size() : *other;
    if (index == objects.size()) doors_.push_back(index);
    NamedObject& door = index == objects.size() ? add_object(placed, "door") : objects[index];
    door.box = merged(door.box, placed.box);
    door.properties.insert(
        door.properties.end(),
        {{"name", entity.text("targetname")}, {"key", entity.text("key")}, {"secret", entity.text("secret")}});
    if (placed.kind == "func_door_secret") door.properties.emplace_back("secret", "1");
    const auto key = schema_.aliases.find((flags & kNeedsGoldKey) != 0 ? "item_key2" : "item_key1");
    if (is_plain && (flags & (kNeedsGoldKey | kNeedsSilverKey)) != 0 && key != schema_.aliases.end())
      door.properties.emplace_back("key", key->second.find<std::string>("colour").value_or(""));
  }

  /// A platform is drawn at the top and rests at the bottom. A train goes between its first stop and its farthest.
  void add_lift(const PlacedEntity& placed) {
    const MapEntity& entity = *placed.entity;
    NamedObject& lift = add_object(placed, "lift");
    Vec3 travel = y_up(entity.triple("travel")) * unit_;
    if (placed.kind == "func_plat") {
      travel.y = entity.number("height") > 0 ? entity.number("height") * unit_
                                             : lift.box.max.y - lift.box.min.y - kLip * unit_;
      lift.box = moved(lift.box, -travel);
    } else if (const PlacedEntity* first = placed.kind == "func_train" ? target_of(placed) : nullptr) {
      lift.box = moved(lift.box, first->box.min - Vec3(lift.box.min.x, lift.box.min.y, lift.box.max.z));
      const PlacedEntity* stop = first;
      for (int count = 0; stop != nullptr && count < 64; ++count, stop = target_of(*stop)) {
        if (glm::distance(stop->box.min, first->box.min) > glm::length(travel)) travel = stop->box.min - first->box.min;
      }
    }
    lift.properties.emplace_back("travel", triple_text(travel));
    set_pace(entity, placed.kind == "func_plat" ? 150 : 100, lift);
  }

  void add_teleporter(const PlacedEntity& placed) {
    const PlacedEntity* destination = target_of(placed);
    if (destination == nullptr || placed.entity->keys.contains("targetname"))
      return void(++unlike["a teleporter that is off or leads nowhere"]);
    NamedObject& pad = add_object(placed, "teleporter");
    pad.box.min = pad.box.max = on_floor(placed.box);
    pad.properties.emplace_back("to", triple_text(on_floor(destination->box)));
  }

  /// The names of the doors and lifts that an entity fires, through any relays and counters.
  [[nodiscard]] std::set<std::string> movers_fired_by(const PlacedEntity& placed) const {
    constexpr std::size_t kMostVisited = 256;
    std::set<std::string> movers;
    std::vector<std::string> names{placed.entity->text("target")};
    std::size_t visited = 0;
    for (std::size_t i = 0; i < names.size(); ++i) {
      for (auto [next, end] = named_.equal_range(names[i]); next != end && ++visited < kMostVisited; ++next) {
        const std::string onward = next->second->entity->text("target");
        if (is_mover(*next->second)) movers.insert(names[i]);
        if (!is_mover(*next->second) && std::ranges::count(names, onward) == 0) names.push_back(onward);
      }
    }
    return movers;
  }

  /// In front of a button, which is where there is no wall, or in the middle of a trigger.
  [[nodiscard]] Vec3 switch_place(const PlacedEntity& placed) const {
    const Vec3 reach = (placed.box.max - placed.box.min) / 2.0 + 0.4;
    for (const Vec3& way :
         {-direction_of(*placed.entity), Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)}) {
      const Vec3 point = centre(placed.box) + way * reach;
      bool is_free = placed.kind == "func_button";
      floors_.for_each_near({point, point},
                            [&](BoxId, const Aabb& box) { is_free = is_free && !meets(box, {point, point}); });
      if (is_free) return on_floor({point, point});
    }
    return on_floor(placed.box);
  }

  void add_activator(const PlacedEntity& placed) {
    const std::string message = placed.entity->text("message");
    if (placed.kind != "func_button" && !message.empty()) {
      std::string text = message;
      for (std::size_t at = 0; (at = text.find("\\n", at)) != std::string::npos;) text.replace(at, 2, " ");
      add_object(placed, "message").properties.emplace_back("text", text);
    }
    const std::set<std::string> movers = movers_fired_by(placed);
    if (movers.empty() && message.empty()) ++unlike[fmt::format("a {} that moves no door or lift", placed.kind)];
    const EntityClass* switches = schema_.find("switch");
    for (const std::string& mover : movers) {
      if (switches == nullptr || ++switches_ > switches->limit) return void(++unlike["a switch past the limit"]);
      NamedObject& lever = add_object(placed, "switch");
      lever.box.min = lever.box.max = switch_place(placed);
      lever.properties = {{"target", mover}};
    }
  }

  std::span<const PlacedEntity> all_;
  double unit_;
  const Schema& schema_;
  Draft& draft_;
  BoxWorld floors_;
  std::multimap<std::string, const PlacedEntity*> named_;
  std::vector<std::size_t> doors_;  // Among the objects.
  std::size_t switches_ = 0;
};

}  // namespace

bool is_loose(const PlacedEntity& placed, const Schema& schema) {
  if (is_mover(placed) || is_exit(placed) || placed.kind.starts_with("trigger_") ||
      placed.kind.ends_with("illusionary"))
    return true;
  return placed.kind != "func_button" && placed.kind != "worldspawn" && entity_named(placed.kind, schema).has_value();
}

Status add_machines(std::span<const PlacedEntity> all, std::vector<NamedObject> objects, double metres_a_unit,
                    const Schema& schema, Draft& draft) {
  Translator translator(all, metres_a_unit, schema, draft);
  translator.objects = std::move(objects);
  translator.add_marks();
  for (const PlacedEntity& placed : all) translator.add(placed);
  if (!schema.classes.empty()) report_left_out(translator.unlike, "as it would work otherwise here", draft);
  const auto fit = [](const NamedObject& object, Shape shape) {
    const Vec3 foot{centre(object.box).x, object.box.min.y, centre(object.box).z};
    if (shape == Shape::point) return Aabb{foot, foot};
    return object.box.min == object.box.max ? box_at(foot, 1, shape == Shape::slab ? 0.2 : 2) : object.box;
  };
  return place_objects(translator.objects, schema, fit, draft);
}

}  // namespace wallslide::importer
