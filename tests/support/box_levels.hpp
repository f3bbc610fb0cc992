#pragma once

#include <vector>

#include "core/rng.hpp"
#include "level/level.hpp"
#include "support/modules.hpp"

// Levels made of bare boxes, for the tests of navigation and of the simulation.
namespace wallslide::test {

inline Aabb block(double x0, double z0, double x1, double z1, double top = 3, double bottom = 0) {
  return {{x0, bottom, z0}, {x1, top, z1}};
}

inline Level box_level(std::vector<Aabb> boxes, const Vec3& start, const std::optional<Vec3>& exit = {}) {
  Aabb bounds = boxes.front();
  for (const Aabb& box : boxes) bounds = merged(bounds, box);
  bounds.max.y += 12;
  return {.boxes = std::move(boxes), .bounds = bounds, .start = start, .exit = exit};
}

/// A room of 10 by 10 metres, to be crossed along +Z from (5, 1) to (5, 9).
inline Level room_with(std::vector<Aabb> boxes) {
  boxes.push_back(block(0, 0, 10, 10, 0, -1));
  return box_level(std::move(boxes), {5, 0, 1}, Vec3(5, 0, 9));
}

/// That room, cut in two by a wall with one gap.
inline Level room_with_gap(double from, double width, double height = 3) {
  return room_with({block(0, 4, from, 5), block(from + width, 4, 10, 5), block(from, 4, from + width, 5, 4, height)});
}

/// Storeys of 20 by 20 metres, each with a pillar and a flight of floating steps. The exit is on the roof.
inline Level tower(int storeys) {
  std::vector<Aabb> boxes;
  for (int storey = 0; storey < storeys; ++storey) {
    const double y = 3.0 * storey;
    boxes.insert(boxes.end(), {block(0, 0, 20, 16, y, y - 0.2), block(0, 16, 2, 20, y, y - 0.2),
                               block(18, 16, 20, 20, y, y - 0.2), block(8, 4, 9, 12, y + 2.8, y)});
    for (int i = 1; i <= 10; ++i)
      boxes.push_back(block(0.4 + 1.6 * i, 16, 2 + 1.6 * i, 20, y + 0.3 * i, y + 0.3 * i - 0.2));
  }
  boxes.push_back(block(0, 0, 20, 16, 3.0 * storeys, 3.0 * storeys - 0.2));
  return box_level(std::move(boxes), {1, 0, 1}, Vec3(1, 3.0 * storeys, 1));
}

/// Walls, steps, lintels, platforms and holes. Sides lie on a 35 mm lattice and heights on one of 70 mm, so every gap,
/// ledge and headroom is at least 5 mm from the default body's limits (0.595 and 0.63; 0.35 and 0.42; 1.75 and 1.82).
inline Level random_box_level(Rng& rng) {
  const auto side = [&](int least, int most) { return 0.035 * (least + rng.below(most - least)); };
  const auto height = [&](int least, int most) { return 2 * side(least, most); };
  std::vector<Aabb> boxes;
  for (int x = 0; x < 4; ++x) {
    for (int z = 0; z < 4; ++z)
      boxes.push_back(
          block(3.5 * x, 3.5 * z, 3.5 * x + 3.5, 3.5 * z + 3.5, rng.chance(0.8) ? 0 : -height(1, 14), -2.1));
  }
  for (int count = 10 + rng.below(60); count > 0; --count) {
    const Vec3 corner{side(0, 340), rng.chance(0.8) ? -2.1 : height(1, 32), side(0, 340)};
    const bool is_wall = rng.chance(0.5);
    const bool along_x = rng.chance(0.5);
    const Vec3 size{is_wall && !along_x ? side(0, 8) : side(5, 110), 0, is_wall && along_x ? side(0, 8) : side(5, 110)};
    const double top = std::max(corner.y, is_wall ? 2.8 : height(1, 16));
    boxes.push_back(
        block(corner.x, corner.z, std::min(corner.x + size.x, 14.0), std::min(corner.z + size.z, 14.0), top, corner.y));
  }
  const auto mark = [&] { return Vec3{rng.between(0.5, 13.5), rng.chance(0.7) ? 0 : 1.12, rng.between(0.5, 13.5)}; };
  const Vec3 start = mark();
  return box_level(std::move(boxes), start, mark());
}

}  // namespace wallslide::test
