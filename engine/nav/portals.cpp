// The second stage of building a navmesh. Two polygons whose edges meet, as seen from above, get a portal. On one level
// that is all of the edge that they share. Between two levels it is only those stretches where the body has room to
// rise or fall, and the difference in height makes it a step, a jump or a drop.
#include <algorithm>

#include "nav/navmesh_stages.hpp"

namespace wallslide::nav {
namespace {

constexpr double kShortDrop = 4;       // Metres. Floors farther down are searched for only where the way down is open.
constexpr double kJumpHeadroom = 0.1;  // Metres above a ledge that a jump needs, to have time to get onto it.

struct Joiner {
  NavMesh& mesh;
  const MeshSource& source;
  double lowest = kInfinity;  // Of all the polygons.
  std::vector<PolyId> nearby = {};
  std::vector<PolyId> touching = {};
};

/// Those stretches of a portal where, `offset` metres past it, the body can rise or sink between two heights.
std::vector<Portal> clear_stretches(const Joiner& joiner, Portal portal, double offset, double low, double high) {
  const BodyShape& shape = joiner.mesh.shape;
  const double line = portal.line + portal.direction * offset;
  const auto body_at = [&](double along, double height) {
    return shape.box(at_height(portal.point(along) + portal.normal() * offset, height));
  };
  const double end = portal.high;
  std::vector<std::pair<double, double>> blocked{{end, end}};
  joiner.source.world.for_each_near(merged(body_at(portal.low, low), body_at(end, high)), [&](BoxId, const Aabb& box) {
    const Obstacle wall = obstacle_of(box, shape);
    if (wall.blocks_between(low, high) && wall.rect.min[portal.axis] < line && line < wall.rect.max[portal.axis])
      blocked.emplace_back(portal.along(wall.rect.min), portal.along(wall.rect.max));
  });
  std::ranges::sort(blocked);
  std::vector<Portal> clear;
  for (const auto& [begins, ends] : blocked) {
    portal.high = std::min(begins, end);
    if (portal.high > portal.low) clear.push_back(portal);
    portal.low = std::max(portal.low, ends);
  }
  return clear;
}

/// A body that is shorter than its step passes under a floating ledge, and so cannot step onto it.
bool passes_under(const Joiner& joiner, const Portal& portal, double height) {
  const Vec2 beyond = portal.middle() + portal.normal() * kPastEdge;
  return is_free(joiner.source.world, joiner.mesh.shape.box(at_height(beyond, height)));
}

void join_levels(Joiner& joiner, Portal portal) {
  NavMesh& mesh = joiner.mesh;
  const BodyShape& shape = mesh.shape;
  const NavPoly& from = mesh.polys[portal.from];
  const NavPoly& to = mesh.polys[portal.to];
  const bool rises = to.height > from.height;
  const NavPoly& lower = rises ? from : to;
  const double top = std::max(from.height, to.height);
  const double climb = top - lower.height - kTouch / 2;
  if (rises && climb > shape.step_height) {
    if (climb > shape.jump_height) return;
    portal.crossing = Crossing::jump;
  } else if (rises && climb >= shape.height - kTouch && passes_under(joiner, portal, from.height)) {
    return;
  } else if (!rises && (climb > shape.step_height || climb >= shape.height - kTouch)) {
    portal.crossing = Crossing::drop;  // Or a step so deep that the path may turn back under it.
  }
  // A hatch lies between the two floors, and so in neither polygon.
  portal.needs = gates_between(joiner.source, shape, lower.rect.middle(), lower.height, top) &
                 ~mesh.gates_of(portal.from) & ~mesh.gates_of(portal.to);
  const double headroom = portal.crossing == Crossing::jump ? kJumpHeadroom : 0;
  for (const Portal& clear : clear_stretches(joiner, portal, rises ? 0 : kPastEdge, lower.height, top + headroom)) {
    if (headroom == 0) {
      add_unpacked(mesh, clear);
      continue;
    }
    for (const Portal& over : clear_stretches(joiner, clear, kPastEdge, top, top + headroom)) add_unpacked(mesh, over);
  }
}

/// For two polygons that touch or overlap, as seen from above.
void join_pair(Joiner& joiner, PolyId from_id, PolyId to_id) {
  NavMesh& mesh = joiner.mesh;
  const NavPoly& from = mesh.polys[from_id];
  const NavPoly& to = mesh.polys[to_id];
  if (std::abs(to.height - from.height) <= kTouch) {  // Then they do not overlap, so they share at most one edge.
    const Vec2 shared = glm::min(from.rect.max, to.rect.max) - glm::max(from.rect.min, to.rect.min);
    const std::uint32_t across_x = to.rect.min.x > from.rect.min.x ? 1 : 0;
    const std::uint32_t across_z = to.rect.min.y > from.rect.min.y ? 3 : 2;
    if (std::max(shared.x, shared.y) > 0) mesh.portals.push_back({from_id, to_id, shared.y > 0 ? across_x : across_z});
    return;
  }
  for (std::uint32_t side = 0; side < 4; ++side) {
    const Portal edge = mesh.shared_edge({from_id, to_id, side});
    const double begins = edge.past(edge.direction > 0 ? to.rect.min : to.rect.max);
    const double ends = edge.past(edge.direction > 0 ? to.rect.max : to.rect.min);
    if (edge.low < edge.high && begins <= kPastEdge && ends > kPastEdge) join_levels(joiner, edge);
  }
}

/// Looks ever deeper for floors below `searched`, for as long as something could fall that far from a polygon's edge.
void join_long_drops(Joiner& joiner, PolyId from, double searched) {
  const NavMesh& mesh = joiner.mesh;
  const NavPoly poly = mesh.polys[from];
  const auto is_open_down_to = [&](double height) {
    return std::ranges::any_of(std::views::iota(0U, 4U), [&](std::uint32_t side) {
      const Portal edge = mesh.shared_edge({from, from, side});
      return mesh.domain.holds(edge.middle() + edge.normal() * kPastEdge) &&
             !clear_stretches(joiner, edge, kPastEdge, height, poly.height).empty();
    });
  };
  while (searched > joiner.lowest && is_open_down_to(searched)) {
    const double deeper = 2 * searched - poly.height;
    mesh.for_each_poly(poly.rect.grown(kPastEdge), deeper, searched, [&](PolyId to) {
      if (mesh.polys[to].height < searched) join_pair(joiner, from, to);
    });
    searched = deeper;
  }
}

/// One search of the tree serves all of a leaf's polygons.
void join_tile(Joiner& joiner, const Tile& leaf) {
  const NavMesh& mesh = joiner.mesh;
  Rect whole = mesh.polys[leaf.first].rect;
  for (PolyId id = leaf.first + 1; id < leaf.second; ++id)
    whole = {glm::min(whole.min, mesh.polys[id].rect.min), glm::max(whole.max, mesh.polys[id].rect.max)};
  const double low = mesh.polys[leaf.first].height - kShortDrop;  // A leaf's polygons come in the order of height.
  const double high = mesh.polys[leaf.second - 1].height + std::max(mesh.shape.step_height, mesh.shape.jump_height);
  joiner.nearby.clear();
  mesh.for_each_poly(whole.grown(kPastEdge), low, high + kTouch, [&](PolyId id) { joiner.nearby.push_back(id); });
  joiner.touching.resize(joiner.nearby.size());
  for (PolyId from = leaf.first; from < leaf.second; ++from) {
    const Rect reach = mesh.polys[from].rect.grown(kPastEdge);
    std::size_t count = 0;
    for (const PolyId to : joiner.nearby) {
      joiner.touching[count] = to;
      count += mesh.polys[to].rect.meets(reach) ? 1 : 0;
    }
    for (const PolyId to : std::span(joiner.touching).first(count)) {
      if (to != from) join_pair(joiner, from, to);
    }
    if (low > joiner.lowest) join_long_drops(joiner, from, low);
  }
}

}  // namespace

void join_polygons(NavMesh& mesh, const MeshSource& source) {
  Joiner joiner{mesh, source};
  for (const NavPoly& poly : mesh.polys) joiner.lowest = std::min(joiner.lowest, poly.height);
  mesh.portals.reserve(mesh.polys.size() * 3);
  for (const Tile& tile : mesh.tiles) {  // The leaves come in the order of their polygons.
    if (tile.axis < 0 && tile.first < tile.second) join_tile(joiner, tile);
  }
}

}  // namespace wallslide::nav
