#include "editor/aim.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace wallslide::editor {
namespace {

constexpr double kAimRange = 120;  // Metres.
constexpr double kStride = 8;      // Metres of a ray for which boxes are fetched at once.

struct WallHit {
  RayHit hit;
  BoxId box = 0;
};

/// The first face that the ray enters from open air.
std::optional<WallHit> first_wall(const BoxWorld& walls, const Ray& ray, double range) {
  std::optional<WallHit> first;
  for (int stride = 0; stride * kStride < range && !(first && first->hit.distance <= stride * kStride); ++stride) {
    const Vec3 from = ray.from + ray.way * (stride * kStride);
    const Vec3 to = from + ray.way * kStride;
    walls.for_each_near(merged({from, from}, {to, to}), [&](BoxId id, const Aabb& box) {
      const std::optional<RayHit> hit = enters(ray, box);
      if (!hit || hit->distance > range || (first && first->hit.distance < hit->distance)) return;
      const Vec3 before = ray.from + ray.way * hit->distance + hit->normal * 1e-3;
      if (!is_solid_at(walls, grown({before, before}, Vec3(1e-4)))) first = WallHit{*hit, id};
    });
  }
  return first;
}

void find_thing(const Site& site, Aim& aim, double distance) {
  for (const Thing& thing : site.blueprint.things) {
    if (is_solid(thing.entity)) {
      const bool holds = aim.box >= site.blueprint.grid_boxes && meets(thing.entity.box, {aim.inside(), aim.inside()});
      if (holds && !aim.thing) aim.thing = thing.entity;
      continue;
    }
    const Aabb eye{aim.ray.from, aim.ray.from};
    if (aim.ray.vantage == Vantage::inside && thing.entity.kind == "start" &&
        meets(grown(handle_of(thing.entity), Vec3(0.6)), eye))
      continue;  // The camera begins just over it.
    Ray ray = aim.ray;
    if (ray.vantage == Vantage::above && handle_of(thing.entity).min.y < ray.from.y - 0.2) ray.from.y += 100;
    const std::optional<RayHit> hit = enters(ray, handle_of(thing.entity));
    if (!hit) continue;
    const double along = hit->distance - (ray.from.y - aim.ray.from.y);
    if (along > distance) continue;
    distance = along;
    aim.thing = thing.entity;
    aim.thing_point = ray.from + ray.way * hit->distance;
    aim.thing_normal = hit->normal;
  }
}

double floor_of_storey(const level::Building& building, double y) {
  return building.storeys.empty() ? 0 : building.storeys[storey_at(building, y)].y;
}

}  // namespace

std::optional<RayHit> enters(const Ray& ray, const Aabb& box) {
  RayHit hit{.distance = -1};
  double leaves = HUGE_VAL;
  for (int axis = 0; axis < 3; ++axis) {
    if (ray.way[axis] == 0) {
      if (ray.from[axis] < box.min[axis] || ray.from[axis] > box.max[axis]) return std::nullopt;
      continue;
    }
    const double first = (box.min[axis] - ray.from[axis]) / ray.way[axis];
    const double second = (box.max[axis] - ray.from[axis]) / ray.way[axis];
    leaves = std::min(leaves, std::max(first, second));
    if (std::min(first, second) <= hit.distance) continue;
    hit = {std::min(first, second)};
    hit.normal[axis] = ray.way[axis] > 0 ? -1 : 1;
  }
  return hit.distance >= 0 && hit.distance <= leaves ? std::optional(hit) : std::nullopt;
}

std::optional<Vec3> on_plane(const Ray& ray, const Vec3& point, int axis) {
  const double distance = ray.way[axis] != 0 ? (point[axis] - ray.from[axis]) / ray.way[axis] : -1;
  if (ray.vantage == Vantage::inside && (distance < 0 || distance > kAimRange)) return std::nullopt;
  Vec3 crossing = ray.from + ray.way * distance;
  crossing[axis] = point[axis];
  return crossing;
}

std::optional<Aim> aim_along(const Site& site, const Ray& ray) {
  const bool is_above = ray.vantage == Vantage::above;
  const double floor = is_above ? floor_of_storey(site.blueprint.building, ray.from.y) : 0;
  const double range = is_above ? ray.from.y - floor + 1.5 : kAimRange;
  const bool is_buried = is_above && is_solid_at(site.walls, grown({ray.from, ray.from}, Vec3(1e-4)));
  Aim aim{ray};
  if (const std::optional<WallHit> wall = is_buried ? std::nullopt : first_wall(site.walls, ray, range)) {
    aim.normal = wall->hit.normal;
    aim.box = wall->box;
    const Aabb box = site.walls.box(wall->box);
    aim.point = ray.from + ray.way * wall->hit.distance;
    aim.point[aim.axis()] = (aim.normal[aim.axis()] > 0 ? box.max : box.min)[aim.axis()];
  } else if (const std::optional<Vec3> ground = on_plane(ray, {0, floor, 0}, 1); ground && ray.way.y < 0) {
    aim.point = *ground;
  } else {
    return std::nullopt;
  }
  aim.thing_point = aim.point;
  aim.thing_normal = aim.normal;
  find_thing(site, aim, glm::distance(ray.from, aim.point));
  return aim;
}

Aabb handle_of(const Entity& thing) {
  if (thing.box.min != thing.box.max) return grown(thing.box, Vec3(is_solid(thing) ? 0 : 0.02));
  if (thing.kind == "light") return grown(thing.box, Vec3(0.25));
  const bool is_tall = thing.kind == "monster" || thing.kind == "start" || thing.kind == "exit";
  return box_at(thing.position(), 0.8, is_tall ? 1.8 : 1.4);
}

Aabb swept_space(const Entity& thing) {
  return merged(thing.box, moved(thing.box, thing.find<Vec3>("travel").value_or(Vec3(0))));
}

bool is_solid_at(const BoxWorld& walls, const Aabb& space) {
  bool is_solid = false;
  walls.for_each_near(space, [&](BoxId, const Aabb& box) { is_solid |= overlaps(box, space); });
  return is_solid;
}

double free_run(const BoxWorld& walls, const Vec3& from, const Vec3& way, double limit) {
  const std::optional<WallHit> wall = first_wall(walls, {from, way}, limit);
  return wall ? wall->hit.distance : limit;
}

Vec3 snapped(const Site& site, const Vec3& point) {
  const Vec3 origin(0, floor_of_storey(site.blueprint.building, point.y), 0);
  return origin + glm::round((point - origin) / site.step) * site.step;
}

Aabb snap_square(const Site& site, const Vec3& point, int axis) {
  const Vec3 origin(0, floor_of_storey(site.blueprint.building, point.y), 0);
  const Vec3 corner = origin + glm::floor((point - origin) / site.step) * site.step;
  Aabb square{corner, corner + site.step};
  square.min[axis] = square.max[axis] = point[axis];
  return square;
}

}  // namespace wallslide::editor
