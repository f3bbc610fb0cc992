// Crouching, and the grace that a jump is given.
#include <gtest/gtest.h>

#include "running.hpp"

namespace wallslide::test {
namespace {

constexpr Input kOnward{.forward = 1, .yaw = 180};

TEST(Crouch, PassesADuctAndStandsUpOnlyPastItsEnd) {
  Game run = start(room_with_gap(4, 2, 1.1));
  hold(run, kOnward, 1.5);
  EXPECT_LT(run.state.player.body.position.z, 4);
  const double eye = eye_position(run.state.player).y;
  hold(run, {.yaw = 180, .crouch = true}, 0.005);
  EXPECT_GT(eye_position(run.state.player).y, eye - 0.1) << "the eye is eased";
  hold(run, {.forward = 1, .yaw = 180, .crouch = true}, 0.5);
  hold(run, {.yaw = 180}, 1);
  EXPECT_EQ(run.state.player.body.height, 1);
  EXPECT_LT(eye_position(run.state.player).y, 1.1);
  hold(run, kOnward, 0.8);
  EXPECT_EQ(run.state.player.body.height, 1.8);
}

/// The highest that the feet come after one tap of the jump key, `delay` seconds after walking off a 1 m ledge.
double height_after_tap(double delay, double grace) {
  Level level = room_with({block(0, 0, 10, 2, 1)});
  level.start = {5, 1, 1};
  Game run = start(level, {.player = {.jump_grace = grace}});
  hold(run, kOnward, 0.1);
  while (run.state.player.body.grounded) run.advance(kOnward);
  hold(run, kOnward, delay);
  const double before = run.state.player.body.position.y;
  run.advance({.yaw = 180, .jump = true});
  double highest = 0;
  for (int tick = 0; tick < 100; ++tick) {
    run.advance({.yaw = 180});
    highest = std::max(highest, run.state.player.body.position.y);
  }
  return highest - before;
}

TEST(JumpGrace, CountsJustAfterAnEdgeAndJustBeforeLandingButNotBetween) {
  EXPECT_NEAR(height_after_tap(0.05, 0.1), 0.9, 0.01);
  EXPECT_LT(height_after_tap(0.15, 0.1), 0);
  EXPECT_GT(height_after_tap(0.26, 0.1), 0.5);  // The fall takes 0.32 s.
  for (const double delay : {0.05, 0.26}) EXPECT_LT(height_after_tap(delay, 0), 0);
}

}  // namespace
}  // namespace wallslide::test
