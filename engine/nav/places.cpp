#include "nav/places.hpp"

#include <algorithm>

#include "nav/flow_field.hpp"

namespace wallslide::nav {
namespace {

/// A region's measures, in metres and square metres.
struct Extent {
  double area = 0;
  double outline = 0;
  double walled = 0;  // Of the outline. The top of a wall is outlined by drops instead, and a roof by the bounds.

  [[nodiscard]] double worth() const {
    const double share = outline > 0 ? walled / outline : 0;
    return area * (share * share + 1e-6);
  }
};

void add_poly(Extent& extent, const NavMesh& mesh, PolyId id, double bottom) {
  const auto& [rect, height] = mesh.polys[id];
  const Vec2 size = rect.size();
  extent.area += size.x * size.y * (height == bottom ? 0.01 : 1);
  extent.outline += 2 * (size.x + size.y);
  double walled = 0;
  for (const int axis : {0, 1}) {
    if (rect.min[axis] > mesh.domain.min[axis]) walled += size[1 - axis];
    if (rect.max[axis] < mesh.domain.max[axis]) walled += size[1 - axis];
  }
  for (const PortalId portal_id : mesh.portals_from(id)) {
    const Portal portal = mesh.portal(portal_id);
    walled -= portal.high - portal.low;
    if (portal.crossing == Crossing::walk) extent.outline -= portal.high - portal.low;
  }
  extent.walled += std::max(walled, 0.0);
}

/// The place that scores highest, in a polygon with some room if there is any. In a small polygon that is the middle,
/// and in a large one near a corner.
template <class Score>
Place best_place(const NavMesh& mesh, std::uint32_t region, Score score) {
  constexpr double kInset = 1;  // Metres.
  Place best;
  std::pair<bool, double> best_rank{false, -kInfinity};
  for (PolyId id = 0; id < mesh.polys.size(); ++id) {
    if (mesh.regions[id] != region) continue;
    const auto& [rect, height] = mesh.polys[id];
    const Vec2 reach = glm::max(rect.size() * 0.5 - kInset, 0.0);
    for (const Vec2& corner : {-reach, Vec2(reach.x, -reach.y), Vec2(-reach.x, reach.y), reach}) {
      const Place place{id, at_height(rect.middle() + corner, height)};
      const std::pair rank(std::min(rect.size().x, rect.size().y) >= mesh.shape.width / 2, score(place));
      if (rank <= best_rank) continue;
      best_rank = rank;
      best = place;
    }
  }
  return best;
}

}  // namespace

std::optional<Place> place_in_largest_region(const NavMesh& mesh, double bottom) {
  if (mesh.polys.empty()) return std::nullopt;
  std::vector<Extent> extents(mesh.region_count);
  for (PolyId id = 0; id < mesh.polys.size(); ++id) add_poly(extents[mesh.regions[id]], mesh, id, bottom);
  const auto region = std::ranges::max_element(extents, {}, &Extent::worth) - extents.begin();
  return best_place(mesh, static_cast<std::uint32_t>(region),
                    [](const Place& place) { return -place.feet.x - place.feet.z - 10 * place.feet.y; });
}

Place farthest_place(const NavMesh& mesh, const Place& from) {
  FlowField field;
  field.search(mesh, {from});
  return best_place(mesh, mesh.regions[from.poly], [&](const Place& place) {
    return field.covers(place.poly) ? field.next_waypoint(mesh, place, 0).to_go : 0;
  });
}

std::optional<Vec3> standing_place(const BoxWorld& world, const BodyShape& shape, const Vec3& point) {
  const std::optional<Vec3> shift = way_out(world, shape.box(point));
  if (!shift) return std::nullopt;
  Vec3 feet = point + *shift;
  const Vec3 down(0, world.bounds().min.y - feet.y - 1, 0);
  const BoxId floor = sweep(world, shape.box(feet), down).value_or(Hit{.box = kBounds}).box;
  feet.y = std::min(feet.y + kTouch, floor == kBounds ? world.bounds().min.y : world.box(floor).max.y);
  return feet;
}

}  // namespace wallslide::nav
