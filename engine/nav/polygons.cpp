// The first stage of building a navmesh. A k-d tree halves the level, across or between storeys, until each tile holds
// few boxes. Then each floor in a tile starts as one rectangle, and every obstacle that blocks it is subtracted. So the
// work grows with the number of boxes, and not with its square.
#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>

#include "nav/navmesh_stages.hpp"

namespace wallslide::nav {
namespace {

constexpr std::size_t kBoxesPerTile = 28;
/// Dijkstra judges a polygon by its nearest end, so long ones would lead paths astray. Only an empty tile is longer
/// than this many metres, or than this share of a very large level.
constexpr double kLongestTile = 10;
constexpr double kLongestShare = 1.0 / 256;
constexpr double kLeastFooting = 1e-6;  // Metres of floor that must be under a body.

/// To 2^-32 m, so that edges which differ only by rounding are equal and leave no slivers between them.
Vec2 snapped(const Vec2& point) { return glm::floor(point * 0x1p32 + 0.5) * 0x1p-32; }

bool overlap(const Rect& a, const Rect& b) {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}
Rect clipped(const Rect& a, const Rect& b) { return {glm::max(a.min, b.min), glm::min(a.max, b.max)}; }
bool has_area(const Rect& rect) { return rect.min.x < rect.max.x && rect.min.y < rect.max.y; }

/// Takes `hole` out of the rectangles from `first` on.
void subtract(std::vector<Rect>& rects, std::size_t first, const Rect& hole) {
  for (std::size_t i = rects.size(); i-- > first;) {
    if (!overlap(rects[i], hole)) continue;
    const Rect whole = rects[i];
    const Rect cut = clipped(whole, hole);
    rects[i] = rects.back();
    rects.pop_back();
    if (whole.min.y < cut.min.y) rects.push_back({whole.min, {whole.max.x, cut.min.y}});
    if (cut.max.y < whole.max.y) rects.push_back({{whole.min.x, cut.max.y}, whole.max});
    if (whole.min.x < cut.min.x) rects.push_back({{whole.min.x, cut.min.y}, {cut.min.x, cut.max.y}});
    if (cut.max.x < whole.max.x) rects.push_back({{cut.max.x, cut.min.y}, {whole.max.x, cut.max.y}});
  }
}

/// Merges rectangles that follow each other along an axis and are equally wide.
template <int Axis>
void merge_along(std::vector<Rect>& rects) {
  constexpr int kSide = 1 - Axis;
  std::ranges::sort(rects, {}, [](const Rect& r) { return std::pair(r.min[kSide], r.min[Axis]); });
  std::size_t kept = 0;
  for (const Rect& rect : rects) {
    Rect* const last = kept > 0 ? &rects[kept - 1] : nullptr;
    if (last != nullptr && last->min[kSide] == rect.min[kSide] && last->max[kSide] == rect.max[kSide] &&
        last->max[Axis] == rect.min[Axis]) {
      last->max[Axis] = rect.max[Axis];
    } else {
      rects[kept++] = rect;
    }
  }
  rects.resize(kept);
}

struct Cutter {
  NavMesh& mesh;
  const MeshSource& source;
  std::vector<Obstacle> obstacles = {};  // Ordered by their tops.
  std::vector<Rect> rects = {};
};

/// A tile's space: the floors over `rect` whose heights run from `low` to `high`.
struct Cell {
  Rect rect;
  double low;
  double high;
};

/// Indices of the obstacles that are a floor in a cell, or may block one. They stay in the order of their tops.
using Members = std::span<const std::uint32_t>;

/// Cuts the rectangles of a floor along the edges of the gates on it or above it.
void split_at_gates(Cutter& cutter, const Rect& tile, double height) {
  const BodyShape& shape = cutter.mesh.shape;
  std::vector<BoxId> gates;
  const Aabb above{at_height(tile.min - shape.width, height), at_height(tile.max + shape.width, kWidestBounds.max.y)};
  cutter.source.gate_boxes.for_each_near(above, [&](BoxId id, const Aabb&) { gates.push_back(id); });
  std::ranges::sort(gates);
  std::vector<Rect> inside;
  for (const BoxId id : gates) {
    const Rect gate = obstacle_of(cutter.source.gates[id].box, shape).rect;
    inside.clear();
    for (const Rect& rect : cutter.rects) {
      if (overlap(rect, gate)) inside.push_back(clipped(rect, gate));
    }
    subtract(cutter.rects, 0, gate);
    cutter.rects.insert(cutter.rects.end(), inside.begin(), inside.end());
  }
}

/// `floors` share one top, and `higher` are all that rise above it.
void cut_floor(Cutter& cutter, const Rect& tile, Members floors, Members higher) {
  NavMesh& mesh = cutter.mesh;
  const double height = cutter.obstacles[floors.front()].top;
  std::vector<Rect>& rects = cutter.rects;
  rects.clear();
  for (const std::uint32_t floor : floors) {
    const Rect footing = cutter.obstacles[floor].rect.grown(-kLeastFooting);
    const Rect top = clipped({snapped(footing.min), snapped(footing.max)}, tile);
    if (!has_area(top)) continue;
    subtract(rects, 0, top);
    const std::size_t first = rects.size();
    rects.push_back(top);
    for (std::size_t i = 0; i < higher.size() && rects.size() > first; ++i) {
      const Obstacle& wall = cutter.obstacles[higher[i]];
      if (wall.blocks_between(height, height) && overlap(wall.rect, top)) subtract(rects, first, wall.rect);
    }
  }
  if (floors.size() > 1) merge_along<0>(rects);
  merge_along<1>(rects);
  const bool has_gates = !cutter.source.gates.empty();
  if (has_gates && !rects.empty()) split_at_gates(cutter, tile, height);
  for (const Rect& rect : rects) {
    mesh.polys.push_back({rect, height});
    if (has_gates) mesh.gates.push_back(gates_between(cutter.source, mesh.shape, rect.middle(), height, height));
  }
}

void cut_tile(Cutter& cutter, const Cell& cell, Members members) {
  for (std::size_t begin = 0, end = 0; begin < members.size(); begin = end) {
    const double height = cutter.obstacles[members[begin]].top;
    if (height > cell.high) return;
    while (end < members.size() && cutter.obstacles[members[end]].top <= height + kTouch / 2) ++end;
    if (height >= cell.low) cut_floor(cutter, cell.rect, members.subspan(begin, end - begin), members.subspan(end));
  }
}

/// A height that parts a crowded cell's boxes into two fairly equal storeys, if there is one.
std::optional<double> storey_cut(const Cutter& cutter, const Cell& cell, Members members) {
  if (members.size() <= kBoxesPerTile) return std::nullopt;
  const auto top_of = [&](std::uint32_t member) { return cutter.obstacles[member].top; };
  const double median = top_of(members[members.size() / 2]);
  const auto upper = std::ranges::lower_bound(members, median - 2 * kTouch, {}, top_of);
  if (median > cell.high || upper == members.begin()) return std::nullopt;
  const double cut = (top_of(*(upper - 1)) + top_of(*upper)) / 2;
  const auto below = std::ranges::count_if(members, [&](std::uint32_t i) { return cutter.obstacles[i].bottom < cut; });
  const bool is_fair = 4 * std::max(below, members.end() - upper) <= 3 * std::ssize(members);
  return is_fair && cut > cell.low && top_of(*upper) - cut > kTouch ? std::optional(cut) : std::nullopt;
}

/// Boxes that run right across a tile both ways stay with it however it is cut, so they do not count.
bool is_too_wide(const Cutter& cutter, const Rect& tile, Members members) {
  const double side = std::max(tile.size().x, tile.size().y);
  if (side <= cutter.mesh.shape.width) return false;
  const Vec2 level = cutter.mesh.domain.size();
  const bool is_long = side > std::max(kLongestTile, std::max(level.x, level.y) * kLongestShare);
  const std::size_t most = is_long ? 0 : kBoxesPerTile;
  std::size_t count = 0;
  for (const std::uint32_t member : members) {
    const Rect& rect = cutter.obstacles[member].rect;
    if (!rect.holds(tile.min) || !rect.holds(tile.max)) ++count;
    if (count > most) return true;
  }
  return false;
}

std::uint32_t add_tile(Cutter& cutter, const Cell& cell, Members members) {
  NavMesh& mesh = cutter.mesh;
  const auto index = static_cast<std::uint32_t>(mesh.tiles.size());
  mesh.tiles.push_back({.first = static_cast<PolyId>(mesh.polys.size())});
  std::array halves{cell, cell};
  Tile node;
  if (const std::optional<double> height = storey_cut(cutter, cell, members)) {
    node = {.cut = *height, .axis = 1};
    halves[0].high = halves[1].low = *height;
  } else if (is_too_wide(cutter, cell.rect, members)) {
    const int axis = cell.rect.size().x >= cell.rect.size().y ? 0 : 1;
    node = {.cut = snapped(cell.rect.middle())[axis], .axis = 2 * axis};
    halves[0].rect.max[axis] = halves[1].rect.min[axis] = node.cut;
  } else {
    cut_tile(cutter, cell, members);
    mesh.tiles[index].second = static_cast<PolyId>(mesh.polys.size());
    return index;
  }
  std::vector<std::uint32_t> sorted(2 * members.size());  // Those of one half, and then those of the other.
  std::size_t below = 0;
  std::size_t above = 0;
  for (const std::uint32_t member : members) {
    const Obstacle& box = cutter.obstacles[member];
    sorted[below] = sorted[members.size() + above] = member;
    below += std::array{box.rect.min.x, box.bottom, box.rect.min.y}[node.axis] < node.cut ? 1 : 0;
    above += std::array{box.rect.max.x, box.top, box.rect.max.y}[node.axis] > node.cut ? 1 : 0;
  }
  node.first = add_tile(cutter, halves[0], Members(sorted).first(below));
  node.second = add_tile(cutter, halves[1], Members(sorted).subspan(members.size(), above));
  mesh.tiles[index] = node;
  return index;
}

double highest_climb(const std::vector<Obstacle>& obstacles, double start, const BodyShape& shape) {
  double highest = start;
  for (const Obstacle& obstacle : obstacles) {
    if (obstacle.top > highest + std::max(shape.step_height, shape.jump_height) + kTouch) break;
    highest = std::max(highest, obstacle.top);
  }
  return highest;
}

}  // namespace

Obstacle obstacle_of(const Aabb& box, const BodyShape& shape) {
  const double reach = shape.width / 2 - kTouch / 2;  // So a gap of exactly the body's width leaves a way through.
  return {{snapped(flat(box.min) - reach), snapped(flat(box.max) + reach)}, box.min.y - shape.height, box.max.y};
}

Flags gates_between(const MeshSource& source, const BodyShape& shape, const Vec2& point, double low, double high) {
  Flags needs = 0;
  const Aabb column = merged(shape.box(at_height(point, low)), shape.box(at_height(point, high)));
  source.gate_boxes.for_each_near(column, [&](BoxId id, const Aabb& box) {
    const Obstacle gate = obstacle_of(box, shape);
    if (gate.rect.holds(point) && gate.blocks_between(low, high)) needs |= source.gates[id].needs;
  });
  return needs;
}

void cut_polygons(NavMesh& mesh, const MeshSource& source, double highest_start) {
  const BoxWorld& world = source.world;
  const Aabb& bounds = world.bounds();
  const double inset = mesh.shape.width / 2 - kTouch / 2;
  mesh.domain = {snapped(flat(bounds.min) + inset), snapped(flat(bounds.max) - inset)};
  Cutter cutter{mesh, source};
  std::vector<Obstacle>& obstacles = cutter.obstacles;
  obstacles.reserve(world.size() + 1);
  obstacles.push_back(obstacle_of({bounds.min - 1.0, {bounds.max.x, bounds.min.y, bounds.max.z}}, mesh.shape));
  for (BoxId id = 0; id < world.size(); ++id) {
    if (world.enabled(id)) obstacles.push_back(obstacle_of(world.box(id), mesh.shape));
  }
  // The rest of the order makes the mesh the same however the boxes are listed.
  const auto order = [](const Obstacle& o) {
    return std::tie(o.top, o.rect.min.y, o.rect.min.x, o.rect.max.y, o.rect.max.x, o.bottom);
  };
  if (!std::ranges::is_sorted(obstacles, {}, order)) std::ranges::sort(obstacles, {}, order);
  const double highest =
      std::min(highest_climb(obstacles, highest_start, mesh.shape), bounds.max.y - mesh.shape.height);
  std::vector<std::uint32_t> all(has_area(mesh.domain) ? obstacles.size() : 0);
  std::iota(all.begin(), all.end(), 0U);
  mesh.polys.reserve(all.size() * 3);  // Enough for a large maze. Growing would touch twice the memory.
  mesh.tiles.reserve(all.size());
  add_tile(cutter, {mesh.domain, bounds.min.y, highest + kTouch}, all);
}

}  // namespace wallslide::nav
