// Kinds of fault that have been reported against other engines. The frame clock and the camera have theirs in the
// suites of sim and view.
#include <algorithm>
#include <limits>
#include <random>

#include "support/modules.hpp"
#include "walking.hpp"

namespace wallslide::test {
namespace {

Boxes tiles(double bottom, double top) {
  Boxes boxes;
  for (int x = 0; x < 12; ++x) {
    for (int z = 0; z < 12; ++z) boxes.push_back({{x, bottom, z}, {x + 1, top, z + 1}});
  }
  return boxes;
}

void expect_full_speed(Walker& walker, const Vec3& velocity) {
  const Aabb speeds = walker.speeds(walker.walk(velocity, 2));
  for (const int axis : {0, 2}) {
    EXPECT_NEAR(speeds.min[axis], velocity[axis], 1e-9);
    EXPECT_NEAR(speeds.max[axis], velocity[axis], 1e-9);
  }
}

TEST(Scenario, ComesToRestInACorner) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, corner(), {3, 0, 3});
    walker.walk({-3, 0, -3}, 1);
    EXPECT_EQ(shake(walker.walk({-3, 0, -3}, 1)), Vec3(0.0));
    EXPECT_NEAR(walker.at().x, 2.3 + trial.factor, 1e-9);
    EXPECT_NEAR(walker.at().z, 2.3 + trial.factor, 1e-9);
  });
}

TEST(Scenario, DoesNotCatchOnWallSeams) {
  in_every_trial([](const Trial& trial) {
    Boxes boxes = row();
    std::shuffle(boxes.begin(), boxes.end(), std::mt19937(trial.rate));
    for (const double lean : {10.0, 45.0}) {
      Walker walker(trial, boxes, {1.7, 0, 2.3});  // Exactly at a seam.
      const Aabb speeds = walker.speeds(walker.walk(leaning(lean), 4));
      EXPECT_NEAR(speeds.min.x, leaning(lean).x, 1e-9);
      EXPECT_NEAR(speeds.max.x, leaning(lean).x, 1e-9);
    }
  });
}

TEST(Scenario, DoesNotCatchOnFloorSeams) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, tiles(-1, 0), {1, -0.001, 1});
    expect_full_speed(walker, {3, 0, 2});
    EXPECT_EQ(walker.at().y, 0);
  });
}

TEST(Scenario, WalksUnderAFlushCeiling) {
  in_every_trial([](const Trial& trial) {
    Boxes boxes = tiles(1.8, 2);
    boxes.push_back(kFloor);
    Walker walker(trial, boxes, {-1, 0, 1});
    expect_full_speed(walker, {3, 0, 2});
  });
}

TEST(Scenario, StandsStillAtAGapTooNarrowAndPassesOneThatFits) {
  const auto gap = [](double width) {
    return Boxes{kFloor, wall(0, 0, 5 - width / 2, 2), wall(5 + width / 2, 0, 10, 2)};
  };
  in_every_trial([&](const Trial& trial) {
    Walker stopped(trial, gap(0.59), {5, 0, 3});
    stopped.walk({0, 0, -4}, 1);
    EXPECT_EQ(shake(stopped.walk({0, 0, -4}, 1)), Vec3(0.0));
    EXPECT_NEAR(stopped.at().z, 2.3 + trial.factor, 1e-9);
    for (const double width : {0.6, 0.61}) {
      Walker passing(trial, gap(width), {5, 0, 3});
      expect_full_speed(passing, {0, 0, -4});
    }
  });
}

TEST(Scenario, NeverGainsSpeedOnAWall) {
  in_every_trial([](const Trial& trial) {
    for (int lean = 1; lean <= 89; lean += 4) {
      Walker walker(trial, row(4), {1, 0, 2.31});
      EXPECT_LE(walker.speeds(walker.walk(leaning(lean), 0.4)).max.x, leaning(lean).x + 1e-9) << lean;
    }
  });
}

TEST(Scenario, ATouchingCornerIsNoHit) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, {kFloor, wall(0, 0, 2, 2)}, {2.3, 0, 2.3});
    EXPECT_FALSE(sweep(walker.world, box_of(walker.body), trial.to_world(Vec3(-1, 0, 1))));
    expect_full_speed(walker, {-1, 0, 1});
  });
}

TEST(Scenario, NothingSlipsBetweenDiagonalBoxes) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, {kFloor, wall(0, 0, 2, 2), wall(2, 2, 4, 4)}, {3, 0, 1});
    const Vec3 muzzle = trial.to_world(Vec3(3, 1, 1));
    const Vec3 shot = trial.to_world(Vec3(-2, 0, 2));
    EXPECT_NEAR(cast_ray(walker.world, muzzle, shot).value().fraction, 0.5, 1e-9);
    EXPECT_NEAR(sweep(walker.world, grown({muzzle, muzzle}, Vec3(0.05)), shot).value().fraction, 0.475, 1e-9);
    const Aabb reached = extent(walker.walk({-2, 0, 2}, 2));
    EXPECT_NEAR(reached.min.x, 2.3, 1e-9);
    EXPECT_NEAR(reached.max.z, 1.7, 1e-9);
  });
}

TEST(Scenario, LeavesAnOverlapByTheNearFace) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, row(), {5, 0, 2.2});
    EXPECT_TRUE(walker.tick({0, 0, -4}).escaped);
    EXPECT_EQ(walker.at(), Vec3(5, 0, 2.3));
    EXPECT_FALSE(walker.tick({0, 0, -4}).escaped);
  });
}

TEST(Scenario, DoesNotFreezeBesideAWall) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, row(), {1, 0, 2.3});
    expect_full_speed(walker, leaning(-0.1));
  });
}

TEST(Scenario, OneLongTickDoesNotCarryABodyThrough) {
  in_every_trial([](const Trial& trial) {
    for (const double thickness : {0.05, 0.0}) {
      Walker walker(trial, {kFloor, wall(-50, 2 - thickness, 50, 2)}, {0, 0, 4});
      move_body(walker.world, walker.body, {trial.to_world(Vec3(0, 0, -4)), 2}, walker.settings);
      EXPECT_EQ(walker.at().z, 2.3);
    }
  });
}

TEST(Scenario, AClosingDoorCanWaitAndNeverTraps) {
  in_every_trial([](const Trial& trial) {
    constexpr BoxId kDoor = 1;
    Walker walker(trial, {kFloor, wall(4, 0.9, 6, 1.1), wall(0, 0, 4, 2), wall(6, 0, 10, 2)}, {5, 0, 1.2});
    walker.world.set_enabled(kDoor, false);
    EXPECT_FALSE(walker.tick({}).escaped);
    EXPECT_TRUE(overlaps(walker.world.box(kDoor), box_of(walker.body))) << "this is the door's cue to wait";
    walker.world.set_enabled(kDoor, true);  // Even a door that does not wait only ushers the body out.
    EXPECT_TRUE(walker.tick({}).escaped);
    EXPECT_NEAR(walker.at().z, 1.4, 1e-12);
    expect_full_speed(walker, {0, 0, 4});
  });
}

constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
constexpr double kInfinity = std::numeric_limits<double>::infinity();

TEST(Scenario, NonsenseMovesLeaveTheBodyWhereItIs) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, corner(), {5, 0, 5});
    for (const double bad : {kNan, kInfinity, -kInfinity}) {
      walker.tick({bad, 0, -4});
      walker.tick({0, bad, 0}, bad);
      move_body(walker.world, walker.body, {{4, 0, 0}, bad}, walker.settings);
      walker.body.velocity = Vec3(bad);
      walker.tick({});
      EXPECT_EQ(walker.at(), Vec3(5, 0, 5));
      EXPECT_EQ(walker.body.velocity, Vec3(0.0));
      EXPECT_EQ(sweep(walker.world, box_of(walker.body), Vec3(bad)).value().fraction, 0);
      EXPECT_EQ(cast_ray(walker.world, {5, 1, 5}, Vec3(bad)).value().fraction, 0);
    }
  });
}

TEST(Scenario, HugeMovesStopAtAWallOrTheBounds) {
  in_every_trial([](const Trial& trial) {
    for (const double speed : {1e9 * trial.rate, 1e300}) {
      Walker walker(trial, corner(), {5, 0, 5});
      walker.tick({-speed, 0, -speed});
      EXPECT_EQ(walker.at(), Vec3(2.3, 0, 2.3));
      walker.tick({speed, 0, speed / 3});
      EXPECT_TRUE(is_free(walker.world, box_of(walker.body)));
      EXPECT_GT(walker.at().x, 9e5);
    }
  });
}

TEST(Scenario, NonsenseBodiesAndSettingsGiveAValidBody) {
  const BoxWorld world(corner(), {{0, -1, 0}, {80, 10, 80}});
  for (const double bad : {kNan, kInfinity, -1.0, 1e300}) {
    Body lost{.position = Vec3(bad)};
    EXPECT_TRUE(move_body(world, lost, {{1, 0, 0}, 0.01}).escaped);
    EXPECT_TRUE(is_free(world, box_of(lost))) << bad;
    Body body{.position = {3, 0, 3}};
    for (int i = 0; i < 50; ++i)
      move_body(world, body, {{-4, 0, -1}, 0.01}, {Response::slide, bad, bad, bad, bad, bad, bad});
    EXPECT_TRUE(is_free(world, box_of(body))) << bad;
  }
}

TEST(Scenario, InvertedBoxesAreRefused) {
  EXPECT_THROW(BoxWorld({kFloor, wall(2, 0, 1, 2)}), std::invalid_argument);
  EXPECT_THROW(BoxWorld({wall(0, 0, kNan, 2)}), std::invalid_argument);
  EXPECT_THROW(BoxWorld({}, wall(2, 0, 1, 2)), std::invalid_argument);
  BoxWorld world({kFloor});
  EXPECT_THROW(world.set_box(0, wall(0, 0, kInfinity, 2)), std::invalid_argument);
  EXPECT_THROW(world.set_enabled(1, false), std::out_of_range);
  EXPECT_EQ(world.box(0), kFloor);
}

}  // namespace
}  // namespace wallslide::test
