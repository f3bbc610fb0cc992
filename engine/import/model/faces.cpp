#include "import/model/faces.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <map>
#include <tuple>

namespace wallslide::importer {
namespace {

constexpr double kFlat = 0.0025;  // Metres. A triangle no thicker than this is flat.
constexpr double kStep = 0.2;     // Metres. The size of the steps that stand for what is slanted.
constexpr double kMaxSteps = 2e6;
constexpr double kMaxWork = 1e9;  // Cuts through triangles.

struct Span {
  double low = 0;
  double high = 0;
};

/// Triangles in one plane. They are swept along `u` and measured along `v`.
struct Plane {
  Face face;  // Flat, and otherwise empty.
  int u = 0;
  int v = 0;
};

Span span_at(const Triangle& triangle, const Plane& plane, double at) {
  Span span{HUGE_VAL, -HUGE_VAL};
  for (int i = 0; i < 3; ++i) {
    const Vec3& a = triangle[i];
    const Vec3& b = triangle[(i + 1) % 3];
    if (a[plane.u] == b[plane.u] || (a[plane.u] - at) * (b[plane.u] - at) > 0) continue;
    const double v = std::lerp(a[plane.v], b[plane.v], (at - a[plane.u]) / (b[plane.u] - a[plane.u]));
    span = {std::min(span.low, v), std::max(span.high, v)};
  }
  return {snapped(span.low), snapped(span.high)};
}

/// What the triangles cover of a line across the plane.
std::vector<Span> cut(std::span<const Triangle* const> triangles, const Plane& plane, double at) {
  std::vector<Span> spans;
  spans.reserve(triangles.size());
  for (const Triangle* triangle : triangles) spans.push_back(span_at(*triangle, plane, at));
  std::ranges::sort(spans, {}, &Span::low);
  std::vector<Span> joined;
  for (const Span& span : spans) {
    if (joined.empty() || span.low > joined.back().high + kFlat) joined.push_back(span);
    joined.back().high = std::max(joined.back().high, span.high);
  }
  return joined;
}

bool alike(const std::vector<Span>& a, const std::vector<Span>& b) {
  return std::ranges::equal(a, b, [](const Span& p, const Span& q) {
    return std::abs(p.low - q.low) <= kFlat && std::abs(p.high - q.high) <= kFlat;
  });
}

/// Covers a strip that has no corner within it, so that each triangle in it runs from side to side.
void cover_strip(std::span<const Triangle* const> triangles, const Plane& plane, Span strip, double step,
                 std::vector<Aabb>& boxes) {
  const auto across = [&](double share) { return std::lerp(strip.low, strip.high, share); };
  const bool straight = alike(cut(triangles, plane, across(0.1)), cut(triangles, plane, across(0.9)));
  const int pieces = straight ? 1 : static_cast<int>(std::ceil((strip.high - strip.low) / step));
  for (int i = 0; i < pieces; ++i) {
    Aabb box = plane.face.box;
    box.min[plane.u] = snapped(across(1.0 * i / pieces));
    box.max[plane.u] = snapped(across((i + 1.0) / pieces));
    for (const Span& span : cut(triangles, plane, across((i + 0.5) / pieces))) {
      box.min[plane.v] = span.low;
      box.max[plane.v] = span.high;
      if (span.high > span.low) boxes.push_back(box);
    }
  }
}

void join_along(std::vector<Aabb>& boxes, int axis) {
  const int a = (axis + 1) % 3;
  const int b = (axis + 2) % 3;
  const auto section = [&](const Aabb& box) { return std::tuple(box.min[a], box.max[a], box.min[b], box.max[b]); };
  std::ranges::sort(boxes, {}, [&](const Aabb& box) { return std::pair(section(box), box.min[axis]); });
  std::size_t kept = 0;
  for (const Aabb& box : boxes) {
    if (kept > 0 && section(boxes[kept - 1]) == section(box) && box.min[axis] <= boxes[kept - 1].max[axis]) {
      boxes[kept - 1] = merged(boxes[kept - 1], box);
    } else {
      boxes[kept++] = box;
    }
  }
  boxes.resize(kept);
}

/// Sweeps across the plane, from corner to corner. `work` counts the cuts.
Result<std::vector<Aabb>> cover_plane(std::vector<const Triangle*> triangles, const Plane& plane, double step,
                                      double& work) {
  const auto first_u = [&](const Triangle* t) { return box_around(*t).min[plane.u]; };
  std::vector<double> stops;
  for (const Triangle* t : triangles) stops.insert(stops.end(), {(*t)[0][plane.u], (*t)[1][plane.u], (*t)[2][plane.u]});
  std::ranges::sort(stops);
  stops.erase(std::unique(stops.begin(), stops.end()), stops.end());
  std::ranges::sort(triangles, {}, first_u);
  std::vector<Aabb> boxes;
  std::vector<const Triangle*> crossed;
  auto next = triangles.begin();
  for (std::size_t i = 0; i + 1 < stops.size(); ++i) {
    for (; next != triangles.end() && first_u(*next) <= stops[i]; ++next) crossed.push_back(*next);
    std::erase_if(crossed, [&](const Triangle* t) { return box_around(*t).max[plane.u] <= stops[i]; });
    work += 3.0 * static_cast<double>(crossed.size());
    if (work > kMaxWork) return Error{"the model has too many long, thin triangles to turn into boxes; simplify it"};
    cover_strip(crossed, plane, {stops[i], stops[i + 1]}, step, boxes);
  }
  join_along(boxes, plane.u);
  return boxes;
}

/// kStep, or more if the triangles would take too many. `filled` counts their insides as well as their outlines.
double step_for(std::span<const Triangle> triangles, bool filled) {
  double length = 0;
  double area = 0;
  for (const Triangle& triangle : triangles) {
    const Vec3 size = box_around(triangle).max - box_around(triangle).min;
    length += size.x + size.z;
    area += filled ? std::abs(area_vector(triangle).y) : 0;
  }
  return std::max({kStep, length / (filled ? kMaxSteps : 10 * kMaxSteps), std::sqrt(area / kMaxSteps)});
}

using Polygon = std::vector<Vec3>;

/// The part of a polygon where `sign` times its distance past `at` is not negative.
Polygon clipped(const Polygon& polygon, int axis, double at, double sign) {
  Polygon part;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec3& a = polygon[i];
    const Vec3& b = polygon[(i + 1) % polygon.size()];
    if (sign * (a[axis] - at) >= 0) part.push_back(a);
    if ((a[axis] - at) * (b[axis] - at) < 0) part.push_back(a + (b - a) * ((at - a[axis]) / (b[axis] - a[axis])));
  }
  return part;
}

/// Cuts a polygon at each multiple of `step` along an axis, and visits each piece with its number.
template <class Visit>
void for_each_slice(const Polygon& polygon, int axis, double step, Visit visit) {
  const Aabb box = box_around(polygon);
  const auto first = static_cast<int>(std::floor(box.min[axis] / step + 1e-6));
  for (int i = first; i == first || i * step < box.max[axis] - 1e-6; ++i) {
    const Polygon piece = clipped(clipped(polygon, axis, i * step, 1), axis, (i + 1) * step, -1);
    if (!piece.empty()) visit(i, piece);
  }
}

}  // namespace

std::optional<int> flat_axis(const Triangle& triangle) {
  const Vec3 size = box_around(triangle).max - box_around(triangle).min;
  const Vec3 area = glm::abs(area_vector(triangle));
  const int axis = area.y >= std::max(area.x, area.z) ? 1 : area.x >= area.z ? 0 : 2;
  return size[axis] <= kFlat ? std::optional(axis) : std::nullopt;
}

Result<std::vector<Face>> flat_faces(std::span<const Triangle> triangles) {
  std::map<std::tuple<int, bool, double>, std::vector<const Triangle*>> planes;
  for (const Triangle& triangle : triangles) {
    const int axis = *flat_axis(triangle);
    planes[{axis, area_vector(triangle)[axis] > 0, box_around(triangle).max[axis]}].push_back(&triangle);
  }
  const double step = step_for(triangles, false);
  std::vector<Face> faces;
  double work = 0;
  for (auto& [key, members] : planes) {
    const auto [axis, positive, at] = key;
    const Plane plane{{{Vec3(at), Vec3(at)}, axis, positive}, axis == 0 ? 2 : 0, axis == 1 ? 2 : 1};
    WS_TRY(const std::vector<Aabb> boxes, cover_plane(std::move(members), plane, step, work));
    for (const Aabb& box : boxes) faces.push_back({box, axis, positive});
  }
  return faces;
}

std::vector<Aabb> stepped_boxes(std::span<const Triangle> triangles) {
  const double step = step_for(triangles, true);
  std::map<std::pair<int, int>, std::vector<Aabb>> columns;
  for (const Triangle& triangle : triangles) {
    for_each_slice({triangle.begin(), triangle.end()}, 0, step, [&](int x, const Polygon& strip) {
      for_each_slice(strip, 2, step, [&](int z, const Polygon& piece) {
        const Aabb box = box_around(piece);
        columns[{x, z}].push_back({snapped(box.min), snapped(box.max)});
      });
    });
  }
  std::vector<Aabb> boxes;
  for (auto& [place, pieces] : columns) {  // Pieces at the same height in one column become one box.
    std::ranges::sort(pieces, {}, [](const Aabb& box) { return box.min.y; });
    boxes.push_back(pieces.front());
    for (const Aabb& piece : pieces) {
      if (piece.min.y > boxes.back().max.y) boxes.push_back(piece);
      boxes.back() = merged(boxes.back(), piece);
    }
  }
  join_boxes(boxes);
  return boxes;
}

void join_boxes(std::vector<Aabb>& boxes) {
  join_along(boxes, 0);
  join_along(boxes, 2);
}

}  // namespace wallslide::importer
