#include "nav/patches.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace wallslide::nav {
namespace {

constexpr std::size_t kBoxesPerTile = 16;
/// A flow field judges a patch by its nearest end, so long ones would lead ways astray. Only an empty tile is longer
/// than this many metres, or than this share of a very large level.
constexpr double kLongestTile = 6;
constexpr double kLongestShare = 1.0 / 256;
constexpr double kOverhang = 1e-6;  // Metres of floor that must be under a body.

/// To 2^-32 m, so that edges which differ only by rounding are equal and leave no slivers between them.
Vec2 snapped(const Vec2& point) { return glm::floor(point * 0x1p32 + 0.5) * 0x1p-32; }

bool overlap(const Area& a, const Area& b) {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}
Area clipped(const Area& a, const Area& b) { return {glm::max(a.min, b.min), glm::min(a.max, b.max)}; }
bool has_area(const Area& rect) { return rect.min.x < rect.max.x && rect.min.y < rect.max.y; }

/// Takes `hole` out of the rectangles from `first` on.
void subtract(std::vector<Area>& rects, std::size_t first, const Area& hole) {
  for (std::size_t i = rects.size(); i-- > first;) {
    if (!overlap(rects[i], hole)) continue;
    const Area whole = rects[i];
    const Area cut = clipped(whole, hole);
    rects[i] = rects.back();
    rects.pop_back();
    for (const Area& piece : {Area{whole.min, {whole.max.x, cut.min.y}}, Area{{whole.min.x, cut.max.y}, whole.max},
                              Area{{whole.min.x, cut.min.y}, {cut.min.x, cut.max.y}},
                              Area{{cut.max.x, cut.min.y}, {whole.max.x, cut.max.y}}}) {
      if (has_area(piece)) rects.push_back(piece);
    }
  }
}

/// Joins rectangles that follow each other along `axis` and are equally wide.
void join_along(std::vector<Area>& rects, int axis) {
  const int side = 1 - axis;
  std::ranges::sort(rects, {}, [&](const Area& r) { return std::tuple(r.min[side], r.max[side], r.min[axis]); });
  std::size_t kept = 0;
  for (const Area& rect : rects) {
    Area* const last = kept > 0 ? &rects[kept - 1] : nullptr;
    if (last != nullptr && last->min[side] == rect.min[side] && last->max[side] == rect.max[side] &&
        last->max[axis] == rect.min[axis]) {
      last->max[axis] = rect.max[axis];
    } else {
      rects[kept++] = rect;
    }
  }
  rects.resize(kept);
}

struct Cutter {
  NavMesh& map;
  const BoxWorld& gates;
  std::vector<Obstacle> obstacles = {};  // Ordered by their tops.
  double lowest = 0;                     // The range of heights at which floors count.
  double highest = 0;
  std::vector<Area> rects = {};
};

using Members = std::span<const std::uint32_t>;

/// Cuts the rectangles of a floor along the edges of the locked doors on it or above it.
void split_at_gates(Cutter& cutter, const Area& tile, double height) {
  const BodyShape& shape = cutter.map.shape;
  std::vector<std::pair<BoxId, Area>> doors;
  const Aabb above{at_height(tile.min - shape.width, height), at_height(tile.max + shape.width, kWidestBounds.max.y)};
  cutter.gates.for_each_near(above,
                             [&](BoxId id, const Aabb& box) { doors.emplace_back(id, obstacle_of(box, shape).area); });
  std::ranges::sort(doors, {}, [](const auto& door) { return door.first; });
  std::vector<Area> inside;
  for (const auto& [id, door] : doors) {
    inside.clear();
    for (const Area& rect : cutter.rects) {
      if (overlap(rect, door)) inside.push_back(clipped(rect, door));
    }
    subtract(cutter.rects, 0, door);
    cutter.rects.insert(cutter.rects.end(), inside.begin(), inside.end());
  }
}

/// `floors` share one top, and `higher` are all that rise above it.
void cut_floor(Cutter& cutter, const Area& tile, Members floors, Members higher) {
  const double height = cutter.obstacles[floors.front()].top;
  std::vector<Area>& rects = cutter.rects;
  rects.clear();
  for (const std::uint32_t floor : floors) {
    const Area& area = cutter.obstacles[floor].area;
    const Area top = clipped({snapped(area.min + kOverhang), snapped(area.max - kOverhang)}, tile);
    if (!has_area(top)) continue;
    subtract(rects, 0, top);
    const std::size_t first = rects.size();
    rects.push_back(top);
    for (std::size_t i = 0; i < higher.size() && rects.size() > first; ++i) {
      const Obstacle& wall = cutter.obstacles[higher[i]];
      if (wall.blocks_between(height, height) && overlap(wall.area, top)) subtract(rects, first, wall.area);
    }
  }
  for (const int axis : {1, 0, 1}) join_along(rects, axis);
  if (cutter.gates.size() > 0) split_at_gates(cutter, tile, height);
  for (const Area& rect : rects) cutter.map.polys.push_back({rect, height});
}

void cut_tile(Cutter& cutter, const Area& tile, Members members) {
  for (std::size_t begin = 0, end = 0; begin < members.size(); begin = end) {
    const double height = cutter.obstacles[members[begin]].top;
    while (end < members.size() && cutter.obstacles[members[end]].top <= height + kTouch / 2) ++end;
    if (height >= cutter.lowest && height <= cutter.highest) {
      cut_floor(cutter, tile, members.subspan(begin, end - begin), members.subspan(end));
    }
  }
}

/// Boxes that run right across a tile both ways stay with it however it is cut, so they do not count.
bool needs_cutting(const Cutter& cutter, const Area& tile, Members members) {
  const double side = std::max(tile.size().x, tile.size().y);
  if (side <= cutter.map.shape.width) return false;
  const Vec2 level = cutter.map.domain.size();
  const bool is_long = side > std::max(kLongestTile, std::max(level.x, level.y) * kLongestShare);
  const std::size_t most = is_long ? 0 : kBoxesPerTile;
  std::size_t count = 0;
  for (const std::uint32_t member : members) {
    const Area& area = cutter.obstacles[member].area;
    if (!area.holds(tile.min) || !area.holds(tile.max)) ++count;
    if (count > most) return true;
  }
  return false;
}

std::uint32_t add_tile(Cutter& cutter, const Area& area, Members members) {
  NavMesh& map = cutter.map;
  const auto index = static_cast<std::uint32_t>(map.tiles.size());
  map.tiles.push_back({.first = static_cast<PolyId>(map.polys.size())});
  if (!needs_cutting(cutter, area, members)) {
    cut_tile(cutter, area, members);
    map.tiles[index].second = static_cast<PolyId>(map.polys.size());
    return index;
  }
  const int axis = area.size().x >= area.size().y ? 0 : 1;
  const double cut = snapped(area.middle())[axis];
  std::array<std::uint32_t, 2> halves{};
  std::vector<std::uint32_t> inside;
  for (const int side : {0, 1}) {
    Area half = area;
    (side == 0 ? half.max : half.min)[axis] = cut;
    inside.clear();
    std::ranges::copy_if(members, std::back_inserter(inside),
                         [&](std::uint32_t i) { return overlap(cutter.obstacles[i].area, half); });
    halves[side] = add_tile(cutter, half, inside);
  }
  map.tiles[index] = {axis, cut, halves[0], halves[1]};
  return index;
}

double highest_climb(const std::vector<Obstacle>& obstacles, double start, double step_height) {
  double highest = start;
  for (const Obstacle& obstacle : obstacles) {
    if (obstacle.top <= highest + step_height + kTouch) highest = std::max(highest, obstacle.top);
  }
  return highest;
}

}  // namespace

Obstacle obstacle_of(const Aabb& box, const BodyShape& shape) {
  const double reach = shape.width / 2 - kTouch / 2;  // So a gap of exactly the body's width leaves a way through.
  return {{snapped(flat(box.min) - reach), snapped(flat(box.max) + reach)}, box.min.y - shape.height, box.max.y};
}

void cut_patches(NavMesh& map, const BoxWorld& world, const BoxWorld& gates, double highest_start) {
  const Aabb& bounds = world.bounds();
  const double inset = map.shape.width / 2 - kTouch / 2;
  map.domain = {snapped(flat(bounds.min) + inset), snapped(flat(bounds.max) - inset)};
  Cutter cutter{.map = map, .gates = gates, .lowest = bounds.min.y};
  cutter.obstacles.reserve(world.size() + 1);
  cutter.obstacles.push_back(obstacle_of({bounds.min - 1.0, {bounds.max.x, bounds.min.y, bounds.max.z}}, map.shape));
  for (BoxId id = 0; id < world.size(); ++id) {
    if (world.enabled(id)) cutter.obstacles.push_back(obstacle_of(world.box(id), map.shape));
  }
  std::ranges::sort(cutter.obstacles, {}, [](const Obstacle& o) {
    return std::tie(o.top, o.area.min.y, o.area.min.x, o.area.max.y, o.area.max.x, o.bottom);
  });
  cutter.highest = kTouch + std::min(highest_climb(cutter.obstacles, highest_start, map.shape.step_height),
                                     bounds.max.y - map.shape.height);
  std::vector<std::uint32_t> all(has_area(map.domain) ? cutter.obstacles.size() : 0);
  std::iota(all.begin(), all.end(), 0U);
  map.polys.reserve(all.size() * 5 / 2);  // About what a large maze needs. Growing would touch twice the memory.
  map.tiles.reserve(all.size());
  add_tile(cutter, map.domain, all);
}

}  // namespace wallslide::nav
