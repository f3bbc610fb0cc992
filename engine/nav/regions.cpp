#include "nav/regions.hpp"

#include <glm/geometric.hpp>

#include "nav/flow_field.hpp"

namespace wallslide::nav {
namespace {

/// Marks and returns the unmarked patches that can be reached with no drop.
std::vector<PolyId> flood(const NavMesh& map, PolyId from, std::vector<bool>& marked) {
  std::vector<PolyId> found{from};
  marked[from] = true;
  for (std::size_t i = 0; i < found.size(); ++i) {
    for (const Portal& link : map.links_from(found[i])) {
      if (marked[link.to] || link.drop) continue;
      marked[link.to] = true;
      found.push_back(link.to);
    }
  }
  return found;
}

/// Metres of a patch's edge that meet a wall, and not another patch or the bounds.
double walled_length(const NavMesh& map, PolyId id) {
  const Area& area = map.polys[id].area;
  double length = 0;
  for (const int axis : {0, 1}) {
    const int inner_edges =
        (area.min[axis] > map.domain.min[axis] ? 1 : 0) + (area.max[axis] < map.domain.max[axis] ? 1 : 0);
    length += inner_edges * area.size()[1 - axis];
  }
  for (const Portal& link : map.links_from(id)) length -= link.high - link.low;
  return std::max(length, 0.0);
}

/// A region's area, marked down by how little of its outline is wall. The top of a wall is outlined by drops, and a
/// roof by the bounds.
double worth_of(const NavMesh& map, const std::vector<PolyId>& region, double bottom) {
  double area = 0;
  double outline = 0;
  double walled = 0;
  for (const PolyId id : region) {
    const Vec2 size = map.polys[id].area.size();
    area += size.x * size.y * (map.polys[id].height == bottom ? 0.01 : 1);
    outline += 2 * (size.x + size.y);
    walled += walled_length(map, id);
    for (const Portal& link : map.links_from(id)) outline -= link.drop ? 0 : link.high - link.low;
  }
  const double share = outline > 0 ? walled / outline : 0;
  return area * (share * share + 1e-6);
}

/// The place that scores highest, in a patch with some room if there is any. In a small patch that is the middle, and
/// in a large one near a corner.
template <class Score>
Place best_place(const NavMesh& map, const std::vector<PolyId>& region, Score score) {
  constexpr double kInset = 1;  // Metres.
  Place best;
  std::pair<bool, double> best_rank{false, -kInfinity};
  for (const PolyId id : region) {
    const NavPoly& patch = map.polys[id];
    const Vec2 size = patch.area.size();
    const Vec2 reach = glm::max(size * 0.5 - kInset, 0.0);
    for (const Vec2& corner : {-reach, Vec2(reach.x, -reach.y), Vec2(-reach.x, reach.y), reach}) {
      const Place place{id, at_height(patch.area.middle() + corner, patch.height)};
      const std::pair rank(std::min(size.x, size.y) >= map.shape.width / 2, score(place));
      if (rank <= best_rank) continue;
      best_rank = rank;
      best = place;
    }
  }
  return best;
}

}  // namespace

std::optional<Place> place_in_largest_region(const NavMesh& map, double bottom) {
  std::vector<bool> seen(map.polys.size());
  std::vector<PolyId> best;
  double best_worth = -1;
  for (PolyId id = 0; id < map.polys.size(); ++id) {
    if (seen[id]) continue;
    std::vector<PolyId> region = flood(map, id, seen);
    if (const double worth = worth_of(map, region, bottom); worth > best_worth) {
      best_worth = worth;
      best = std::move(region);
    }
  }
  if (best.empty()) return std::nullopt;
  return best_place(map, best, [](const Place& place) { return -place.feet.x - place.feet.z - 10 * place.feet.y; });
}

Place farthest_place(const NavMesh& map, const Place& from) {
  FlowField field;
  field.begin(map, from);
  field.spread(map);
  std::vector<bool> seen(map.polys.size());
  std::vector<PolyId> region = flood(map, from.poly, seen);
  std::erase_if(region, [&](PolyId id) { return !field.is_current(id); });
  return best_place(map, region,
                    [&](const Place& place) { return field.aim(map, place.poly, flat(place.feet)).distance; });
}

std::optional<Vec3> standing_place(const BoxWorld& world, const BodyShape& shape, const Vec3& point) {
  const std::optional<Vec3> shift = way_out(world, box_at(point, shape.width, shape.height));
  if (!shift) return std::nullopt;
  Vec3 feet = point + *shift;
  const Vec3 down(0, world.bounds().min.y - feet.y - 1, 0);
  const BoxId floor = sweep(world, box_at(feet, shape.width, shape.height), down).value_or(Hit{.box = kBounds}).box;
  feet.y = std::min(feet.y + kTouch, floor == kBounds ? world.bounds().min.y : world.box(floor).max.y);
  return feet;
}

std::optional<Vec3> exit_place(const BoxWorld& world, const BodyShape& shape, const Vec3& exit) {
  const std::optional<Vec3> feet = standing_place(world, shape, exit);
  if (!feet || glm::distance(flat(*feet), flat(exit)) > kExitReach) return std::nullopt;
  if (feet->y > exit.y + kExitReach || feet->y < exit.y - shape.height - kExitReach) return std::nullopt;
  // The nearest room for the body may be on the far side of a thin wall.
  const double eye = std::max(feet->y, exit.y) + 0.01;
  if (cast_ray(world, at_height(flat(*feet), eye), at_height(flat(exit - *feet), 0))) return std::nullopt;
  return feet;
}

}  // namespace wallslide::nav
