// The way out of an overlap. A free point lies beyond one of the six faces of any solid that holds the body, so the
// search splits space by those faces, and drops each part that is no nearer than the best point so far.
#include <limits>
#include <tuple>

#include "probes.hpp"

namespace wallslide::detail {
namespace {

constexpr double kEndless = std::numeric_limits<double>::infinity();
constexpr int kMaxDepth = 64;
constexpr int kMaxVisits = 20000;  // Deep in a heap of small boxes, the best straight way out must do.

struct Search {
  const Space& space;
  Point from;
  std::optional<Point> best = {};
  double best_squared = kEndless;
  int visits_left = kMaxVisits;
};

double squared_distance(const Point& a, const Point& b) {
  const Vec3 d = to_vec(a) - to_vec(b);
  return d.x * d.x + d.y * d.y + d.z * d.z;
}

/// Chosen by geometry alone, so that the order of the boxes cannot change the result.
std::optional<Solid> solid_holding(const Space& space, const Point& point) {
  std::optional<Solid> chosen;
  space.for_each({point, point}, [&](const Solid& solid) {
    if (solid.holds(point) && (!chosen || std::tie(solid.min, solid.max) < std::tie(chosen->min, chosen->max)))
      chosen = solid;
  });
  return chosen;
}

/// The solid that holds a point nearer than the best. A nearer point that nothing holds becomes the best.
std::optional<Solid> try_point(Search& search, const Point& point) {
  const double squared = squared_distance(point, search.from);
  if (!(squared < search.best_squared)) return std::nullopt;
  const std::optional<Solid> solid = solid_holding(search.space, point);
  if (!solid) {
    search.best = point;
    search.best_squared = squared;
  }
  return solid;
}

void search_straight(Search& search, int axis, double direction) {
  Point point = search.from;
  while (const std::optional<Solid> solid = try_point(search, point)) point[axis] = solid->far_face(axis, direction);
}

void search_region(Search& search, Region region, int depth) {
  Point nearest{};
  for (int axis = 0; axis < 3; ++axis) {
    if (region.min[axis] > region.max[axis] + kSkin) return;
    nearest[axis] = std::min(std::max(search.from[axis], region.min[axis]), region.max[axis]);
  }
  if (depth == kMaxDepth || --search.visits_left < 0) return;
  const std::optional<Solid> solid = try_point(search, nearest);
  if (!solid) return;
  for (const int axis : {kX, kZ, kY}) {
    search_region(search, {with(region.min, axis, solid->max[axis]), region.max}, depth + 1);
    search_region(search, {region.min, with(region.max, axis, solid->min[axis])}, depth + 1);
    region.min[axis] = std::max(region.min[axis], solid->min[axis]);
    region.max[axis] = std::min(region.max[axis], solid->max[axis]);
  }
}

}  // namespace

std::optional<Point> nearest_free(const Space& space, const Point& from) {
  Search search{space, from};
  for (const int axis : {kX, kZ, kY}) {
    search_straight(search, axis, 1);
    search_straight(search, axis, -1);
  }
  search_region(search, {to_point(kWidestBounds.min), to_point(kWidestBounds.max)}, 0);
  return search.best;
}

}  // namespace wallslide::detail
