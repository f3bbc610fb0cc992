#include "nav/route.hpp"

#include <glm/geometric.hpp>

namespace wallslide::nav {
namespace {

std::vector<Portal> links_to_target(const NavMesh& map, const FlowField& field, const Place& from, double clearance) {
  std::vector<Portal> links;
  const Portal* const first = field.aim(map, from.poly, flat(from.feet)).link;
  for (const Portal* link = first; link != nullptr; link = field.link_after(map, *link)) {
    links.push_back(link->narrowed(clearance));
  }
  return links;
}

/// A point at which a way turns, on links[index].
struct Turn {
  Vec2 point;
  std::size_t index;
};

/// The funnel method: looks from `from` through one link after another, until one lies wholly to a side of what can
/// still be seen. Nothing if `goal` is in sight.
std::optional<Turn> next_turn(std::span<const Portal> links, std::size_t first, const Vec2& from, const Vec2& goal) {
  if (first == links.size()) return std::nullopt;
  if (const Portal& link = links[first]; link.past(from) > -2 * kPastEdge) {  // Level with it: go along the edge.
    return Turn{link.point(std::clamp(link.along(from), link.low, link.high)), first};
  }
  std::array<Turn, 2> sides{};
  for (std::size_t i = first; i <= links.size(); ++i) {
    std::array<Vec2, 2> ends{goal, goal};
    if (i < links.size()) {
      ends = {links[i].point(links[i].low), links[i].point(links[i].high)};
      if ((links[i].axis == 0) != (links[i].direction > 0)) std::swap(ends[0], ends[1]);
    }
    if (i > first && cross(sides[1].point - from, ends[0] - from) > 0) return sides[1];
    if (i > first && cross(sides[0].point - from, ends[1] - from) < 0) return sides[0];
    if (i == first || cross(sides[0].point - from, ends[0] - from) >= 0) sides[0] = {ends[0], i};
    if (i == first || cross(sides[1].point - from, ends[1] - from) <= 0) sides[1] = {ends[1], i};
  }
  return std::nullopt;
}

/// A point inside the patch before a link, for a leg that would otherwise run along the edge that the link is in.
Vec3 detour(const NavMesh& map, const Portal& link, const Vec2& from, const Vec2& to, double clearance) {
  const NavPoly& patch = map.polys[link.from];
  const double inset = std::min(clearance, patch.area.size()[link.axis] / 2);
  return at_height((from + to) * 0.5 - link.normal() * inset, patch.height);
}

/// Continues a route through links, of which only the last may be a drop, to `goal`.
void pull_taut(const NavMesh& map, std::span<const Portal> links, const Vec3& goal, double clearance, Route& route) {
  for (std::size_t first = 0;;) {
    const Vec2 from = flat(route.back());
    const std::optional<Turn> turn = next_turn(links, first, from, flat(goal));
    if (!turn) break;
    const Portal& link = links[turn->index];
    if (clearance > 0 && link.past(from) > -2 * kPastEdge && glm::distance(from, turn->point) > 2 * kPastEdge) {
      route.push_back(detour(map, link, from, turn->point, clearance));
    }
    route.push_back(at_height(turn->point, map.polys[link.from].height));
    first = turn->index + 1;
  }
  route.push_back(goal);
}

/// Each stretch between drops is pulled taut by itself, since a way can double back under the ledge that it fell from.
Route make_route(const NavMesh& map, const FlowField& field, const Place& from, double clearance) {
  std::vector<Portal> links = links_to_target(map, field, from, clearance);
  Route route{from.feet};
  std::size_t first = 0;
  for (std::size_t i = 0; i < links.size(); ++i) {
    Portal& link = links[i];
    if (!link.drop) continue;
    const Vec2 before =
        i == first ? flat(route.back()) : links[i - 1].point((links[i - 1].low + links[i - 1].high) / 2);
    const double toward =
        link.along(field.aim(map, link.to, link.point(std::clamp(link.along(before), link.low, link.high))).point);
    link.low = link.high = std::clamp((link.along(before) + toward) / 2, link.low, link.high);
    const Vec3 edge = at_height(link.point(link.low), map.polys[link.from].height);
    pull_taut(map, std::span(links).subspan(first, i + 1 - first), edge, clearance, route);
    route.push_back(at_height(flat(edge) + link.normal() * kPastEdge, map.polys[link.to].height));
    first = i + 1;
  }
  pull_taut(map, std::span(links).subspan(first), field.target().feet, clearance, route);
  return route;
}

}  // namespace

Route taut_route(const NavMesh& map, const FlowField& field, const Place& from) {
  return make_route(map, field, from, 0);
}

Route walking_route(const NavMesh& map, const FlowField& field, const Place& from, double clearance) {
  return make_route(map, field, from, clearance);
}

double length_of(const Route& route) {
  double length = 0;
  for (std::size_t i = 1; i < route.size(); ++i) length += glm::distance(flat(route[i - 1]), flat(route[i]));
  return length;
}

}  // namespace wallslide::nav
