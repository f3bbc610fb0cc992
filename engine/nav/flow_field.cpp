#include "nav/flow_field.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace wallslide {
namespace {

/// Ties are broken by patch, so that every standard library's heap gives the same order.
constexpr auto kIsLater = [](const auto& a, const auto& b) {
  return a.distance > b.distance || (a.distance == b.distance && a.patch > b.patch);
};

/// Where the line from a point before a link to a corner past it crosses the link's edge.
double crossing(const Link& link, const Vec2& from, const Vec2& corner) {
  const double before = std::max(-link.past(from), 0.0);
  const double span = before + link.past(corner);
  const double share = span > 0 ? std::min(before / span, 1.0) : 1;
  return link.along(from) + (link.along(corner) - link.along(from)) * share;
}

}  // namespace

void FlowField::begin(const WalkMap& map, const Place& target) {
  ways_.resize(map.patches.size());
  target_ = target;
  ++round_;
  frontier_.clear();
  offer(target.patch, {.corner = flat(target.feet)});
}

void FlowField::offer(PatchId patch, const Way& way) {
  if (is_current(patch) && ways_[patch].nearest <= way.nearest) return;
  ways_[patch] = way;
  ways_[patch].round = round_;
  frontier_.push_back({way.nearest, patch});
  std::ranges::push_heap(frontier_, kIsLater);
}

/// The way for the patch before `link`, given that of the patch after it.
FlowField::Way FlowField::way_through(const WalkMap& map, const Way& onward, const Link& link) {
  Way way{.corner = onward.corner, .beyond = onward.beyond, .low = link.low, .high = link.high};
  if (onward.link != kNoLink) {
    // Keep the part of this link from which the corner is seen through the onward window. If there is none, the way
    // turns at that window's end.
    const Link& window = map.links[onward.link];
    const Vec2 a = link.point(link.low);
    const Vec2 b = link.point(link.high);
    const double seen_a = crossing(window, a, onward.corner);
    const double seen_b = crossing(window, b, onward.corner);
    const double low = std::clamp(seen_a, onward.low, onward.high);
    const double high = std::clamp(seen_b, onward.low, onward.high);
    if (low == high && (low != seen_a || high != seen_b)) {
      way.corner = window.point(low);
      way.beyond += glm::distance(way.corner, onward.corner);
    } else {
      const auto shadow = [&](double edge) {
        const Vec2 ray = window.point(edge) - onward.corner;
        const double from_a = cross(ray, a - onward.corner);
        const double span = from_a - cross(ray, b - onward.corner);
        return link.low + (link.high - link.low) * (span == 0 ? 0.5 : std::clamp(from_a / span, 0.0, 1.0));
      };
      if (low != seen_a) way.low = shadow(low);
      if (high != seen_b) way.high = std::max(shadow(high), way.low);
    }
  }
  way.nearest =
      way.beyond + glm::distance(way.corner, link.point(std::clamp(link.along(way.corner), way.low, way.high)));
  return way;
}

void FlowField::spread(const WalkMap& map, std::size_t count) {
  while (count > 0 && !frontier_.empty()) {
    std::ranges::pop_heap(frontier_, kIsLater);
    const PatchId patch = frontier_.back().patch;
    frontier_.pop_back();
    Way& onward = ways_[patch];
    if (onward.nearest < 0) continue;
    onward.nearest = -1;
    --count;
    for (const std::uint32_t index : map.arrivals_at(patch)) {
      const Link& link = map.links[index];
      if (is_current(link.from) && ways_[link.from].nearest < 0) continue;
      Way way = way_through(map, onward, link.narrowed(clearance_));
      way.link = index;
      offer(link.from, way);
    }
  }
}

Aim FlowField::aim(const WalkMap& map, PatchId patch, const Vec2& from) const {
  const Way& way = ways_[patch];
  if (way.link != kNoLink) {
    const Link& link = map.links[way.link];
    const double seen = crossing(link, from, way.corner);
    // A corner that is not past the link lies under a drop, and the body must go over the edge first.
    if (seen < way.low || seen > way.high || link.past(way.corner) <= kPastEdge) {
      const Vec2 turn = link.point(std::clamp(seen, way.low, way.high)) + link.normal() * kPastEdge;
      return {turn, glm::distance(from, turn) + glm::distance(turn, way.corner) + way.beyond};
    }
  }
  return {way.corner, glm::distance(from, way.corner) + way.beyond};
}

}  // namespace wallslide
