#include "nav/navmesh.hpp"

#include <glm/geometric.hpp>

#include "nav/links.hpp"
#include "nav/locks.hpp"
#include "nav/patches.hpp"

namespace wallslide::nav {
namespace {

/// Metres by which feet may miss their patch: a body can overhang a floor by slightly more than the map allows.
constexpr double kSlop = 2e-6;

Area around(const Vec2& point, double radius) { return {point - radius, point + radius}; }

bool stands_on(const NavPoly& patch, const Vec3& feet) {
  return std::abs(feet.y - patch.height) <= kTouch && patch.area.holds(flat(feet));
}

[[gnu::noinline]] PolyId search_under(const NavMesh& map, const Vec3& feet, PolyId hint) {
  if (hint < map.polys.size()) {
    for (const Portal& link : map.links_from(hint)) {
      if (stands_on(map.polys[link.to], feet)) return link.to;
    }
  }
  PolyId best = kNone;
  map.for_each_poly(around(flat(feet), kSlop), [&](PolyId id) {
    const NavPoly& patch = map.polys[id];
    if (patch.height > feet.y + kTouch) return;
    const double rise = best == kNone ? 1 : patch.height - map.polys[best].height;
    if (rise > 0 || (rise == 0 && patch.area.holds(flat(feet)))) best = id;
  });
  return best;
}

}  // namespace

NavMesh build_navmesh(const BoxWorld& world, const BodyShape& shape, double highest_start,
                      std::span<const Gate> gates) {
  NavMesh map{.shape = shape};
  const Locks locks = locks_of(gates);
  cut_patches(map, world, locks.boxes, highest_start);
  join_patches(map, world);
  lock_links(map, locks);
  return map;
}

PolyId poly_under(const NavMesh& map, const Vec3& feet, PolyId hint) {
  return hint < map.polys.size() && stands_on(map.polys[hint], feet) ? hint : search_under(map, feet, hint);
}

std::optional<Place> place_near(const NavMesh& map, const Vec3& feet, double radius, PolyId hint) {
  const auto place_on = [&](PolyId id) {
    return Place{id, at_height(map.polys[id].area.nearest(flat(feet)), map.polys[id].height)};
  };
  if (const PolyId under = poly_under(map, feet, hint); under != kNone) return place_on(under);
  std::optional<Place> best;
  map.for_each_poly(around(flat(feet), radius), [&](PolyId id) {
    if (!best || glm::distance(place_on(id).feet, feet) < glm::distance(best->feet, feet)) best = place_on(id);
  });
  return best;
}

}  // namespace wallslide::nav
