#include <gmock/gmock.h>

#include <cmath>

#include "level/generator.hpp"
#include "nav/places.hpp"
#include "nav/pursuit.hpp"
#include "support/box_levels.hpp"
#include "support/seeds.hpp"

namespace wallslide::test {
namespace {

TEST(NavMesh, HoldsExactlyThePlacesWhereABodyCanStand) {
  Rng rng{fresh(2)};
  for (int round = 0; round < 30; ++round) {
    const Level level = random_box_level(rng);
    const NavMesh map = build_navmesh(BoxWorld(level.boxes, level.bounds), {});
    for (int i = 0; i < 300; ++i) {
      const Vec3 feet{rng.between(0.3, 13.7), level.boxes[rng.next() % level.boxes.size()].max.y,
                      rng.between(0.3, 13.7)};
      bool supported = false;
      bool blocked = false;
      for (const Aabb& box : level.boxes) {
        if (feet.x + 0.3 < box.min.x || feet.x - 0.3 > box.max.x || feet.z + 0.3 < box.min.z ||
            feet.z - 0.3 > box.max.z)
          continue;
        supported |= std::abs(box.max.y - feet.y) < 1e-9;
        blocked |= box.max.y > feet.y + 1e-9 && box.min.y < feet.y + 1.8 - 1e-9;
      }
      const auto holders = std::ranges::count_if(map.polys, [&](const NavPoly& poly) {
        return std::abs(poly.height - feet.y) < 1e-9 && poly.rect.holds(flat(feet));
      });
      ASSERT_EQ(holders, supported && !blocked ? 1 : 0) << round;
    }
  }
}

TEST(NavMesh, OfATowerGrowsInStepWithItsStoreysAndFindsTheLongestDrop) {
  const auto mesh_of = [](const Level& level) { return build_navmesh(BoxWorld(level.boxes, level.bounds), {}); };
  EXPECT_LT(mesh_of(tower(40)).polys.size(), 15 * mesh_of(tower(4)).polys.size());
  Level level = tower(40);
  level.boxes.push_back(block(20, 0, 25, 20, 0, -0.2));
  const NavMesh mesh = mesh_of(box_level(level.boxes, {}));
  EXPECT_TRUE(std::ranges::any_of(mesh.unpacked, [&](const Portal& portal) {
    return mesh.polys[portal.from].height == 120 && mesh.polys[portal.to].height == 0;
  }));
}

TEST(Regions, TheFloorOfAMazeIsPreferredToItsWallTopsAndItsRoof) {
  Level level = generate_level(21, 21, 3);
  for (Aabb& box : level.boxes) box = {box.min * Vec3(0.5, 1, 0.5), box.max * Vec3(0.5, 1, 0.5)};
  for (const bool roofed : {false, true}) {
    if (roofed) level.boxes.push_back(block(0, 0, 21, 21, 3.2, 3));
    const Level maze = box_level(level.boxes, {});
    const NavMesh map = build_navmesh(BoxWorld(maze.boxes, maze.bounds), {});
    EXPECT_EQ(place_in_largest_region(map, maze.bounds.min.y).value().feet.y, 0);
  }
}

TEST(Pursuit, SpreadsOverALargeLevelASliceATick) {
  const Level level = generate_level(201, 201, 1);
  const NavMesh map = build_navmesh(BoxWorld(level.boxes, level.bounds), {}, 0);
  Pursuit pursuit;
  PursuitFields fields;
  const auto known = [&] {
    std::size_t count = 0;
    for (PolyId id = 0; id < map.polys.size(); ++id) count += fields.covering(id) != nullptr ? 1 : 0;
    return count;
  };
  for (std::size_t tick = 1; known() < map.polys.size(); ++tick) {
    pursue(pursuit, fields, map, place_near(map, *level.start, 0).value(), 0, 1.0 / 120);
    ASSERT_LE(known(), 1200 * tick);
    ASSERT_LT(tick, 30U);
  }
}

}  // namespace
}  // namespace wallslide::test
