#include "nav/flow_field.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace wallslide::nav {
namespace {

constexpr int kLookahead = 8;  // Links.

/// Ties are broken by patch, so that every standard library's heap gives the same order.
constexpr auto kIsLater = [](const auto& a, const auto& b) {
  return a.distance > b.distance || (a.distance == b.distance && a.poly > b.poly);
};

/// Where the line from a point before a link to a corner past it crosses the link's edge.
double crossing(const Portal& link, const Vec2& from, const Vec2& corner) {
  const double before = std::max(-link.past(from), 0.0);
  const double span = before + link.past(corner);
  const double share = span > 0 ? std::min(before / span, 1.0) : 1;
  return link.along(from) + (link.along(corner) - link.along(from)) * share;
}

}  // namespace

void FlowField::begin(const NavMesh& map, const Place& target, Flags keys) {
  ways_.resize(map.links.size());
  labels_.resize(map.polys.size());
  target_ = target;
  keys_ = keys;
  ++round_;
  frontier_.clear();
  offer(target.poly, 0);
}

void FlowField::offer(PolyId patch, double distance) {
  if (is_current(patch) && labels_[patch].distance <= distance) return;
  labels_[patch] = {distance, round_};
  frontier_.push_back({distance, patch});
  std::ranges::push_heap(frontier_, kIsLater);
}

/// The way through `link` and then the link `next`. It keeps the part of the link from which the onward corner is seen.
/// If there is none, it takes the corner that the link's middle sees.
FlowField::Way FlowField::way_through(const NavMesh& map, const Portal& link, std::uint32_t next) const {
  const Portal& window = map.links[next];
  const Way& onward = ways_[next];
  Way way{onward.corner, onward.beyond, link.low, link.high, next, round_};
  const Vec2 a = link.point(link.low);
  const Vec2 b = link.point(link.high);
  const double seen_a = crossing(window, a, onward.corner);
  const double seen_b = crossing(window, b, onward.corner);
  const double low = std::clamp(seen_a, onward.low, onward.high);
  const double high = std::clamp(seen_b, onward.low, onward.high);
  if (low == high && (low != seen_a || high != seen_b)) {
    const Vec2 middle = (a + b) * 0.5;
    const Aim turn = corner_through(map, next, middle, kLookahead);
    way.corner = turn.point;
    way.beyond = turn.distance;
    if (window.past(turn.point) > 2 * kPastEdge) way.low = way.high = link.along(middle);
    return way;
  }
  const auto shadow = [&](double edge) {
    const Vec2 ray = window.point(edge) - onward.corner;
    const double from_a = cross(ray, a - onward.corner);
    const double span = from_a - cross(ray, b - onward.corner);
    return link.low + (link.high - link.low) * (span == 0 ? 0.5 : std::clamp(from_a / span, 0.0, 1.0));
  };
  if (low != seen_a) way.low = shadow(low);
  if (high != seen_b) way.high = std::max(shadow(high), way.low);
  return way;
}

/// Finds the best way on for a link into a patch that has just been settled.
void FlowField::follow_back(const NavMesh& map, std::uint32_t index) {
  const Portal link = map.links[index].narrowed(clearance_);
  const auto distance_of = [&](const Way& way) {
    return way.beyond + glm::distance(way.corner, link.point(std::clamp(link.along(way.corner), way.low, way.high)));
  };
  Way best{flat(target_.feet), 0, link.low, link.high, kNoLink, round_};
  double least = link.to == target_.poly ? distance_of(best) : kInfinity;
  for (std::uint32_t next = map.first_link[link.to]; next < map.first_link[link.to + 1]; ++next) {
    if (ways_[next].round != round_) continue;
    const Way way = way_through(map, link, next);
    if (const double distance = distance_of(way); distance < least) {
      least = distance;
      best = way;
    }
  }
  ways_[index] = best;
  offer(link.from, least);
}

void FlowField::spread(const NavMesh& map, std::size_t count) {
  const auto is_settled = [&](PolyId patch) { return is_current(patch) && labels_[patch].distance < 0; };
  while (count > 0 && !frontier_.empty()) {
    std::ranges::pop_heap(frontier_, kIsLater);
    const PolyId patch = frontier_.back().poly;
    frontier_.pop_back();
    if (is_settled(patch)) continue;
    labels_[patch].distance = -1;
    --count;
    for (const std::uint32_t index : map.arrivals_at(patch)) {
      if (!is_settled(map.links[index].from) && map.links[index].opens_to(keys_)) follow_back(map, index);
    }
  }
}

/// The next corner for a point before a link, and the distance beyond that corner.
Aim FlowField::corner_through(const NavMesh& map, std::uint32_t index, const Vec2& from, int lookahead) const {
  const Way& way = ways_[index];
  const Portal& link = map.links[index];
  // A corner that is not past the link lies under a drop, and the body must go over the edge first. A point that is
  // past the link's line has yet to come round to it.
  const auto is_seen = [&](const Vec2& corner, double at, double low, double high) {
    return low <= at && at <= high && link.past(corner) > kPastEdge && link.past(from) <= kPastEdge;
  };
  Aim aim{way.corner, way.beyond, &link};
  double at = crossing(link, from, aim.point);
  if (is_seen(aim.point, at, way.low, way.high)) return aim;
  double turn = std::clamp(at, way.low, way.high);
  // Where a window ends short of its link's end, there is no wall, only the shadow of a later one. Look on to that.
  const Portal open = link.narrowed(clearance_);
  if (turn != std::clamp(at, open.low, open.high) && way.next != kNoLink && lookahead > 0) {
    aim = corner_through(map, way.next, from, lookahead - 1);
    at = crossing(link, from, aim.point);
    if (is_seen(aim.point, at, open.low, open.high)) return {aim.point, aim.distance, &link};
    turn = std::clamp(at, open.low, open.high);
  }
  const Vec2 point = link.point(turn) + link.normal() * kPastEdge;
  return {point, glm::distance(point, aim.point) + aim.distance, &link};
}

Aim FlowField::aim(const NavMesh& map, PolyId patch, const Vec2& from) const {
  Aim best{flat(target_.feet), kInfinity};
  for (std::uint32_t index = map.first_link[patch]; index < map.first_link[patch + 1]; ++index) {
    if (ways_[index].round != labels_[patch].round) continue;
    Aim aim = corner_through(map, index, from, kLookahead);
    aim.distance += glm::distance(from, aim.point);
    if (aim.distance < best.distance) best = aim;
  }
  if (best.link == nullptr) best.distance = glm::distance(from, best.point);
  return best;
}

}  // namespace wallslide::nav
