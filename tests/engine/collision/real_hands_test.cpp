// The push rule under the input that people give: taps, pauses, a wobbling mouse, and late jumps.
#include "core/rng.hpp"
#include "walking.hpp"

namespace wallslide::test {
namespace {

constexpr double kAcceleration = 50;  // The game's.

/// The metres that a path moves toward +Z, in all.
double rebound(const Path& path) {
  double total = 0;
  for (std::size_t i = 1; i < path.size(); ++i) total += std::max(path[i].z - path[i - 1].z, 0.0);
  return total;
}

void append(Path& path, const Path& more) { path.insert(path.end(), more.begin(), more.end()); }

TEST(PushOnce, HoweverTheKeysAreTapped) {
  in_every_trial([](const Trial& trial) {
    for (const double along : {0.0, 4.0}) {
      Rng rng{1};
      Walker walker(trial, row(), {1, 0, 2.32});
      walker.settings.acceleration = kAcceleration;
      Path path;
      for (int tap = 0; tap < 20; ++tap) {
        append(path, walker.walk({along, 0, -3}, rng.between(0.04, 0.3)));
        append(path, walker.walk({along, 0, 0}, rng.between(0.04, 0.3)));
      }
      EXPECT_NEAR(rebound(path), trial.factor, 1e-9);
      EXPECT_NEAR(walker.at().z, 2.3 + trial.factor, 1e-9);
    }
  });
}

TEST(PushOnce, AWobbleNeverComesNearerThanTheFactorAgain) {
  in_every_trial([](const Trial& trial) {
    for (const double degrees : {4.0, 20.0}) {
      Walker walker(trial, row(), {1, 0, 2.3});
      walker.walk(leaning(degrees), 0.3);
      double nearest = 9;
      for (int swing = 0; swing < 12; ++swing) {
        walker.walk(leaning(-degrees), 0.3);
        walker.walk(leaning(0), 0.6);
        nearest = std::min(nearest, extent(walker.walk(leaning(degrees), 0.4)).min.z);
      }
      EXPECT_NEAR(nearest, 2.3 + trial.factor, 1e-9);
    }
  });
}

TEST(PushOnce, ForEachWallOfACorridor) {
  Walker walker({}, {kFloor, wall(0, 0, 90, 2), wall(0, 3, 90, 4)}, {1, 0, 2.5});
  for (const double lean : {30, -30}) walker.walk(leaning(lean), 0.5);
  Path path;
  for (const double lean : {30, -30, 30, -30}) append(path, walker.walk(leaning(lean), 0.5));
  EXPECT_NEAR(extent(path).min.z, 2.4, 1e-9);
  EXPECT_NEAR(extent(path).max.z, 2.6, 1e-9);
}

TEST(PushOnce, AndAgainAfterTheBodyHasLeftTheWall) {
  in_every_trial([](const Trial& trial) {
    for (const double metres : {0.4, 0.7}) {
      Walker walker(trial, row(), {5, 0, 2.3});
      walker.walk({0, 0, -4}, 0.3);
      walker.walk({0, 0, 1}, metres);
      EXPECT_NEAR(extent(walker.walk({0, 0, -4}, 1)).min.z, metres < 0.5 ? 2.3 + trial.factor : 2.3, 1e-9);
    }
  });
}

TEST(PushOnce, FollowsTheFactorWhenItIsChanged) {
  Walker walker({}, row(), {5, 0, 2.3});
  walker.walk({0, 0, -4}, 0.3);
  push_again(walker.body, walker.settings.push_factor = 0.3);
  EXPECT_NEAR(walker.walk({0, 0, -4}, 0.3).back().z, 2.6, 1e-9);
  walker.settings.push_factor = 0.28;
  EXPECT_NEAR(walker.walk({0, 0, -4}, 0.3).back().z, 2.58, 1e-9);
  forget_walls(walker.body);
  EXPECT_EQ(extent(walker.walk({0, 0, -4}, 0.3)).min.z, 2.3);
}

TEST(Pillars, SwingABodyNoMoreThanAtFactorZero) {
  const auto swing = [](const Trial& trial, double depth, double lean) {
    Boxes boxes{kFloor, wall(0, -9, 90, 2 - depth)};
    for (int i = 0; i < 40; ++i) boxes.push_back(wall(1.4 * i, 2 - depth, 1.4 * i + 0.4, 2));
    Walker walker(trial, boxes, {0, 0, 2.3});
    walker.settings.acceleration = kAcceleration;
    walker.walk(leaning(lean), 1);
    const Vec3 range = shake(walker.walk(leaning(lean), 5));
    EXPECT_GT(range.x, 15);
    return range.z;
  };
  const auto check = [&](const Trial& trial) {
    for (const double depth : {0.4, 5.0}) {
      for (const double lean : {3.0, 10.0, 15.0}) {
        EXPECT_LE(swing(trial, depth, lean), swing({trial.quarter_turns, 0, trial.rate}, depth, lean) + 1e-9) << lean;
      }
    }
  };
  in_every_trial(check, {0.1, 0.3});
}

bool enters_opening(const Trial& trial, double width, double thickness, double lean, double speed) {
  Walker walker(trial, {kFloor, wall(-9, 2 - thickness, 3, 2), wall(3 + width, 2 - thickness, 99, 2)}, {0, 0, 2.3});
  walker.settings.acceleration = kAcceleration;
  while (walker.at().x < 9 && walker.at().z > 1.6) walker.tick(leaning(lean, speed));
  return walker.at().z <= 1.6;
}

TEST(Openings, AreEnteredByEveryLeanThatEntersThemAtFactorZero) {
  int entered = 0;
  for (const Trial& trial : {Trial{0, 0.1, 30}, Trial{1, 0.1, 120}, Trial{2, 0.1, 500}, Trial{3, 0.05, 120}}) {
    for (const double width : {0.65, 0.9, 1.2, 2.0, 3.0}) {
      for (int lean = 2; lean < 75; lean += 3) {
        for (const double speed : {4.0, 7.0}) {
          const double thickness = lean % 2 == 0 ? 0.05 : 2;
          if (!enters_opening({trial.quarter_turns, 0, trial.rate}, width, thickness, lean, speed)) continue;
          ++entered;
          EXPECT_TRUE(enters_opening(trial, width, thickness, lean, speed))
              << width << " m at " << lean << " degrees, " << speed << " m/s and " << trial.rate << " Hz";
        }
      }
    }
  }
  EXPECT_GT(entered, 500);
  EXPECT_TRUE(enters_opening({}, 2, 2, 10, 4));
}

TEST(Air, ABodyThatJumpsLateAtACrateIsNeverMovedBack) {
  const auto check = [](const Trial& trial) {
    for (const double gap : {0.0, 0.05, 0.3, 0.6}) {
      Walker walker(trial, {kFloor, wall(2, -2, 20, 2, 0.8)}, {1.7 - gap, 0, 0});
      walker.tick({4, 0, 0});
      Path path{walker.at()};
      walker.tick({4, 0, 0}, 6);
      append(path, walker.walk({4, 0, 0}, 1));
      EXPECT_GE(walker.speeds(path).min.x, 0) << gap;
      EXPECT_EQ(walker.at().y, 0.8) << gap;
    }
  };
  in_every_trial(check, {0.1, 1});
}

TEST(Air, AWallThatIsHitInItPushesOnLandingOrAtOnceWithoutGravity) {
  Walker jumper({}, row(), {5, 0, 2.5});
  jumper.tick({0, 0, -4}, 6);
  EXPECT_EQ(jumper.walk({0, 0, -4}, 0.5).back().z, 2.3);
  EXPECT_NEAR(jumper.walk({0, 0, -4}, 0.5).back().z, 2.4, 1e-9);
  Walker flier({}, row(), {5, 0.5, 2.5});
  flier.settings.gravity = 0;
  EXPECT_NEAR(flier.walk({0, 0, -4}, 0.5).back().z, 2.4, 1e-9);
}

TEST(Teleport, InMidPushLeavesTheBodyWhereItIsPut) {
  in_every_trial([](const Trial& trial) {
    for (const Vec3& place : {Vec3(40, 0, 2.3), Vec3(5, 0, 2.31), Vec3(5, 0, 30)}) {
      Walker walker(trial, row(), {5, 0, 2.3});
      walker.walk({0, 0, -4}, 0.06);
      walker.body.position = trial.to_world(place);
      EXPECT_EQ(walker.walk({}, 0.5).back(), place);
    }
  });
}

}  // namespace
}  // namespace wallslide::test
