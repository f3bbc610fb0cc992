#include "rules/level_check.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "running.hpp"

namespace wallslide::test {
namespace {

using testing::HasSubstr;

CheckReport report_on(const Level& level) {
  return check_level(make_world(level, {}), {.player = {.jump_height = 0.9}});
}

Problem problem_in(const CheckReport& report, std::string_view code) {
  const auto found = std::ranges::find(report.problems, code, &Problem::code);
  if (found != report.problems.end()) return *found;
  ADD_FAILURE() << "no problem " << code;
  return {.position = Vec3(0.0)};
}

TEST(NavMesh, AdmitsAGapOfTheBodysWidthAtAnyOffset) {
  Rng rng{fresh(1)};
  for (int i = 0; i < 12; ++i) {
    const double offset = rng.between(0, 9);
    EXPECT_EQ(report_on(room_with_gap(offset, 0.61)).solvable, true) << offset;
    EXPECT_EQ(report_on(room_with_gap(offset, 0.6, 1.8)).solvable, true) << offset;
    EXPECT_EQ(report_on(room_with_gap(offset, 0.59)).solvable, false) << offset;
  }
}

TEST(Route, IsTheTautLineRoundCorners) {
  EXPECT_NEAR(report_on(room_with({})).route_metres.value(), 8, 1e-6);
  EXPECT_NEAR(report_on(room_with_gap(8, 1)).route_metres.value(), std::hypot(3.3, 2.7) + 1.6 + std::hypot(3.3, 3.7),
              1e-6);
}

TEST(Route, GoesUpStairsAlongAnUpperStoreyAndDownADrop) {
  std::vector<Aabb> boxes{block(0, 4, 10, 4.1, 2.4), block(0, 3, 10, 6, 2.4, 2.3)};
  for (int i = 0; i < 6; ++i) boxes.push_back(block(0, 0.6 + 0.4 * i, 1, 3, 0.4 * (i + 1)));
  const CheckReport report = report_on(room_with(boxes));
  EXPECT_EQ(report.solvable, true);
  EXPECT_NEAR(std::ranges::max(report.route, {}, [](const Vec3& point) { return point.y; }).y, 2.4, 1e-9);
  EXPECT_TRUE(report.problems.empty());
}

TEST(LevelCheck, SaysWhereAGapIsTooNarrowAndByHowMuch) {
  const CheckReport report = report_on(room_with_gap(7, 0.55));
  EXPECT_EQ(problem_in(report, "no-way-to-exit").severity, Severity::error);
  const Problem gap = problem_in(report, "gap-too-narrow");
  EXPECT_THAT(gap.message, HasSubstr("0.550 m wide, which is 0.050 m too narrow"));
  EXPECT_NEAR(gap.position->x, 7.275, 0.1);
  EXPECT_NEAR(gap.position->z, 4, 0.4);
  EXPECT_EQ(report.problems.size(), 2U);
}

TEST(LevelCheck, SaysWhereAGapIsTooLowAndByHowMuch) {
  const Problem gap = problem_in(report_on(room_with_gap(2, 1, 0.9)), "gap-too-low");
  EXPECT_THAT(gap.message, HasSubstr("0.900 m high, which is 0.100 m too low"));
  EXPECT_NEAR(gap.position->x, 2.5, 0.5);
  EXPECT_NEAR(gap.position->z, 4, 0.4);
}

TEST(LevelCheck, SaysWhenOnlyAJumpCouldHelp) {
  EXPECT_EQ(report_on(room_with({block(0, 4, 10, 5, 0.4)})).solvable, true);
  EXPECT_EQ(report_on(room_with({block(0, 4, 10, 5, 0.85)})).solvable, true);
  EXPECT_NEAR(problem_in(report_on(room_with({block(0, 4, 10, 5, 0.9)})), "needs-jump").position->z, 3.7, 0.1);
  const Level chasm = box_level({block(0, 0, 4, 4, 0, -5), block(0, 5.5, 4, 9, 0, -5)}, {2, 0, 1}, Vec3(2, 0, 8));
  EXPECT_THAT(problem_in(report_on(chasm), "needs-jump").message, HasSubstr("assumes none"));
  EXPECT_EQ(report_on(room_with({block(0, 4, 10, 5)})).problems.size(), 1U) << "no jump clears a wall";
}

TEST(LevelCheck, FindsAPitOnceAndAWalledInMonster) {
  Level level =
      box_level({block(0, 0, 4, 10, 0, -3), block(4, 0, 10, 10, -2, -3), block(0, 8, 1, 9), block(1, 8, 1.1, 10)},
                {2, 0, 1}, Vec3(3, 0, 9));
  level.entities = {monster_at({0.5, 0, 9.5}), monster_at({2, 0, 5})};
  const CheckReport report = report_on(level);
  EXPECT_EQ(report.solvable, true);
  EXPECT_EQ(report.problems.size(), 2U);
  EXPECT_EQ(problem_in(report, "pit").position->y, -2);
  EXPECT_EQ(problem_in(report, "monster-unreachable").position, Vec3(0.5, 0, 9.5));
}

TEST(LevelCheck, AnExitInAWallOrBehindAThinOneCannotBeReached) {
  EXPECT_EQ(report_on(room_with({block(4, 8, 6, 10)})).solvable, false);
  EXPECT_EQ(report_on(room_with({block(0, 8.9, 10, 8.9), block(0, 9.3, 10, 10)})).solvable, false);
}

}  // namespace
}  // namespace wallslide::test
