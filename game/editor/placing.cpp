#include "editor/placing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "core/angles.hpp"
#include "level/letters.hpp"

namespace wallslide::editor {
namespace {

constexpr Vec3 kUp{0, 1, 0};
constexpr double kBay = 2;            // Metres a side of a lift, a hazard or a lone door.
constexpr double kWidestDoor = 12;    // Metres.
constexpr double kHeadroom = 2.4;     // Metres that are cleared over stairs and lifts.
constexpr double kHighestFloor = 12;  // Metres within which a lift looks for a floor.

Vec3 along(int axis) { return {axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0}; }

bool is_in_wall(const Site& site, const Vec3& floor) {
  return is_solid_at(site.walls, box_at(floor + kUp, 0.01, 0.01));
}

/// The floor under the aim, or at the foot of the wall that it is on.
Vec3 floor_point(const Site& site, const Aim& aim) {
  if (aim.normal.y > 0) return aim.point;
  const Vec3 air = aim.point + aim.normal * 0.4;
  return air - kUp * free_run(site.walls, air, -kUp, kHighestFloor);
}

/// The flat square round a point: its cell, where the cells are of a size for it.
Aabb bay_at(const Site& site, const Vec3& point) {
  const level::Building& building = site.blueprint.building;
  const double size =
      building.storeys.empty() || building.cell_size < 1 || building.cell_size > 4 ? 0 : building.cell_size;
  Vec3 middle = size > 0 ? (glm::floor(point / size) + 0.5) * size : snapped(site, point);
  middle.y = point.y;
  return box_at(middle, size > 0 ? size * (building.thin ? 0.9 : 1) : kBay, 0);
}

Aabb across(const Aabb& space, int axis) {
  Aabb door = space;
  door.min[axis] = centre(space)[axis] - 0.1;
  door.max[axis] = centre(space)[axis] + 0.1;
  return door;
}

/// In a wall, it gets an opening. On a floor, it runs from wall to wall by the shorter way.
Edit door_at(const Site& site, const Aim& aim, Entity door) {
  const auto as_door = [&](const Aabb& space, int axis) {
    door.box = door.find<bool>("secret") == true ? space : across(space, axis);
    return Add{door};
  };
  if (aim.normal.y == 0) {
    const Aabb opening = opening_at(site, aim);
    return {"", {Carve{opening}, as_door(opening, aim.axis())}};
  }
  const Aabb bay = bay_at(site, floor_point(site, aim));
  const Vec3 middle = centre(bay);
  if (is_in_wall(site, middle)) {
    const Aabb opening = extruded(bay, kUp, level::kDoorHeight);
    const Vec3 next = along(0) * (bay.max.x - bay.min.x);
    const bool is_walled_east_and_west = is_in_wall(site, middle + next) && is_in_wall(site, middle - next);
    return {"", {Carve{opening}, as_door(opening, is_walled_east_and_west ? 2 : 0)}};
  }
  const auto run = [&](const Vec3& way) { return free_run(site.walls, middle + kUp * 1.5, way, kWidestDoor); };
  const auto span = [&](int axis) { return run(along(axis)) + run(-along(axis)); };
  const bool faces_along_x = std::abs(aim.ray.way.x) > std::abs(aim.ray.way.z);
  const int axis = std::abs(span(0) - span(2)) > 0.01 ? (span(0) < span(2) ? 0 : 2) : faces_along_x ? 2 : 0;
  Aabb space = extruded(bay, kUp, free_run(site.walls, middle + kUp * 0.01, kUp, level::kDoorHeight - 0.01) + 0.01);
  if (span(axis) < kWidestDoor) {
    space.min[axis] = middle[axis] - run(-along(axis));
    space.max[axis] = middle[axis] + run(along(axis));
  }
  return {"", {as_door(space, 2 - axis)}};
}

/// Metres up to the lowest top beside a square that is more than a step, and that has room on it.
std::optional<double> ledge_beside(const Site& site, const Aabb& bay, double limit) {
  std::optional<double> lowest;
  site.walls.for_each_near(extruded(grown(bay, {0.3, 0, 0.3}), kUp, limit), [&](BoxId, const Aabb& box) {
    const double rise = box.max.y - bay.min.y;
    Vec3 top = glm::clamp(centre(bay), box.min + 0.01, glm::max(box.max - 0.01, box.min + 0.01));
    top.y = box.max.y;
    if (rise > 0.6 && rise < limit && !is_in_wall(site, top)) lowest = std::min(rise, lowest.value_or(rise));
  });
  return lowest;
}

/// Metres from a point up to the floor of the next storey, which `edit` adds if there is none.
double rise_to_next_storey(const Site& site, const Vec3& point, Edit& edit) {
  const std::vector<level::Storey>& storeys = site.blueprint.building.storeys;
  if (storeys.empty()) return level::kDoorHeight;
  const std::size_t storey = storey_at(site.blueprint.building, point.y);
  if (storey + 1 < storeys.size()) return storeys[storey + 1].y - point.y;
  edit.changes.emplace_back(AddStorey{});
  return std::max(storeys[storey].y + storeys[storey].wall_height + level::kSlab - point.y, 1.0);
}

/// The top of the space to clear over a floor: the whole wall, so that cells stay whole.
double top_of_room(const Site& site, double floor) {
  const level::Building& building = site.blueprint.building;
  if (building.storeys.empty()) return floor + kHeadroom;
  const level::Storey& storey = building.storeys[storey_at(building, floor)];
  const double top = storey.y + storey.wall_height;
  return floor > top ? floor + building.storeys[0].wall_height
                     : std::max(top, floor + std::min(kHeadroom, storey.wall_height - 1));
}

/// The floor of the storey under the top one, which is where a lift or stairs that are drawn on that must come from.
std::optional<double> floor_below_top(const Site& site, const Vec3& point) {
  const std::vector<level::Storey>& storeys = site.blueprint.building.storeys;
  if (storeys.size() < 2 || std::abs(point.y - storeys.back().y) > 0.01) return std::nullopt;
  return storeys[storeys.size() - 2].y;
}

/// It goes to a ledge beside it, or else to the next storey.
Edit lift_at(const Site& site, const Aim& aim, Entity lift) {
  const level::Building& building = site.blueprint.building;
  Aabb bay = bay_at(site, floor_point(site, aim));
  Edit edit;
  const double limit = building.storeys.empty()
                           ? kHighestFloor
                           : cell_box(building, storey_at(building, bay.min.y), {}).max.y - bay.min.y - 0.01;
  std::optional<double> rise = ledge_beside(site, bay, limit);
  if (const std::optional<double> below = floor_below_top(site, bay.min); below && !rise)
    bay.min.y = bay.max.y = *below;
  if (!rise) rise = rise_to_next_storey(site, bay.min, edit);
  edit.changes.emplace_back(Carve{extruded(bay, kUp, top_of_room(site, bay.min.y + *rise) - bay.min.y)});
  lift.box = extruded(bay, kUp, -level::kSlab);
  lift.properties["travel"] = kUp * *rise;
  edit.changes.emplace_back(Add{lift});
  return edit;
}

/// Against the nearest wall, and as high as that is.
Aabb ladder_at(const Site& site, const Aim& aim) {
  const Vec3 foot = floor_point(site, aim);
  const auto run = [&](const Vec3& way) { return free_run(site.walls, foot + kUp * 0.5, way, kBay); };
  const Vec3 way =
      aim.normal.y == 0 ? -aim.normal : std::ranges::min({along(0), -along(0), along(2), -along(2)}, {}, run);
  const int axis = way.x != 0 ? 0 : 2;
  Aabb face = box_at(glm::floor(foot / site.step) * site.step + site.step / 2, 1, 0);
  face.min[axis] = face.max[axis] = (foot + way * run(way))[axis];
  face.min.y = face.max.y = foot.y;
  face.max.y += ledge_beside(site, face, kHighestFloor).value_or(level::kDoorHeight);
  return extruded(face, way, -0.1);
}

Entity point_thing_at(const Site& site, const Aim& aim, Entity thing) {
  Vec3 point = standing_point(site, aim);
  if (thing.kind == "light") point.y += 2;
  if (thing.kind == "teleporter" && !thing.properties.contains("to")) thing.properties["to"] = point + along(0) * kBay;
  thing.box = {point, point};
  return thing;
}

std::string unused_name(const Blueprint& blueprint, const std::string& kind) {
  for (int number = 1;; ++number) {
    std::string name = fmt::format("{} {}", kind, number);
    const auto has_it = [&](const Entity& other) { return other.find<std::string>("name") == name; };
    if (std::ranges::none_of(blueprint.level.entities, has_it)) return name;
  }
}

}  // namespace

std::vector<PaletteItem> palette_of(const rules::Definitions& definitions, const level::Schema& schema) {
  const auto with = [](const char* kind, const char* key, level::Value value) {
    return Entity{kind, {}, {{key, std::move(value)}}};
  };
  std::vector<Entity> things{{"start"}, {"exit"}, {"door"}, with("door", "secret", true)};
  for (const rules::PickupDef& def : definitions.pickups) {
    if (def.effect == rules::Effect::key)
      things.insert(things.end(), {with("key", "colour", def.opens), with("door", "key", def.opens)});
  }
  things.insert(things.end(), {{"lift"}, {"ladder"}, with("switch", "target", std::string("nothing")), {"teleporter"}});
  for (const rules::MonsterDef& def : definitions.monsters) things.push_back(with("monster", "kind", def.name));
  for (const rules::PickupDef& def : definitions.pickups) {
    if (def.effect != rules::Effect::key)
      things.push_back(def.name == "health" ? Entity{"health"} : with("pickup", "kind", def.name));
  }
  things.insert(things.end(), {{"hazard"},
                               {"light"},
                               with("sign", "text", std::string("This way")),
                               with("message", "text", std::string("Something is near."))});
  for (const level::EntityClass& known : schema.classes) {
    const bool is_listed = known.kind == "pickup" || std::ranges::count(things, known.kind, &Entity::kind) > 0;
    if (!is_listed) things.push_back({known.kind});
  }
  std::vector<PaletteItem> items;
  items.reserve(things.size());
  for (const Entity& thing : things) items.push_back({label_of(thing), thing});
  return items;
}

std::string label_of(const Entity& thing) {
  std::string label = thing.find<std::string>("kind").value_or(thing.kind);
  if (thing.kind == "key") label = *thing.find<std::string>("colour") + " key";
  if (thing.kind == "door" && thing.properties.contains("key")) label = *thing.find<std::string>("key") + " door";
  if (thing.kind == "door" && thing.find<bool>("secret") == true) label = "secret door";
  std::ranges::replace(label, '_', ' ');
  if (!label.empty()) label[0] = static_cast<char>(level::upper_case(static_cast<unsigned char>(label[0])));
  return label;
}

Vec3 standing_point(const Site& site, const Aim& aim) {
  const Vec3 floor = floor_point(site, aim);
  if (aim.ray.vantage == Vantage::above && site.step >= 1) return centre(bay_at(site, floor));
  Vec3 corner = snapped(site, floor);
  corner.y = floor.y;
  std::optional<Vec3> nearest;
  for (int index = 0; index < 9; ++index) {
    const Vec3 point = corner + Vec3(index % 3 - 1, 0, static_cast<int>(index / 3) - 1) * site.step;
    const bool stands = !is_solid_at(site.walls, box_at(point, 0.7, 1)) &&
                        is_solid_at(site.walls, box_at(point - kUp * 0.01, 0.1, 0.01));
    if (stands && (!nearest || glm::distance(point, floor) < glm::distance(*nearest, floor))) nearest = point;
  }
  return nearest.value_or(is_in_wall(site, corner) ? centre(bay_at(site, floor)) : corner);
}

Edit placed(const Site& site, const Aim& aim, const Entity& item) {
  using level::Shape;
  const Shape shape = class_of(item.kind, *site.blueprint.schema).shape;
  const Aabb bay = bay_at(site, floor_point(site, aim));
  Edit edit;
  Entity thing = item;
  if (shape == Shape::point) {
    thing = point_thing_at(site, aim, item);
  } else if (item.box.min != item.box.max) {
    const Vec3 half = (item.box.max - item.box.min) * Vec3(0.5, 0, 0.5);
    const Vec3 floor = floor_point(site, aim);
    Vec3 by = glm::round((floor - half - item.box.min) / site.step) * site.step;
    by.y = floor.y - (shape == Shape::slab ? item.box.max.y : item.box.min.y);
    thing = shifted(item, by);
  } else if (shape == Shape::doorway || item.kind == "lift") {
    edit = shape == Shape::doorway ? door_at(site, aim, item) : lift_at(site, aim, item);
  } else {
    thing.box = shape == Shape::panel ? ladder_at(site, aim)
                                      : extruded(bay, kUp, shape == Shape::slab ? -level::kSlab : kHeadroom);
  }
  if (edit.changes.empty()) {
    if (shape == Shape::point && is_in_wall(site, floor_point(site, aim)))
      edit.changes.emplace_back(Carve{extruded(bay, kUp, top_of_room(site, bay.min.y) - bay.min.y)});
    edit.changes.emplace_back(Add{thing});
  }
  edit.name = "Place " + label_of(item);
  return edit;
}

Entity shifted(Entity thing, const Vec3& by) {
  thing.box = moved(thing.box, by);
  if (thing.kind != "stairs") return thing;
  for (const char* end : {"from", "to"}) thing.properties[end] = *thing.find<Vec3>(end) + by;
  return thing;
}

Entity turned(Entity thing, const level::Schema& schema) {
  const auto& properties = class_of(thing.kind, schema).properties;
  if (std::ranges::count(properties, "yaw", &level::PropertySpec::name) > 0)
    thing.properties["yaw"] = core::wrapped_yaw(thing.find<double>("yaw").value_or(0) + 45);
  const Vec3 middle = centre(thing.box);
  const auto turn = [&](const Vec3& at) {
    return Vec3(middle.x - (at.z - middle.z), at.y, middle.z + (at.x - middle.x));
  };
  thing.box = merged({turn(thing.box.min), turn(thing.box.min)}, {turn(thing.box.max), turn(thing.box.max)});
  if (thing.kind != "stairs") return thing;
  for (const char* end : {"from", "to"}) thing.properties[end] = turn(*thing.find<Vec3>(end));
  return thing;
}

double opening_depth(const Site& site, const Aim& aim) {
  const level::Building& building = site.blueprint.building;
  const double most = aim.normal.y > 0 && storey_at(building, aim.point.y) == 0 ? site.step : building.cell_size;
  if (!aim.box) return most;
  const Aabb box = site.walls.box(*aim.box);
  return std::clamp((box.max - box.min)[aim.axis()], 0.01, most);
}

Aabb opening_at(const Site& site, const Aim& aim) {
  Aabb face = bay_at(site, aim.inside());
  if (aim.normal.y == 0) {
    face.min.y = floor_point(site, aim).y;
    if (aim.point.y > face.min.y + level::kDoorHeight) face.min.y = snapped(site, aim.point - kUp).y;
    face.max.y = face.min.y + level::kDoorHeight;
  }
  face.min[aim.axis()] = face.max[aim.axis()] = aim.point[aim.axis()];
  return extruded(face, aim.normal, -opening_depth(site, aim));
}

Edit stairs_between(const Site& site, const Aim& foot, const Aim& head) {
  const bool by_cells = foot.ray.vantage == Vantage::above;
  const auto end_at = [&](const Aim& aim) {
    Vec3 end = by_cells ? centre(bay_at(site, aim.point)) : snapped(site, aim.point);
    end[aim.axis()] = aim.point[aim.axis()];
    return end;
  };
  level::Flight flight{end_at(foot), end_at(head), kBay};
  if (flight.to.y < flight.from.y) std::swap(flight.from, flight.to);
  const int axis = std::abs(flight.to.x - flight.from.x) > std::abs(flight.to.z - flight.from.z) ? 0 : 2;
  flight.to[2 - axis] = flight.from[2 - axis];
  const double run = std::abs(flight.to[axis] - flight.from[axis]);
  if (run < 0.2) return {};
  Edit edit{"Stairs"};
  if (by_cells) {
    const Aabb bay = bay_at(site, foot.point);
    flight.width = bay.max.x - bay.min.x;
    const Vec3 half = along(axis) * std::copysign(flight.width / 2, flight.to[axis] - flight.from[axis]);
    flight = {flight.from - half, flight.to + half, flight.width};
    flight.from.y = floor_below_top(site, flight.from).value_or(flight.from.y);
    flight.to.y = flight.from.y + rise_to_next_storey(site, flight.from, edit);
  } else if (flight.to.y - flight.from.y < 0.2) {
    flight.to.y = flight.from.y + std::max(std::round(run) / 2, 0.25);
    const level::Building& building = site.blueprint.building;
    const bool meets_ceiling = !building.storeys.empty() &&
                               flight.to.y + 1.8 > cell_box(building, storey_at(building, flight.from.y), {}).max.y;
    if (meets_ceiling && run >= 4) flight.to.y = flight.from.y + rise_to_next_storey(site, flight.from, edit);
  }
  const Entity stairs = stairs_of(flight);
  Aabb shaft = stairs.box;
  shaft.max.y = top_of_room(site, flight.to.y);
  edit.changes.insert(edit.changes.end(), {Carve{shaft}, Add{stairs}});
  return edit;
}

bool can_link(const Entity& thing) {
  return thing.kind == "switch" || thing.kind == "teleporter" || thing.kind == "lift";
}

Edit linked(const Site& site, const Entity& source, const Aim& target) {
  Edit edit{"Link"};
  Entity changed_source = source;
  if (source.kind == "teleporter") {
    changed_source.properties["to"] = standing_point(site, target);
  } else if (source.kind == "lift") {
    const Vec3 top(centre(source.box).x, source.box.max.y, centre(source.box).z);
    const Vec3 point = target.normal.y > 0 ? target.point : snapped(site, target.point);
    Vec3 travel = glm::round((point - top) / site.step) * site.step;
    travel = std::abs(point.y - top.y) > 0.5 ? kUp * (point.y - top.y) : travel * Vec3(1, 0, 1);
    changed_source.properties["travel"] = travel;
  } else {
    if (!target.thing || (target.thing->kind != "door" && target.thing->kind != "lift")) return {};
    Entity named = *target.thing;
    named.properties.try_emplace("name", unused_name(site.blueprint, named.kind));
    changed_source.properties["target"] = named.properties.at("name");
    edit.changes.emplace_back(Replace{*target.thing, named});
  }
  edit.changes.emplace_back(Replace{source, changed_source});
  return edit;
}

}  // namespace wallslide::editor
