#include <gmock/gmock.h>

#include <cmath>

#include "level/generator.hpp"
#include "nav/pursuit.hpp"
#include "nav/regions.hpp"
#include "rules/level_check.hpp"
#include "support/box_levels.hpp"
#include "support/game_data.hpp"

namespace wallslide::test {
namespace {

using testing::HasSubstr;

CheckReport check_of(const Level& level) {
  return check_level(make_world(level, {}), {.player = {.jump_height = 0.9}});
}

Problem problem_in(const CheckReport& report, std::string_view code) {
  const auto found = std::ranges::find(report.problems, code, &Problem::code);
  if (found != report.problems.end()) return *found;
  ADD_FAILURE() << "no problem " << code;
  return {.position = Vec3(0.0)};
}

TEST(NavMesh, AdmitsAGapOfTheBodysWidthAtAnyOffset) {
  Rng rng{1};
  for (int i = 0; i < 12; ++i) {
    const double offset = rng.between(0, 9);
    EXPECT_EQ(check_of(room_with_gap(offset, 0.61)).solvable, true) << offset;
    EXPECT_EQ(check_of(room_with_gap(offset, 0.6, 1.8)).solvable, true) << offset;
    EXPECT_EQ(check_of(room_with_gap(offset, 0.59)).solvable, false) << offset;
  }
}

TEST(NavMesh, HoldsExactlyThePlacesWhereABodyCanStand) {
  Rng rng{2};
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
      const auto holders = std::ranges::count_if(map.polys, [&](const NavPoly& patch) {
        return std::abs(patch.height - feet.y) < 1e-9 && patch.area.holds(flat(feet));
      });
      ASSERT_EQ(holders, supported && !blocked ? 1 : 0) << round;
    }
  }
}

TEST(Route, IsTheTautLineRoundCorners) {
  EXPECT_NEAR(length_of(check_of(room_with({})).route), 8, 1e-6);
  EXPECT_NEAR(length_of(check_of(room_with_gap(8, 1)).route), std::hypot(3.3, 2.7) + 1.6 + std::hypot(3.3, 3.7), 1e-6);
}

TEST(Route, GoesUpStairsAlongAnUpperStoreyAndDownADrop) {
  std::vector<Aabb> boxes{block(0, 4, 10, 4.1, 2.4), block(0, 3, 10, 6, 2.4, 2.3)};
  for (int i = 0; i < 6; ++i) boxes.push_back(block(0, 0.6 + 0.4 * i, 1, 3, 0.4 * (i + 1)));
  const CheckReport report = check_of(room_with(boxes));
  EXPECT_EQ(report.solvable, true);
  EXPECT_NEAR(std::ranges::max(report.route, {}, [](const Vec3& point) { return point.y; }).y, 2.4, 1e-9);
  EXPECT_TRUE(report.problems.empty());
}

TEST(LevelCheck, SaysWhereAGapIsTooNarrowAndByHowMuch) {
  const CheckReport report = check_of(room_with_gap(7, 0.55));
  EXPECT_EQ(problem_in(report, "no-way-to-exit").severity, Severity::error);
  const Problem gap = problem_in(report, "gap-too-narrow");
  EXPECT_THAT(gap.message, HasSubstr("0.550 m wide, which is 0.050 m too narrow"));
  EXPECT_NEAR(gap.position->x, 7.275, 0.1);
  EXPECT_NEAR(gap.position->z, 4, 0.4);
  EXPECT_EQ(report.problems.size(), 2U);
}

TEST(LevelCheck, SaysWhereAGapIsTooLowAndByHowMuch) {
  const Problem gap = problem_in(check_of(room_with_gap(2, 1, 1.7)), "gap-too-low");
  EXPECT_THAT(gap.message, HasSubstr("1.700 m high, which is 0.100 m too low"));
  EXPECT_NEAR(gap.position->x, 2.5, 0.5);
  EXPECT_NEAR(gap.position->z, 4, 0.4);
}

TEST(LevelCheck, SaysWhenOnlyAJumpCouldHelp) {
  EXPECT_EQ(check_of(room_with({block(0, 4, 10, 5, 0.4)})).solvable, true);
  EXPECT_NEAR(problem_in(check_of(room_with({block(0, 4, 10, 5, 0.7)})), "needs-jump").position->z, 3.7, 0.1);
  const Level chasm = box_level({block(0, 0, 4, 4, 0, -5), block(0, 5.5, 4, 9, 0, -5)}, {2, 0, 1}, Vec3(2, 0, 8));
  EXPECT_THAT(problem_in(check_of(chasm), "needs-jump").message, HasSubstr("assumes none"));
  EXPECT_EQ(check_of(room_with({block(0, 4, 10, 5)})).problems.size(), 1U) << "no jump clears a wall";
}

TEST(LevelCheck, FindsAPitOnceAndAWalledInMonster) {
  Level level =
      box_level({block(0, 0, 4, 10, 0, -3), block(4, 0, 10, 10, -2, -3), block(0, 8, 1, 9), block(1, 8, 1.1, 10)},
                {2, 0, 1}, Vec3(3, 0, 9));
  level.entities = {monster_at({0.5, 0, 9.5}), monster_at({2, 0, 5})};
  const CheckReport report = check_of(level);
  EXPECT_EQ(report.solvable, true);
  EXPECT_EQ(report.problems.size(), 2U);
  EXPECT_EQ(problem_in(report, "pit").position->y, -2);
  EXPECT_EQ(problem_in(report, "monster-unreachable").position, Vec3(0.5, 0, 9.5));
}

TEST(LevelCheck, AnExitInAWallOrBehindAThinOneCannotBeReached) {
  EXPECT_EQ(check_of(room_with({block(4, 8, 6, 10)})).solvable, false);
  EXPECT_EQ(check_of(room_with({block(0, 8.9, 10, 8.9), block(0, 9.3, 10, 10)})).solvable, false);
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
  const auto known = [&] {
    std::size_t count = 0;
    for (PolyId id = 0; id < map.polys.size(); ++id)
      count += pursuit_aim(pursuit, map, id, map.polys[id].area.min) ? 1 : 0;
    return count;
  };
  for (std::size_t tick = 1; known() < map.polys.size(); ++tick) {
    update_pursuit(pursuit, map, *level.start, 1.0 / 120);
    ASSERT_LE(known(), 1100 * tick);
    ASSERT_LT(tick, 30U);
  }
}

}  // namespace
}  // namespace wallslide::test
