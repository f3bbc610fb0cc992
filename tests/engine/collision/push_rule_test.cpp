#include <glm/geometric.hpp>

#include "support/modules.hpp"
#include "walking.hpp"

namespace wallslide::test {
namespace {

TEST(Push, SettlesAtTheFactorWithoutShakeOrLossOfSpeed) {
  const auto check = [](const Trial& trial) {
    for (const double lean : {1.0, 10.0, 45.0, 80.0, 89.0, 90.0}) {
      Walker walker(trial, row(8), {3, 0, 2.301});
      walker.settings.acceleration = 50;
      walker.walk(leaning(lean), 0.25);
      const Path path = walker.walk(leaning(lean), 0.5);
      EXPECT_NEAR(walker.at().z, 2.3 + trial.factor, 1e-9) << lean;
      EXPECT_EQ(shake(path).z, 0) << lean;
      EXPECT_NEAR(walker.speeds(path).min.x, leaning(lean).x, 1e-9) << lean;
    }
  };
  in_every_trial(check, {0, 0.02, 0.1, 0.3, 1});
}

TEST(Push, IsSpreadOverItsTimeAndOutlastsTheLean) {
  Walker walker({.factor = 0.2, .rate = 100}, row(), {5, 0, 2.3});
  const MoveResult hit = walker.tick({0, 0, -4});
  EXPECT_EQ(hit.contacts[0].box, 3U);
  EXPECT_EQ(hit.contacts[0].normal, Vec3(0, 0, 1));
  EXPECT_EQ(hit.contacts[0].speed, 4);
  EXPECT_NEAR(walker.walk({}, 0.05).back().z, 2.4, 1e-9);
  EXPECT_NEAR(walker.walk({}, 1).back().z, 2.5, 1e-9);
}

TEST(Push, TakesAtMostHalfOfTheFreeRoom) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, {kFloor, wall(0, 0, 50, 2), wall(0, 2.7, 50, 4)}, {1, 0, 2.35});
    walker.walk(leaning(20), 0.5);
    EXPECT_EQ(shake(walker.walk(leaning(20), 1)).z, 0);
    EXPECT_NEAR(walker.at().z, 2.3 + std::min(trial.factor, 0.05), 1e-9);
  });
}

TEST(Push, NeverCarriesABodyOverADrop) {
  in_every_trial([](const Trial& trial) {
    const Boxes ledge{wall(0, 0, 50, 2), {{0, -1, 0}, {50, 0, 2.2}}, {{0, -1, 2.9}, {50, 0, 9}}};
    Walker walker(trial, ledge, {1, 0, 2.3});
    EXPECT_EQ(extent(walker.walk(leaning(45), 2)).min.y, 0);
    EXPECT_NEAR(walker.at().z, 2.3 + std::min(trial.factor, 0.19), 1e-9);
  });
}

TEST(Hold, LetsABodyWalkAwayAndEndsWithTheWall) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, row(3), {1, 0, 2.3});
    walker.walk(leaning(45), 0.3);
    EXPECT_NEAR(walker.speeds(walker.walk({0, 0, 1}, 0.1)).min.z, 1, 1e-9);
    EXPECT_LT(walker.walk(leaning(45), 3).back().z, 0);
  });
}

TEST(Hold, RidesOutAnUnevenWall) {
  const auto check = [](const Trial& trial) {
    Boxes boxes{kFloor};
    for (int i = 0; i < 20; ++i) boxes.push_back(wall(2 * i, 0, 2 * i + 2, i % 2 == 0 ? 2 : 1.97));
    Walker walker(trial, boxes, {1, 0, 2.3});
    walker.walk(leaning(45), 0.25);
    EXPECT_EQ(shake(walker.walk(leaning(45), 4)).z, 0);
  };
  in_every_trial(check, {0.1, 1});
}

TEST(Hold, IsNotBrokenByASkirtingBoard) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, {kFloor, wall(0, 0, 50, 2), wall(0, 2, 50, 2.03, 0.1)}, {1, 0, 2.5});
    walker.walk(leaning(45), 0.5);
    const Vec3 wobble = shake(walker.walk(leaning(45), 1));
    EXPECT_EQ(wobble.y + wobble.z, 0);
    EXPECT_NEAR(walker.at().z, 2.3 + trial.factor, 1e-9);
  });
}

/// 0.7 m wide: north along x = 0.35, then east along z = 0.35, then north again along x = 5.35.
Boxes narrow_bends() {
  return {kFloor, wall(-1, -1, 0, 9), wall(0.7, 0.7, 9, 9), wall(0, -9, 5, 0), wall(5.7, -9, 9, 0.7)};
}

TEST(GiveWay, WalksNarrowBendsAtAnyLean) {
  const auto check = [](const Trial& trial) {
    for (const double lean : {10.0, 45.0, 80.0}) {
      for (const double assist : {0.0, 0.15}) {
        Walker walker(trial, narrow_bends(), {0.35, 0, 1.5});
        walker.settings.corner_assist = assist;
        walker.settings.acceleration = 50;
        for (int i = 0; i < 16 * trial.rate && walker.at().z > -1; ++i) walker.tick(leaning(lean));
        EXPECT_LT(walker.at().z, -1) << "lean " << lean << ", assist " << assist;
      }
    }
  };
  in_every_trial(check, {0, 0.1, 0.3, 1});
}

TEST(GiveWay, TakesABendAfterASquareTurn) {
  const auto check = [](const Trial& trial) {
    Walker walker(trial, narrow_bends(), {0.35, 0, 3});
    walker.walk({0, 0, -4}, 1);
    walker.walk({4, 0, 0}, 2);
    EXPECT_LT(walker.walk({0, 0, -4}, 1).back().z, -1);
  };
  in_every_trial(check, {0, 0.1, 0.3, 1});
}

double top_speed(const Walker& walker, const Path& path) {
  double most = 0;
  for (std::size_t i = 1; i < path.size(); ++i) most = std::max(most, glm::distance(path[i], path[i - 1]));
  return most * walker.trial.rate;
}

TEST(CornerAssist, SlipsAShoulderPastAtWalkingSpeedWithNoPush) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, {kFloor, wall(0, 0, 2, 2)}, {2.2, 0, 3});
    const Path path = walker.walk({0, 0, -4}, 1);
    EXPECT_EQ(walker.at().x, 2.3);
    EXPECT_NEAR(walker.at().z, 3 - 3.9, 1e-9);
    EXPECT_LE(walker.speeds(path).max.z, 0);
    EXPECT_LE(top_speed(walker, path), 4 + 1e-9);
  });
}

TEST(CornerAssist, NeedsASmallOverlapAFreeWayAndAFloor) {
  in_every_trial([](const Trial& trial) {
    const auto stays = [&](const Boxes& boxes, double x, double assist) {
      Walker walker(trial, boxes, {x, 0, 3});
      walker.settings.corner_assist = assist;
      return shake(walker.walk({0, 0, -4}, 1)).x == 0 && walker.at().z > 2;
    };
    EXPECT_FALSE(stays({kFloor, wall(0, 0, 2, 2)}, 2.16, 0.15));
    EXPECT_TRUE(stays({kFloor, wall(0, 0, 2, 2)}, 2.14, 0.15));
    EXPECT_TRUE(stays({kFloor, wall(0, 0, 2, 2)}, 2.29, 0));
    EXPECT_TRUE(stays({kFloor, wall(0, 0, 2, 2), wall(2, 0, 4, 1.98)}, 2.2, 0.15));
    EXPECT_TRUE(stays({kFloor, wall(0, 0, 2, 2), wall(2.55, 2.1, 4, 9)}, 2.2, 0.15));
    EXPECT_TRUE(stays({{{0, -1, 0}, {1.95, 0, 9}}, wall(0, 0, 2, 2)}, 2.2, 0.15));
  });
}

TEST(CornerAssist, OverridesAHoldToPassAPilaster) {
  in_every_trial([](const Trial& trial) {
    for (const double lean : {10.0, 45.0, 70.0}) {
      Walker walker(trial, {kFloor, wall(0, 0, 50, 2), wall(3, 2, 3.5, 2.1 + trial.factor)}, {1, 0, 2.3});
      EXPECT_GE(walker.speeds(walker.walk(leaning(lean), 3)).min.x, 0) << lean;
      EXPECT_GT(walker.at().x, 4) << lean;
    }
  });
}

TEST(CornerAssist, WorksForAHeldBodyThatTurnsSlightlyAwayFromTheOpening) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, {kFloor, wall(0, 0, 2, 2)}, {2.2, 0, 2.3});
    walker.settings.corner_assist = 0;
    walker.walk({0, 0, -4}, 0.3);
    walker.settings.corner_assist = 0.15;
    EXPECT_LT(walker.walk({-0.1, 0, -4}, 1).back().z, 0);
  });
}

TEST(CornerAssist, DoesNotPullABodyOutOfADoorwayThatItLeansInto) {
  in_every_trial([](const Trial& trial) {
    Walker walker(trial, {kFloor, wall(3, 0, 9, 2)}, {2.6, 0, 2.3});
    EXPECT_LT(walker.walk(leaning(45), 0.5).back().z, 1);
  });
}

TEST(Bounce, ShakesAndLosesSpeed) {
  Walker walker({}, row(), {1, 0, 2.5});
  walker.settings.response = Response::bounce;
  walker.walk(leaning(45), 0.25);
  const Path path = walker.walk(leaning(45), 3);
  EXPECT_NEAR(shake(path).z, 0.123, 0.003);
  EXPECT_NEAR(shake(path).x / 3 / leaning(45).x, 0.81, 0.01);
}

TEST(Bounce, IsPutBackWhenItShovesABodyIntoAWall) {
  Walker walker({}, {kFloor, wall(0, 0, 50, 2), wall(0, 2.7, 50, 4)}, {1, 0, 2.35});
  walker.settings.response = Response::bounce;
  EXPECT_LE(extent(walker.walk(leaning(20), 1)).max.z, 2.4 + 1e-9);
  EXPECT_GT(walker.recoveries, 0);
}

TEST(Axis, SlidesButStopsShort) {
  Walker walker({.rate = 10}, row(), {1, 0, 3});
  walker.settings.response = Response::axis;
  EXPECT_NEAR(walker.speeds(walker.walk({3, 0, -3}, 2)).min.x, 3, 1e-9);
  EXPECT_NEAR(walker.at().z, 2.4, 1e-9);
}

TEST(Classics, TunnelThroughThinWallsAtSpeedButClimbSteps) {
  for (const Response response : {Response::bounce, Response::axis}) {
    Walker fast({}, {kFloor, wall(-9, 0, 9, 0.05)}, {0, 0, 1});
    fast.settings.response = response;
    EXPECT_LT(fast.walk({0, 0, -200}, 0.1).back().z, -1);
    Walker climber({}, {kFloor, wall(2, -2, 9, 2, 0.3), wall(3, -2, 9, 2, 0.6)}, {0, 0, 0});
    climber.settings.response = response;
    EXPECT_EQ(climber.walk({4, 0, 0}, 1).back().y, 0.6);
    EXPECT_NEAR(climber.at().x, 4, 1e-9);
  }
}

}  // namespace
}  // namespace wallslide::test
