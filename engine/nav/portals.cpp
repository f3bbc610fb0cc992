#include "nav/links.hpp"

#include <algorithm>
#include <numeric>

#include "nav/patches.hpp"

namespace wallslide::nav {
namespace {

struct Joiner {
  NavMesh& map;
  const BoxWorld& world;
  std::vector<Vec2> blocked = {};  // Stretches of a link, from x to y.
  std::vector<PolyId> nearby = {};
};

/// The body's box, drawn out along a link at `offset` metres past it and from one height of the feet to another.
Aabb room_along(const Portal& link, double offset, double low, double high, const BodyShape& shape) {
  const auto box = [&](double along, double height) {
    return box_at(at_height(link.point(along) + link.normal() * offset, height), shape.width, shape.height);
  };
  return merged(box(link.low, low), box(link.high, high));
}

/// Adds those stretches of the link where the body can rise or sink between the two heights.
void add_clear_stretches(Joiner& joiner, Portal link, double offset, double low, double high) {
  const double line = link.line + link.direction * offset;
  joiner.blocked.clear();
  joiner.world.for_each_near(room_along(link, offset, low, high, joiner.map.shape), [&](BoxId, const Aabb& box) {
    const Obstacle wall = obstacle_of(box, joiner.map.shape);
    if (wall.blocks_between(low, high) && wall.area.min[link.axis] < line && line < wall.area.max[link.axis]) {
      joiner.blocked.emplace_back(link.along(wall.area.min), link.along(wall.area.max));
    }
  });
  const double end = link.high;
  joiner.blocked.emplace_back(end, end);
  std::ranges::sort(joiner.blocked, {}, [](const Vec2& stretch) { return stretch.x; });
  for (const Vec2& stretch : joiner.blocked) {
    link.high = std::min(stretch.x, end);
    if (link.high > link.low) joiner.map.links.push_back(link);
    link.low = std::max(link.low, stretch.y);
  }
}

/// A body that is shorter than its step passes under a floating ledge, and so cannot climb it.
bool passes_under(const Joiner& joiner, const Portal& link, double height) {
  const BodyShape& shape = joiner.map.shape;
  const Vec2 beyond = link.point((link.low + link.high) / 2) + link.normal() * kPastEdge;
  return is_free(joiner.world, box_at(at_height(beyond, height), shape.width, shape.height));
}

void join_across(Joiner& joiner, Portal link) {
  const NavMesh& map = joiner.map;
  const NavPoly& from = map.polys[link.from];
  const NavPoly& to = map.polys[link.to];
  link.line = (link.direction > 0 ? from.area.max : from.area.min)[link.axis];
  const double begins = link.past(link.direction > 0 ? to.area.min : to.area.max);
  const double ends = link.past(link.direction > 0 ? to.area.max : to.area.min);
  link.low = std::max(link.along(from.area.min), link.along(to.area.min));
  link.high = std::min(link.along(from.area.max), link.along(to.area.max));
  if (link.low >= link.high || begins > kPastEdge) return;
  const double rise = to.height - from.height;
  if (std::abs(rise) <= kTouch) {
    if (begins >= 0) joiner.map.links.push_back(link);
  } else if (ends > kPastEdge && rise < 0) {
    link.drop = -rise > map.shape.step_height + kTouch / 2;
    add_clear_stretches(joiner, link, kPastEdge, to.height, from.height);
  } else if (ends > kPastEdge && rise <= map.shape.step_height + kTouch / 2) {
    if (rise < map.shape.height || !passes_under(joiner, link, from.height))
      add_clear_stretches(joiner, link, 0, from.height, to.height);
  }
}

/// One search of the tree serves all of a leaf's patches.
void join_tile(Joiner& joiner, const Tile& leaf) {
  NavMesh& map = joiner.map;
  const auto reach_of = [&](PolyId id) {
    return Area{map.polys[id].area.min - kPastEdge, map.polys[id].area.max + kPastEdge};
  };
  Area whole = reach_of(leaf.first);
  for (PolyId id = leaf.first + 1; id < leaf.second; ++id)
    whole = {glm::min(whole.min, reach_of(id).min), glm::max(whole.max, reach_of(id).max)};
  joiner.nearby.clear();
  map.for_each_poly(whole, [&](PolyId id) { joiner.nearby.push_back(id); });
  for (PolyId from = leaf.first; from < leaf.second; ++from) {
    map.first_link.push_back(static_cast<std::uint32_t>(map.links.size()));
    const Area reach = reach_of(from);
    for (const PolyId to : joiner.nearby) {
      if (to == from || !map.polys[to].area.meets(reach)) continue;
      for (std::int8_t axis = 0; axis < 2; ++axis) {
        join_across(joiner, {.from = from, .to = to, .axis = axis, .direction = 1});
        join_across(joiner, {.from = from, .to = to, .axis = axis, .direction = -1});
      }
    }
  }
}

void index_arrivals(NavMesh& map) {
  map.first_arrival.assign(map.polys.size() + 1, 0);
  for (const Portal& link : map.links) ++map.first_arrival[link.to];
  std::partial_sum(map.first_arrival.begin(), map.first_arrival.end(), map.first_arrival.begin());
  map.arrivals.resize(map.links.size());
  for (std::uint32_t i = 0; i < map.links.size(); ++i) map.arrivals[--map.first_arrival[map.links[i].to]] = i;
}

}  // namespace

void join_patches(NavMesh& map, const BoxWorld& world) {
  Joiner joiner{map, world};
  map.first_link.reserve(map.polys.size() + 1);
  map.links.reserve(map.polys.size() * 5 / 2);
  for (const Tile& tile : map.tiles) {  // The leaves come in the order of their patches.
    if (tile.axis < 0 && tile.first < tile.second) join_tile(joiner, tile);
  }
  map.first_link.push_back(static_cast<std::uint32_t>(map.links.size()));
  index_arrivals(map);
}

}  // namespace wallslide::nav
