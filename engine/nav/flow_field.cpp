#include "nav/flow_field.hpp"

#include <algorithm>
#include <functional>
#include <glm/geometric.hpp>
#include <new>

namespace wallslide::nav {
namespace {

constexpr int kLookahead = 12;  // Portals that the funnel looks through.

template <class T>
T* zeroed(std::size_t count) {
  if (void* memory = std::calloc(count + 1, sizeof(T))) return static_cast<T*>(memory);
  throw std::bad_alloc();
}

/// Where along a portal's line it is met by the ray from `from` through `toward`. Endless for one that never meets it.
double seen_at(const Portal& portal, const Vec2& from, const Vec2& toward) {
  const double aside = portal.along(toward) - portal.along(from);
  const double nearer = portal.past(toward) - portal.past(from);
  return nearer > 0 ? portal.along(from) - aside * portal.past(from) / nearer : std::copysign(kInfinity, aside);
}

/// A portal as someone before it sees it.
struct Opening {
  Vec2 right;  // From the viewer to each end.
  Vec2 left;
  double depth;  // Metres to its line.
  bool low_is_left;
};

Opening opening_of(const NavMesh& mesh, PortalId id, const Vec2& viewer) {
  static constexpr std::array<Vec2, 4> kNormals{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
  auto [from, to, side] = mesh.portals[id];
  const Rect& edge = mesh.polys[from].rect;
  std::array ends{edge.nearest(mesh.polys[to].rect.min), edge.nearest(mesh.polys[to].rect.max)};
  if (side >= kNormals.size()) {
    const Portal& portal = mesh.unpacked[side - 4];
    ends = {portal.point(portal.low), portal.point(portal.high)};
    side = 2 * portal.axis + (portal.direction > 0 ? 1 : 0);
  }
  const std::size_t right = (side ^ side >> 1 ^ 1) & 1;  // Looking toward -X or +Z, the high end.
  return {ends[right] - viewer, ends[1 - right] - viewer, glm::dot(ends[0] - viewer, kNormals[side]), right == 1};
}

/// Where a body is once it has crossed a portal at a point.
Place far_side(const NavMesh& mesh, const Portal& portal, const Vec2& point) {
  if (portal.crossing == Crossing::link) return mesh.links[portal.link].to;
  return mesh.place_on(portal.to, point + portal.normal() * (portal.crossing == Crossing::walk ? 0 : kPastEdge));
}

}  // namespace

double length_of(const NavMesh& mesh, const Path& path) {
  double length = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const double metres = glm::distance(flat(path[i - 1].place.feet), flat(path[i].place.feet));
    length += path[i].by == Crossing::link ? std::min(metres, mesh.links[path[i].link].cost) : metres;
  }
  return length;
}

// Dijkstra's algorithm.

void FlowField::search(const NavMesh& mesh, const Search& search) {
  if (search.target != target_ || search.flags != flags_ || search.polys < settled_) restart(mesh, search);
  spread(mesh, search.polys, kNone);
}

bool FlowField::search_until(const NavMesh& mesh, const Search& search, PolyId poly) {
  restart(mesh, search);
  spread(mesh, search.polys, poly);
  return covers(poly);
}

void FlowField::restart(const NavMesh& mesh, const Search& search) {
  if (polys_ == 0) {
    polys_ = mesh.polys.size();
    onward_.reset(zeroed<Onward>(mesh.portals.size()));
    labels_.reset(zeroed<Label>(polys_));
  }
  target_ = search.target;
  flags_ = search.flags;
  settled_ = 0;
  ++round_;
  frontier_.clear();
  if (target_.poly != kNone) offer(target_.poly, 0);
}

void FlowField::spread(const NavMesh& mesh, std::size_t polys, PolyId until) {
  while (settled_ < polys && !frontier_.empty() && !is_settled(until)) {
    std::ranges::pop_heap(frontier_, std::greater());
    const PolyId poly = frontier_.back().second;
    frontier_.pop_back();
    if (is_settled(poly)) continue;
    labels_[poly].distance = -1;
    ++settled_;
    for (const PortalId id : mesh.portals_into(poly)) {
      if (is_settled(mesh.portals[id].from)) continue;
      if (const Portal portal = mesh.portal(id); allows(flags_, mesh.needs(portal))) relax(mesh, id, portal);
    }
  }
}

/// Finds the best way on from a portal into a polygon that has just been settled.
void FlowField::relax(const NavMesh& mesh, PortalId id, const Portal& portal) {
  const bool is_link = portal.crossing == Crossing::link;
  const double cost = is_link ? mesh.links[portal.link].cost : 0;
  const Vec2 low = is_link ? flat(mesh.links[portal.link].to.feet) : portal.point(portal.low);
  const Vec2 high = is_link ? low : portal.point(portal.high);
  const auto metres = [&](const Vec2& from, const Corner& corner) {
    return static_cast<float>(cost + glm::distance(from, corner.point) + corner.beyond);
  };
  constexpr float kFar = std::numeric_limits<float>::infinity();
  Onward best{kFar, kFar, kNone, round_};
  float least_sum = kFar;
  float nearest = kFar;
  const auto consider = [&](PortalId next) {
    const Corner by_low = pull_string(mesh, low, next);
    const Corner by_high = pull_string(mesh, high, next);
    const float from_low = metres(low, by_low);
    const float from_high = metres(high, by_high);
    if (from_low + from_high < least_sum) best.next = next;
    least_sum = std::min(least_sum, from_low + from_high);
    best.from_low = std::min(best.from_low, from_low);
    best.from_high = std::min(best.from_high, from_high);
    nearest = std::min({nearest, from_low, from_high, metres(glm::clamp(by_low.point, low, high), by_low)});
  };
  if (portal.to == target_.poly) consider(kNone);
  for (const PortalId next : mesh.portals_from(portal.to)) {
    if (onward_[next].round == round_) consider(next);
  }
  onward_[id] = best;
  offer(portal.from, nearest);
}

void FlowField::offer(PolyId poly, float distance) {
  if (covers(poly) && labels_[poly].distance <= distance) return;
  labels_[poly] = {distance, round_};
  frontier_.emplace_back(distance, poly);
  std::ranges::push_heap(frontier_, std::greater());
}

// The funnel algorithm.

/// The first corner of the taut string that runs from a point through a portal and those after it.
FlowField::Corner FlowField::pull_string(const NavMesh& mesh, const Vec2& from, PortalId first) const {
  /// One side of the wedge, and the end of a portal that sets it.
  struct Side {
    Vec2 way{0.0};    // From `from`.
    Vec2 other{0.0};  // The other side, as it was at that portal.
    PortalId portal = kNone;
    bool is_low_end = false;
  };
  const auto corner_at = [&](const Side& side) -> Corner {
    const Portal portal = mesh.portal(side.portal);
    const Onward& onward = onward_[side.portal];
    return {portal.point(side.is_low_end ? portal.low : portal.high), side.portal,
            side.is_low_end ? onward.from_low : onward.from_high, from + side.other};
  };
  Side right;
  Side left;
  int count = 0;
  for (PortalId id = first; id != kNone; id = onward_[id].next, ++count) {
    const Opening opening = opening_of(mesh, id, from);
    if (cross(left.way, opening.right) > 0) return corner_at(left);
    if (cross(right.way, opening.left) < 0) return corner_at(right);
    if (opening.depth < 2 * kPastEdge || mesh.crossing(id) == Crossing::link) {  // It is seen edge-on, or is a point.
      const Portal portal = mesh.portal(id);
      const double nearest = std::clamp(portal.along(from), portal.low, portal.high);
      return corner_on(portal, id, from, nearest, nearest);
    }
    const bool narrows_left = cross(left.way, opening.left) <= 0;
    if (cross(right.way, opening.right) >= 0)
      right = {opening.right, narrows_left ? opening.left : left.way, id, !opening.low_is_left};
    if (narrows_left) left = {opening.left, right.way, id, opening.low_is_left};
    // Below a drop a path may turn back under the ledge, which no wedge can show.
    if (mesh.crossing(id) != Crossing::walk || count == kLookahead) {
      const Portal portal = mesh.portal(id);
      const auto [low, high] =
          std::minmax({seen_at(portal, from, from + right.way), seen_at(portal, from, from + left.way)});
      return corner_on(portal, id, from, std::clamp(low, portal.low, portal.high),
                       std::clamp(high, portal.low, portal.high));
    }
  }
  const Vec2 target = flat(target_.feet);
  if (cross(left.way, target - from) > 0) return corner_at(left);
  if (cross(right.way, target - from) < 0) return corner_at(right);
  return {target, kNone, 0, target};
}

/// The best point of a portal between `low` and `high`, if the distance to the target changes evenly along it.
FlowField::Corner FlowField::corner_on(const Portal& portal, PortalId id, const Vec2& from, double low,
                                       double high) const {
  const Onward& onward = onward_[id];
  const double slope = portal.high > portal.low ? (onward.from_high - onward.from_low) / (portal.high - portal.low) : 0;
  const double sine = std::clamp(slope, -0.999, 0.999);  // Of the angle at which a straight path would cross it.
  const double at = std::clamp(portal.along(from) + portal.past(from) * sine / std::sqrt(1 - sine * sine), low, high);
  return {portal.point(at), id, onward.from_low + slope * (at - portal.low),
          portal.point(at - portal.low < portal.high - at ? high : low)};
}

FlowField::Corner FlowField::best_corner(const NavMesh& mesh, PolyId poly, const Vec2& from) const {
  Corner best{flat(target_.feet), kNone, 0, {}};
  double least = kInfinity;
  for (const PortalId id : mesh.portals_from(poly)) {
    if (onward_[id].round != round_) continue;
    const Corner corner = pull_string(mesh, from, id);
    if (const double metres = glm::distance(from, corner.point) + corner.beyond; metres < least) {
      least = metres;
      best = corner;
    }
  }
  return best;
}

/// The walk to the next corner, and then the crossing of the portal that it lies on.
std::array<Waypoint, 2> FlowField::next_legs(const NavMesh& mesh, const Place& from, double clearance) const {
  const Vec2 at = flat(from.feet);
  const Corner corner = best_corner(mesh, from.poly, at);
  const double metres = glm::distance(at, corner.point);
  const double to_go = metres + corner.beyond;
  if (corner.portal == kNone) return {Waypoint{.place = target_, .to_go = to_go}, {.place = target_}};
  const Portal portal = mesh.portal(corner.portal);
  // The clearance shrinks as the corner comes near, so that the body never walks away from it.
  const double inset = std::min({clearance, (portal.high - portal.low) / 2, metres});
  const double along = portal.along(corner.point);
  double clear = std::min(std::max(along, portal.low + inset), portal.high - inset);
  if (portal.past(at) <= -2 * kPastEdge) {
    const double limit = seen_at(portal, at, corner.limit);
    clear = std::clamp(clear, std::min(along, limit), std::max(along, limit));
  }
  const Vec2 point = portal.point(clear);
  return {Waypoint{.place = {portal.from, at_height(point, mesh.polys[portal.from].height)}, .to_go = to_go},
          {far_side(mesh, portal, point), portal.crossing, portal.link, corner.beyond}};
}

[[gnu::flatten]] Waypoint FlowField::next_waypoint(const NavMesh& mesh, const Place& from, double clearance) const {
  for (Place at = from;;) {
    const auto [corner, beyond] = next_legs(mesh, at, clearance);
    if (corner.place == target_ && at.poly == target_.poly) return corner;
    const Vec2 way = flat(corner.place.feet - from.feet);
    if (std::max(std::abs(way.x), std::abs(way.y)) > kOnPortal) return corner;
    // A step is taken in full, since what comes next may be only at the new height.
    const bool is_a_step = std::abs(beyond.place.feet.y - from.feet.y) > kTouch &&
                           glm::distance(flat(beyond.place.feet), flat(from.feet)) > kTouch;
    if (beyond.by != Crossing::walk || is_a_step) return beyond;
    at = beyond.place;
  }
}

Path FlowField::path_from(const NavMesh& mesh, const Place& from, double clearance) const {
  Path path{{from}};
  for (Place at = from; at != target_;) {
    const std::array<Waypoint, 2> legs = next_legs(mesh, at, clearance);
    for (const Waypoint& leg : legs) {
      if (leg.by != Crossing::walk || flat(leg.place.feet) != flat(path.back().place.feet)) path.push_back(leg);
    }
    at = legs[1].place;
  }
  return path;
}

}  // namespace wallslide::nav
