#include "support/modules.hpp"
#include "walking.hpp"

namespace wallslide::test {
namespace {

/// Ten steps up along +X from x = 2, and a landing.
Boxes stairs(double rise) {
  Boxes boxes{kFloor};
  for (int i = 0; i < 10; ++i) boxes.push_back(wall(2 + 0.3 * i, -2, 20, 2, rise * (i + 1)));
  return boxes;
}

TEST(Stairs, AreWalkedUpAndDownAtFullSpeedWithoutLeavingTheFloor) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, stairs(0.4), {0, 0, 0});
    for (const double speed : {4.0, -4.0}) {
      double stepped = 0;
      for (int i = 0; i < 2 * trial.rate; ++i) {
        stepped += walker.tick({speed, 0, 0}).stepped;
        ASSERT_TRUE(walker.body.grounded);
      }
      EXPECT_NEAR(stepped, speed > 0 ? 4 : -4, 1e-9);
      EXPECT_NEAR(walker.at().x, speed > 0 ? 8 : 0, 1e-9);
    }
  });
}

TEST(Stairs, ASprintDownThemStaysGroundedAtAnyTickRate) {
  Boxes boxes{kFloor};
  for (int i = 0; i < 40; ++i) boxes.push_back(wall(-9, -99, 0.25 * i, 99, 10 - 0.25 * i));
  for (const int rate : {10, 20, 30, 120}) {
    for (const Vec3& velocity : {Vec3(7, 0, 0), Vec3(30, 0, 0), Vec3(7, 0, 5)}) {
      Walker walker({rate % 4, 0.1, rate}, boxes, {-1, 10, 0});
      for (int i = 0; i < 2 * rate; ++i) {
        walker.tick(velocity);
        ASSERT_TRUE(walker.body.grounded) << rate << " Hz";
      }
      EXPECT_EQ(walker.at().y, 0);
    }
  }
}

TEST(Stairs, ADropBetweenThemIsStillAFall) {
  Walker walker({.rate = 10}, {kFloor, wall(-9, -9, 0, 9, 1), wall(0, -9, 0.2, 9, 0.75), wall(0.2, -9, 0.4, 9, 0.25)},
                {0, 1, 0});
  walker.tick({10, 0, 0});
  EXPECT_FALSE(walker.body.grounded);
}

TEST(Stairs, ALedgeTooHighOrWithNoHeadroomIsAWall) {
  in_every_trial([](const Trial& trial) {
    const Boxes low_ceiling{kFloor, wall(2, -2, 9, 2, 0.3), {{0, 2, -2}, {9, 3, 2}}};
    const Boxes bricks{kFloor, wall(2, -2, 9, 2, 0.3), {{2, 0.3, -2}, {9, 0.6, 2}}};
    for (const Boxes& boxes : {stairs(0.41), low_ceiling, bricks}) {
      Walker walker(trial, boxes, {0, 0, 0});
      EXPECT_EQ(extent(walker.walk({4, 0, 0}, 1)).max.y, 0);
      EXPECT_NEAR(walker.at().x, 1.7 - trial.factor, 1e-9);
    }
  });
}

TEST(Stairs, ABodySlidesAlongALedgeThatItHasNoHeadroomToClimb) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, {kFloor, wall(0, 0, 50, 2, 0.4), {{0, 1.8, 0}, {50, 3, 9}}}, {1, 0, 2.3});
    EXPECT_NEAR(walker.speeds(walker.walk(leaning(80), 1)).min.x, leaning(80).x, 1e-9);
  });
}

TEST(Stairs, AJumpAtThemLeavesNoHold) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, stairs(0.4), {1, 0, 0});
    walker.tick({9, 0, 0}, 4);
    EXPECT_EQ(walker.walk({6, 0, 0}, 2).back().y, 4);
  });
}

TEST(Jump, IsAsHighAtEveryTickRate) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, {kFloor}, {0, 0, 0});
    walker.tick({}, 6);
    walker.tick({}, 60);  // In the air, this does nothing.
    EXPECT_NEAR(extent(walker.walk({}, 1)).max.y, 0.9, 1e-9);
    EXPECT_EQ(walker.at().y, 0);
    EXPECT_TRUE(walker.body.grounded);
  });
}

TEST(Jump, StopsAtALowCeilingAndKeepsWalking) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, {kFloor, {{-9, 2.2, -9}, {9, 2.2, 9}}}, {0, 0, 0});
    walker.tick({4, 0, 0}, 6);
    const Path path = walker.walk({4, 0, 0}, 1);
    EXPECT_NEAR(extent(path).max.y, 0.4, 1e-9);
    EXPECT_NEAR(walker.speeds(path).min.x, 4, 1e-9);
  });
}

TEST(Jump, ClearsALedgeThatHoldsTheBody) {
  const auto check = [](const Trial& trial) {
    Walker walker(trial, {kFloor, wall(2, -2, 20, 2, 0.8)}, {0, 0, 0});
    walker.walk({4, 0, 0}, 1);
    walker.tick({4, 0, 0}, 6);
    EXPECT_EQ(walker.walk({4, 0, 0}, 1).back().y, 0.8);
  };
  in_every_trial(check, {0, 0.1, 0.3});
}

TEST(Fall, EndsOnAFlatFloorFromAnyHeight) {
  Walker walker({.rate = 10}, {{{-9, 0, -9}, {9, 0, 9}}}, {0, 30000, 0});
  EXPECT_EQ(extent(walker.walk({}, 60)).min.y, 0);
}

TEST(Flight, NeedsNoFloor) {
  Walker walker({}, {}, {0, 0, 0});
  walker.settings.gravity = 0;
  EXPECT_NEAR(walker.walk({1, 2, 0}, 1).back().y, 2, 1e-9);
  EXPECT_EQ(shake(walker.walk({}, 1)), Vec3(0.0));
}

TEST(Bounds, HoldOnEverySide) {
  const BoxWorld world({}, {{0, 0, 0}, {10, 10, 10}});
  for (const double speed : {1000.0, -1000.0}) {
    Body body{.position = {5, 5, 5}};
    const MoveResult result = move_body(world, body, {Vec3(speed), 0.1});
    const Vec3 far_corner = speed > 0 ? Vec3(9.7, 8.2, 9.7) : Vec3(0.3, 0, 0.3);
    for (int axis = 0; axis < 3; ++axis) EXPECT_NEAR(body.position[axis], far_corner[axis], 1e-12);
    EXPECT_EQ(result.contacts.size(), 3U);
    EXPECT_EQ(result.contacts[0].box, kBounds);
  }
}

TEST(Escape, FindsADiagonalWayAndPassesThroughNeighbours) {
  const BoxWorld cornered(corner(), {{0, -1, 0}, {80, 10, 80}});
  const Vec3 shift = way_out(cornered, box_at({2.2, 0, 2.1}, 0.6, 1.8)).value();
  EXPECT_NEAR(shift.x, 0.1, 1e-12);
  EXPECT_NEAR(shift.z, 0.2, 1e-12);
  EXPECT_NEAR(way_out(cornered, box_at({9.9, 0, 0.5}, 0.6, 1.8)).value().z, 1.8, 1e-12);
  EXPECT_EQ(way_out(cornered, box_at({9, 0, 9}, 0.6, 1.8)), Vec3(0.0));
}

TEST(Escape, SaysWhenABodyFitsNowhere) {
  const BoxWorld closet({}, {{0, 0, 0}, {0.5, 3, 0.5}});
  Body body{.position = {0.25, 0, 0.25}};
  EXPECT_TRUE(move_body(closet, body, {{1, 0, 0}, 0.1}).trapped);
  EXPECT_EQ(body.position, Vec3(0.25, 0, 0.25));
}

TEST(FarAway, ASlowWalkKeepsItsSpeed) {
  Walker walker({.rate = 2000}, {{{99000, -1, 99000}, {100000, 0, 100000}}}, {99990, 0, 99990});
  EXPECT_NEAR(shake(walker.walk({0.01, 0, 0}, 1)).x, 0.01, 1e-7);
}

}  // namespace
}  // namespace wallslide::test
