// Depenetration: the shortest way out for a body that finds itself inside a box.
//
// Leaving one box by its nearest face may only lead into the next, so this is a branch-and-bound search. A free point
// lies beyond one of the six faces of any box that holds the body. The search splits space by those faces, tries the
// nearest point of each part in the same way, and drops each part that is no nearer than the best point so far.
#include <tuple>

#include "sweep.hpp"

namespace wallslide::detail {
namespace {

constexpr int kDeepestSplit = 64;
constexpr int kMaxVisits = 20000;  // Deep in a heap of small boxes, the best straight way out must do.

struct Search {
  const Space& space;
  Point from;
  WayOut way;
  std::optional<Point> best = {};
  double best_squared = kInfinity;
  int visits_left = kMaxVisits;
};

double squared_distance(const Point& a, const Point& b) {
  const Vec3 d = to_vec(a) - to_vec(b);
  return d.x * d.x + d.y * d.y + d.z * d.z;
}

/// Chosen by geometry alone, so that the order of the boxes cannot change the result.
std::optional<ExpandedBox> box_holding(const Space& space, const Point& point) {
  std::optional<ExpandedBox> chosen;
  space.for_each({point, point}, [&](const ExpandedBox& box) {
    if (box.holds(point) && (!chosen || std::tie(box.min, box.max) < std::tie(chosen->min, chosen->max))) chosen = box;
  });
  return chosen;
}

/// The box that holds a point nearer than the best. A nearer point that nothing holds becomes the best.
std::optional<ExpandedBox> try_point(Search& search, const Point& point) {
  const double squared = squared_distance(point, search.from);
  if (!(squared < search.best_squared)) return std::nullopt;
  const std::optional<ExpandedBox> box = box_holding(search.space, point);
  const Point move = to_point(to_vec(point) - to_vec(search.from));
  if (!box && (search.way == WayOut::any || !first_face(search.space, search.from, move))) {
    search.best = point;
    search.best_squared = squared;
  }
  return box;
}

void search_straight(Search& search, int axis, double direction) {
  Point point = search.from;
  while (const std::optional<ExpandedBox> box = try_point(search, point)) point[axis] = box->far_face(axis, direction);
}

void search_region(Search& search, Region region, int depth) {
  Point nearest{};
  for (int axis = 0; axis < 3; ++axis) {
    if (region.min[axis] > region.max[axis] + kSkin) return;
    nearest[axis] = std::min(std::max(search.from[axis], region.min[axis]), region.max[axis]);
  }
  if (depth == kDeepestSplit || --search.visits_left < 0) return;
  const std::optional<ExpandedBox> box = try_point(search, nearest);
  if (!box) return;
  for (const int axis : {kX, kZ, kY}) {
    search_region(search, {with(region.min, axis, box->max[axis]), region.max}, depth + 1);
    search_region(search, {region.min, with(region.max, axis, box->min[axis])}, depth + 1);
    region.min[axis] = std::max(region.min[axis], box->min[axis]);
    region.max[axis] = std::min(region.max[axis], box->max[axis]);
  }
}

}  // namespace

[[gnu::noinline]] std::optional<Point> depenetrate(const Space& space, const Point& from, WayOut way) {
  Search search{space, from, way};
  for (const int axis : {kX, kZ, kY}) {
    search_straight(search, axis, 1);
    search_straight(search, axis, -1);
  }
  search_region(search, {to_point(kWidestBounds.min), to_point(kWidestBounds.max)}, 0);
  return search.best;
}

}  // namespace wallslide::detail
