#include "lab/soak.hpp"

#include "game/rules/running.hpp"
#include "lab/oracle.hpp"
#include "level/generator.hpp"
#include "support/game_data.hpp"

namespace wallslide::test {
namespace {

#ifdef NDEBUG
constexpr std::int64_t kMoves = 60'000;  // For each of 72 trials.
#else
constexpr std::int64_t kMoves = 4'000;
#endif

SimSettings settings_for(double speed, double factor, int rate, Response response = Response::slide) {
  return {.collision = {.push_factor = factor, .response = response},
          .player = {.speed = speed},
          .simulation = {.tick_rate = rate}};
}

TEST(Soak, SlideHasNoFaultsInThickThinAndSteppedLevels) {
  Rng rng{7};
  for (const double speed : {4.0, 1000.0}) {
    for (const double factor : {0.0, 0.1, 1.0}) {
      for (const int rate : {10, 120, 500, 2000}) {
        for (const Level& level :
             {generate_level(21, 21, 1), generate_level(12, 12, 2, WallStyle::thin), random_box_level(rng)}) {
          const SimSettings settings = settings_for(speed, factor, rate);
          const SoakReport report = soak(make_world(level, settings), settings, kMoves, rng.next() >> 1);
          EXPECT_EQ(report.moves, kMoves);
          EXPECT_FALSE(report.first_fault)
              << report.first_fault->kind << " at " << speed << " m/s, factor " << factor << ", " << rate << " Hz";
        }
      }
    }
  }
}

TEST(Soak, CatchesBounceOnThinWallsAtSpeedAndCanRepeatTheFault) {
  const SimSettings settings = settings_for(200, 0.1, 120, Response::bounce);
  const World world = make_world(generate_level(12, 12, 2, WallStyle::thin), settings);
  const SoakReport report = soak(world, settings, 30000, 1);
  EXPECT_GT(report.crossings, 100);
  const SoakFault fault = report.first_fault.value();
  EXPECT_EQ(soak(world, settings, fault.moves, fault.seed).first_fault.value().position, fault.position);
  EXPECT_FALSE(soak(world, settings, fault.moves - 1, fault.seed).first_fault);
}

oracle::Oracle oracle_at(const oracle::Triple& feet) {
  oracle::Oracle judge({{{0, 0, 0}, {0, 3, 9}}}, {{-9, 0, -9}, {9, 9, 9}},
                       {.width = 0.6, .height = 1.8, .hold_distance = 0.15, .timer = 10, .tick_seconds = 0.01});
  judge.begin(feet);
  return judge;
}

oracle::Verdict verdict_on(const oracle::Triple& from, const std::vector<oracle::Triple>& way) {
  return oracle_at(from).judge(way, {}, false);
}

TEST(Oracle, TellsCrossingFromTouchingAndFromGoingRound) {
  EXPECT_TRUE(verdict_on({1, 0, 1}, {{-1, 0, 1}}).crossed);
  EXPECT_FALSE(verdict_on({1, 0, 1}, {{-1, 0, 1}}).inside);
  EXPECT_TRUE(verdict_on({1, 0, 1}, {{0.3 - 1e-8, 0, 1}}).inside);
  EXPECT_TRUE(verdict_on({1, 0, 1}, {{8.8, 0, 1}}).inside) << "out of bounds";
  EXPECT_FALSE(verdict_on({1, 0, 1}, {{0.3, 0, 1}, {0.3, 0, -0.3}, {-1, 0, -0.3}, {-1, 0, 1}}).crossed);
}

TEST(Oracle, CallsABodyStuckOnlyIfItHasRoomToGoAndIsNotHeld) {
  const auto is_stuck = [](double x, const oracle::Triple& wish) {
    oracle::Oracle judge = oracle_at({x, 0, 1});
    bool stuck = false;
    for (int tick = 0; tick < 25; ++tick) stuck |= judge.judge(std::vector{oracle::Triple{x, 0, 1}}, wish, false).stuck;
    return stuck;
  };
  EXPECT_TRUE(is_stuck(0.3, {-3, 0, 3}));
  EXPECT_TRUE(is_stuck(0.6, {-4, 0, 0}));
  EXPECT_FALSE(is_stuck(0.4, {-4, 0, 0}));
}

}  // namespace
}  // namespace wallslide::test
