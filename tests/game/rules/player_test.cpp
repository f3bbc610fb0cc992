#include <cmath>
#include <numbers>

#include "core/angles.hpp"
#include "level/generator.hpp"
#include "nav/places.hpp"
#include "nav/quest.hpp"
#include "rules/level_check.hpp"
#include "rules/tick_clock.hpp"
#include "running.hpp"
#include "support/game_data.hpp"

namespace wallslide::test {
namespace {

Level plain(std::vector<Aabb> boxes = {}) {
  boxes.push_back(block(-50, -50, 50, 50, 0, -1));
  return box_level(std::move(boxes), {0, 0, 0});
}

TEST(Angles, AgreeWithTheCLibraryAndAreExactAtQuarterTurns) {
  for (int i = -1000; i < 1000; ++i) {
    const double yaw = i * 0.73;
    const Heading heading = heading_of(yaw);
    EXPECT_NEAR(heading.x, std::sin(yaw * std::numbers::pi / 180), 1e-14);
    EXPECT_NEAR(heading.z, -std::cos(yaw * std::numbers::pi / 180), 1e-14);
    EXPECT_NEAR(turn_between(yaw, yaw_of(heading.x, heading.z)), 0, 1e-11);
  }
  EXPECT_EQ(heading_of(90).z, 0);
  EXPECT_EQ(heading_of(-180).x, 0);
}

TEST(Player, WalksSprintsAndStrafesAtTheSetSpeeds) {
  const auto velocity = [](const Input& command) {
    Game run = start(plain());
    hold(run, command, 0.09);
    return run.state.player.body.velocity;
  };
  EXPECT_EQ(velocity({.forward = 1}), Vec3(0, 0, -4));
  EXPECT_EQ(velocity({.forward = 1, .yaw = 90, .sprint = true}), Vec3(6.4, 0, 0));
  EXPECT_EQ(velocity({.right = 1, .yaw = 90}), Vec3(0, 0, 4));
  EXPECT_NEAR(glm::length(velocity({.forward = 1, .right = 1})), 4, 1e-12);
}

TEST(Player, JumpsToTheSetHeight) {
  Game run = start(plain());
  run.advance({.jump = true});
  hold(run, {}, 0.29);
  EXPECT_NEAR(run.state.player.body.position.y, 0.9, 1e-3);
}

TEST(Player, TheEyeGlidesOverAStepAndStaysUnderTheCeiling) {
  Game run = start(plain({block(1, -2, 3, 2, 0.4), block(3.62, -2, 9, 2, 3, 1.8)}));
  for (int i = 0; i < 200; ++i) {
    run.advance({.forward = 1, .yaw = 90});
    const Vec3 eye = eye_position(run.state.player);
    if (eye.x < 3.3) {
      EXPECT_LT(std::abs(eye.y - eye_position(run.previous.player).y), 0.04);
    } else if (eye.x > 3.4) {
      EXPECT_LT(eye.y, 1.7);
    }
  }
  EXPECT_NEAR(eye_position(run.state.player).y, 1.62, 1e-4);
  EXPECT_GT(run.state.player.body.position.x, 5);
}

TEST(Player, StartsFacingTheLongestFreeRun) {
  EXPECT_EQ(start(plain({block(-9, -3, 9, -2), block(2, -9, 3, 9), block(-9, 7, 9, 8)})).state.player.yaw, 270);
}

TEST(Player, AStartInAWallIsAProblemAndIsLeft) {
  Game run = start(plain({block(0.2, -2, 3, 2)}));
  EXPECT_EQ(run.world.level.problems.at(0).code, "start-in-wall");
  EXPECT_TRUE(run.advance({}).escaped);
  EXPECT_NEAR(run.state.player.body.position.x, -0.1, 1e-12);
}

TEST(Exit, IsNotMissedAtSpeedNorReachedThroughAThinWall) {
  SimSettings fast;
  fast.player.speed = 1000;
  fast.player.acceleration_time = 0;
  Level level = plain();
  level.exit = Vec3(3, 0, 0.5);
  Game open = start(level, fast);
  open.advance({.forward = 1, .yaw = 90});
  EXPECT_EQ(open.state.outcome, Outcome::exit);
  level.boxes.push_back(block(-9, 0.3, 9, 0.3));
  level.exit = Vec3(3, 0, 0.65);
  Game walled = start(level);
  EXPECT_EQ(fly(walled, walking_pilot({{90, 2}}), 9), Outcome::running);
  EXPECT_EQ(walled.state.tick, 240);
}

TEST(Scenario, ASlowFrameNeitherCarriesABodyThroughNorSpirals) {
  for (const int rate : {30, 120, 1000}) {
    SimSettings settings;
    settings.simulation.tick_rate = rate;
    Game run = start(plain({block(0.5, -9, 0.55, 9)}), settings);
    TickClock clock;
    const int ticks = clock.ticks_for(2, rate);
    EXPECT_EQ(ticks, rate / 4);
    for (int i = 0; i < ticks; ++i) run.advance({.forward = 1, .yaw = 90});
    EXPECT_LE(run.state.player.body.position.x, 0.2);
    EXPECT_LE(clock.ticks_for(1.0 / rate, rate), 1) << "no debt is carried over";
  }
}

TEST(Marks, ALevelWithoutAGridGetsAStartAndTheFarthestExit) {
  Level level = room_with({block(0, 4, 8, 5)});
  level.start = level.exit = std::nullopt;
  level.needs_exit = true;
  const World world = make_world(level, {});
  EXPECT_LT(world.level.start->z, 4);
  EXPECT_GT(world.level.exit.value().z, 5);
  EXPECT_EQ(world.level.guesses.size(), 2U);
}

TEST(Marks, InOneBareRoomTheyGoToOppositeCorners) {
  Level level = room_with({});
  level.start = level.exit = std::nullopt;
  level.needs_exit = true;
  const World world = make_world(level, {});
  EXPECT_NEAR(glm::distance(*world.level.start, world.level.exit.value()), 7.4 * std::sqrt(2.0), 1e-3);
}

TEST(Autopilot, FinishesMazesNearlyAsFastAsTheRouteAllows) {
  for (const WallStyle style : {WallStyle::thick, WallStyle::thin}) {
    Game run = start(generate_level(21, 21, 5, style));
    const double metres = check_level(run.world, {.player = {.jump_height = 0}}).route_metres.value();
    EXPECT_EQ(fly(run, automatic_pilot(run.world, run.settings), 1.5 * metres / 4), Outcome::exit);
  }
}

TEST(Autopilot, GetsThroughAFlushGapAtAnyFactorAndResponse) {
  for (const Response response : {Response::slide, Response::bounce, Response::axis}) {
    const SimSettings settings{.collision = {.push_factor = 1, .response = response}, .player = {.corner_assist = 0}};
    Game run = start(room_with_gap(7.77, 0.6, 1.8), settings);
    EXPECT_EQ(fly(run, automatic_pilot(run.world, settings), 20), Outcome::exit);
  }
}

TEST(Property, CheckSaysSolvableExactlyWhenTheAutopilotGetsThere) {
  const auto rounds = std::ssize(seeds(150));
  int solvable = 0;
  for (const std::uint64_t seed : seeds(150)) {
    Rng rng{seed};
    SimSettings settings;
    settings.collision.push_factor = std::array{0.0, 0.1, 1.0}[rng.below(3)];
    settings.simulation.tick_rate = std::array{30, 120, 120}[rng.below(3)];
    Game run = start(random_box_level(rng), settings);
    const bool said = check_level(run.world, settings).solvable.value();
    solvable += said ? 1 : 0;
    EXPECT_EQ(fly(run, automatic_pilot(run.world, settings), 120) == Outcome::exit, said) << "seed " << seed;
  }
  EXPECT_GT(solvable, rounds / 5);
  EXPECT_LT(solvable, rounds - 2);
}

/// The autopilot shares the map with the check, so this asks bodies that know nothing of it.
TEST(Property, NoWalkLeavesWhatTheMapCallsReachable) {
  for (const std::uint64_t seed : seeds(40)) {
    Rng rng{seed};
    Level level = random_box_level(rng);
    level.exit.reset();
    Game run = start(level, {.player = {.speed = 1}});
    const NavMesh map = build_navmesh(run.state.boxes, {});
    PolyId last = kNone;
    for (int leg = 0; leg < 60; ++leg) {
      const Input command{.forward = 1, .yaw = rng.between(0, 360)};
      for (int tick = 0; tick < 100; ++tick) {
        run.advance(command);
        const PolyId now = poly_under(map, run.state.player.body.position, last);
        ASSERT_NE(now, kNone) << "seed " << seed;
        // In the air a body drifts, and the map only knows of straight falls.
        const bool walked = run.previous.player.body.grounded && last != kNone;
        ASSERT_TRUE(!walked || now == last || plan_quest(map, {last}, {}, {}, {}).reaches(map, now))
            << "seed " << seed << ", tick " << run.state.tick;
        last = now;
      }
    }
  }
}

}  // namespace
}  // namespace wallslide::test
