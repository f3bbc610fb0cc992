#include "nav/locks.hpp"

#include "nav/patches.hpp"

namespace wallslide::nav {

Locks locks_of(std::span<const Gate> gates) {
  std::vector<Aabb> boxes;
  std::vector<Flags> keys;
  for (const Gate& gate : gates) {
    boxes.push_back(gate.box);
    keys.push_back(gate.needs);
  }
  return {BoxWorld(std::move(boxes)), std::move(keys)};
}

void lock_links(NavMesh& map, const Locks& locks) {
  if (locks.keys.empty()) return;
  for (Portal& link : map.links) {
    const NavPoly& to = map.polys[link.to];
    const Vec2 middle = to.area.middle();  // A patch lies wholly inside a door's area, or wholly outside it.
    const double high = std::max(to.height, map.polys[link.from].height);  // A body may drop through a hatch.
    const auto body_at = [&](double height) {
      return box_at(at_height(middle, height), map.shape.width, map.shape.height);
    };
    locks.boxes.for_each_near(merged(body_at(to.height), body_at(high)), [&](BoxId id, const Aabb& box) {
      const Obstacle door = obstacle_of(box, map.shape);
      if (door.area.holds(middle) && door.blocks_between(to.height, high)) link.locks |= locks.keys[id];
    });
  }
}

}  // namespace wallslide::nav
