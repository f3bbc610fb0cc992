#include "import/model/fit.hpp"

#include <algorithm>

namespace wallslide::importer {
namespace {

bool is_gltf(std::string_view kind) { return kind == "gltf" || kind == "glb"; }  // Which is Y-up, in metres, by rule.

struct Weighted {
  double value = 0;
  double weight = 1;
};

double quantile(std::vector<Weighted> samples, double share) {
  std::ranges::sort(samples, {}, &Weighted::value);
  double left = 0;
  for (const Weighted& sample : samples) left += sample.weight * share;
  for (const Weighted& sample : samples) {
    left -= sample.weight;
    if (left <= 0) return sample.value;
  }
  return 0;
}

bool is_steep(const Vec3& area) { return std::abs(area.y) < 0.5 * glm::length(area); }

struct Segment {
  Vec3 from;
  Vec3 to;
};

std::optional<Vec3> crossing(const Segment& segment, int axis, double at) {
  const auto& [from, to] = segment;
  if ((from[axis] < at) == (to[axis] < at)) return std::nullopt;
  return from + (to - from) * ((at - from[axis]) / (to[axis] - from[axis]));
}

/// The plan of the walls at one height, without those that rise above `top`.
std::vector<Segment> slice(std::span<const Triangle> triangles, double height, double top) {
  std::vector<Segment> plan;
  for (const Triangle& triangle : triangles) {
    if (std::max({triangle[0].y, triangle[1].y, triangle[2].y}) > top) continue;
    std::optional<Vec3> first;
    for (int i = 0; i < 3; ++i) {
      const auto point = crossing({triangle[i], triangle[(i + 1) % 3]}, 1, height);
      if (point && first) plan.push_back({*first, *point});
      if (point) first = point;
    }
  }
  return plan;
}

/// A line across the plan, and where it meets walls, in order.
struct Scan {
  double at = 0;
  std::vector<double> walls;

  /// The distance between the walls on either side of a place on the line; 0 if it is not between two.
  [[nodiscard]] double room_at(double place) const {
    const auto next = std::ranges::upper_bound(walls, place);
    return next == walls.begin() || next == walls.end() ? 0 : *next - *(next - 1);
  }
};

/// Lines at fixed values of `axis`, spread by the golden ratio so that they cannot fall in step with the walls.
std::vector<Scan> scan(std::span<const Segment> plan, int axis) {
  constexpr int kLines = 24;
  const auto [least, most] = std::ranges::minmax(plan, {}, [&](const Segment& segment) { return segment.from[axis]; });
  std::vector<Scan> scans(kLines);
  for (int i = 0; i < kLines; ++i) {
    scans[i].at = std::lerp(least.from[axis], most.from[axis], std::fmod(0.6180339887 * (i + 1), 1));
    for (const Segment& segment : plan) {
      if (const auto point = crossing(segment, axis, scans[i].at)) scans[i].walls.push_back((*point)[2 - axis]);
    }
    std::ranges::sort(scans[i].walls);
  }
  return scans;
}

double slanted_share(std::span<const Segment> plan) {
  double all = 0;
  double slanted = 0;
  for (const auto& [from, to] : plan) {
    const Vec3 run = glm::abs(to - from);
    all += glm::length(run);
    slanted += std::min(run.x, run.z) > 0.1 * std::max(run.x, run.z) ? glm::length(run) : 0;
  }
  return all > 0 ? slanted / all : 0;
}

/// Metres of a corridor that are left once its slanted walls have become steps of 0.2 m, one on each side.
double clear_width(const WallSizes& walls, double unit) {
  return walls.corridor == 0 ? 0 : std::max(walls.corridor * unit - 0.4 * walls.slanted, 1e-3);
}

bool can_be_walked(double corridor, double height) {
  if (corridor == 0) return height >= 0.1 && height <= 12;
  const bool rooms = height >= 1.5 && height <= 6 && corridor >= 0.7 && corridor <= 60;
  return rooms || (corridor >= 0.9 && corridor <= 6 && height >= 0.5);
}

}  // namespace

UpAxis guess_up(std::string_view kind, const Aabb& extent) {
  const Vec3 size = extent.max - extent.min;
  const int usual = kind == "stl" ? 2 : 1;
  for (const int axis : {3 - usual, 0}) {
    const double margin = is_gltf(kind) || axis == 0 ? 0.35 : 0.8;
    const double width = size[3 - usual - axis];
    const bool flatter = size[axis] < margin * std::min(size[usual], width);
    const bool one_corridor = size[usual] < 0.3 * width && size[axis] > 0.4 * size[usual];  // Its shape tells nothing.
    if (flatter && !one_corridor) return {static_cast<Axis>(axis)};
  }
  return {static_cast<Axis>(usual)};
}

Vec3 upright(const Vec3& point, UpAxis up) {
  const double sign = up.negative ? -1 : 1;
  if (up.axis == Axis::x) return {-sign * point.y, sign * point.x, point.z};
  if (up.axis == Axis::z) return {point.x, sign * point.z, -sign * point.y};
  return {point.x, sign * point.y, sign * point.z};
}

WallSizes measure_walls(std::span<const Triangle> triangles) {
  std::vector<Weighted> feet;
  std::vector<Weighted> tops;
  std::vector<Weighted> tops_by_length;
  for (const Triangle& triangle : triangles) {
    const Vec3 area = area_vector(triangle);
    if (!is_steep(area)) continue;
    feet.push_back({box_around(triangle).min.y, glm::length(area)});
    tops.push_back({box_around(triangle).max.y, glm::length(area)});
    const Vec3 size = box_around(triangle).max - box_around(triangle).min;
    tops_by_length.push_back({tops.back().value, std::hypot(size.x, size.z)});
  }
  const double foot = quantile(std::move(feet), 0.3);
  WallSizes sizes{.height = quantile(std::move(tops), 0.8) - foot};
  // A low maze in a yard has most of the length of wall, though the yard's own has most of the area.
  const double low = quantile(std::move(tops_by_length), 0.5) - foot;
  const bool is_in_yard = low > 0.03 * sizes.height && low < 0.37 * sizes.height;
  if (is_in_yard) sizes.height = low;
  const double level = foot + 0.37 * sizes.height;  // Clear of the floor between two or three equal storeys.
  const std::vector<Segment> plan = slice(triangles, level, is_in_yard ? foot + 2 * low : HUGE_VAL);
  if (plan.empty()) return sizes;
  sizes.slanted = slanted_share(plan);
  std::vector<Weighted> widths;
  const std::vector<Scan> rows = scan(plan, 2);
  for (const Scan& column : scan(plan, 0)) {
    for (const Scan& row : rows) {
      const double width = std::min(row.room_at(column.at), column.room_at(row.at));
      if (width == 0) continue;
      widths.push_back({width});
      sizes.spaces.emplace_back(column.at, level, row.at);
    }
  }
  sizes.corridor = quantile(std::move(widths), 0.55);
  return sizes;
}

Vec3 guess_scale(std::string_view kind, const WallSizes& walls) {
  constexpr double kCorridor = 2;  // Metres.
  constexpr double kLeastHeight = 2.5;
  if (walls.height <= 0) return Vec3(1);
  if (is_gltf(kind) && clear_width(walls, 1) >= 0.7 && walls.height >= 0.5 && walls.height <= 30) return Vec3(1);
  // Most STL files are toys to print, in millimetres. Only walls of a room's height say otherwise.
  const bool toy = kind == "stl" && walls.corridor > 4 && (walls.height < 2.4 || walls.height > 4);
  for (const double unit : {1.0, 0.01, 0.001}) {
    if (unit == 1 && toy) continue;
    if (can_be_walked(clear_width(walls, unit), walls.height * unit)) return Vec3(unit);
  }
  const double scale = walls.corridor > 0 ? kCorridor / walls.corridor : kLeastHeight / walls.height;
  return {scale, std::max(scale, kLeastHeight / walls.height), scale};
}

}  // namespace wallslide::importer
