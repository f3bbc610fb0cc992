#include "nav/walk_map.hpp"

#include <glm/geometric.hpp>

#include "nav/links.hpp"
#include "nav/locks.hpp"
#include "nav/patches.hpp"

namespace wallslide::nav {
namespace {

/// Metres by which feet may miss their patch: a body can overhang a floor by slightly more than the map allows.
constexpr double kSlop = 2e-6;

Area around(const Vec2& point, double radius) { return {point - radius, point + radius}; }

bool stands_on(const Patch& patch, const Vec3& feet) {
  return std::abs(feet.y - patch.height) <= kTouch && patch.area.holds(flat(feet));
}

[[gnu::noinline]] PatchId search_under(const WalkMap& map, const Vec3& feet, PatchId hint) {
  if (hint < map.patches.size()) {
    for (const Link& link : map.links_from(hint)) {
      if (stands_on(map.patches[link.to], feet)) return link.to;
    }
  }
  PatchId best = kNoPatch;
  map.for_each_patch(around(flat(feet), kSlop), [&](PatchId id) {
    const Patch& patch = map.patches[id];
    if (patch.height > feet.y + kTouch) return;
    const double rise = best == kNoPatch ? 1 : patch.height - map.patches[best].height;
    if (rise > 0 || (rise == 0 && patch.area.holds(flat(feet)))) best = id;
  });
  return best;
}

}  // namespace

WalkMap make_walk_map(const BoxWorld& world, const BodyShape& shape, double highest_start,
                      std::span<const Gate> gates) {
  WalkMap map{.shape = shape};
  const Locks locks = locks_of(gates);
  cut_patches(map, world, locks.boxes, highest_start);
  join_patches(map, world);
  lock_links(map, locks);
  return map;
}

PatchId patch_under(const WalkMap& map, const Vec3& feet, PatchId hint) {
  return hint < map.patches.size() && stands_on(map.patches[hint], feet) ? hint : search_under(map, feet, hint);
}

std::optional<Place> place_near(const WalkMap& map, const Vec3& feet, double radius, PatchId hint) {
  const auto place_on = [&](PatchId id) {
    return Place{id, at_height(map.patches[id].area.nearest(flat(feet)), map.patches[id].height)};
  };
  if (const PatchId under = patch_under(map, feet, hint); under != kNoPatch) return place_on(under);
  std::optional<Place> best;
  map.for_each_patch(around(flat(feet), radius), [&](PatchId id) {
    if (!best || glm::distance(place_on(id).feet, feet) < glm::distance(best->feet, feet)) best = place_on(id);
  });
  return best;
}

}  // namespace wallslide::nav
