#include "lab/soak.hpp"

#include "game/rules/running.hpp"
#include "lab/oracle.hpp"
#include "level/generator.hpp"
#include "support/game_data.hpp"
#include "support/seeds.hpp"

namespace wallslide::test {
namespace {

#ifdef NDEBUG
constexpr std::int64_t kMoves = 30'000;  // For each of 144 trials.
#else
constexpr std::int64_t kMoves = 2'000;
#endif

SimSettings settings_for(double speed, double factor, int rate, Response response = Response::slide) {
  return {.collision = {.push_factor = factor, .response = response},
          .player = {.speed = speed},
          .simulation = {.tick_rate = rate}};
}

TEST(Soak, SlideHasNoFaultsInThickThinAndSteppedLevels) {
  Rng rng{fresh(7)};
  for (const double speed : {4.0, 1000.0}) {
    for (const double factor : {0.0, 0.1, 1.0}) {
      for (const int rate : {10, 120, 500, 2000}) {
        for (const Level& level :
             {generate_level(21, 21, 1), generate_level(12, 12, 2, WallStyle::thin), random_box_level(rng)}) {
          const SimSettings settings = settings_for(speed, factor, rate);
          const World world = make_world(level, settings);
          for (const int moving_boxes : {0, 4}) {
            const SoakReport report = soak(world, settings, kMoves, rng.next() >> 1, moving_boxes);
            EXPECT_EQ(report.moves, kMoves);
            EXPECT_EQ(report.rides > 0, moving_boxes > 0);
            EXPECT_FALSE(report.first_fault) << report.first_fault->kind << " at " << speed << " m/s, factor " << factor
                                             << ", " << rate << " Hz, " << moving_boxes << " moving boxes";
          }
        }
      }
    }
  }
}

TEST(Soak, RidesALevelsOwnLifts) {
  Level level = box_level({block(0, 0, 6, 6, 0, -1), block(0, 0, 6, 1)}, {5, 0, 5});
  level.entities.push_back({"lift", block(1, 1, 3, 3, 0.2), {{"travel", Vec3(0, 2, 0)}}});
  level.entities.push_back({"lift", block(3, 3, 5, 4, 0.3), {{"travel", Vec3(-2, 0, 1)}}});
  const SimSettings settings = settings_for(4, 0.1, 120);
  const SoakReport report = soak(make_world(level, settings), settings, 40000, 1);
  EXPECT_GT(report.rides, 100);
  EXPECT_FALSE(report.first_fault) << report.first_fault->kind;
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

TEST(Soak, CountsTheSecondPushesOfBounceWithoutCallingThemAFault) {
  const SimSettings settings = settings_for(4, 0.1, 120, Response::bounce);
  const SoakReport report = soak(make_world(generate_level(21, 21, 1), settings), settings, 20000, 1);
  EXPECT_GT(report.second_pushes, 100);
  EXPECT_FALSE(report.first_fault && report.first_fault->kind == "pushed twice by one wall");
}

using Way = std::vector<oracle::Triple>;

/// A body touches its one wall at x = 0.3 or -0.3.
oracle::Oracle oracle_at(const oracle::Triple& feet) {
  oracle::Oracle judge({{{0, 0, 0}, {0, 3, 9}}}, {{-9, 0, -9}, {9, 9, 9}},
                       {.width = 0.6, .height = 1.8, .push_factor = 0.1, .timer = 10, .tick_seconds = 0.01});
  judge.begin(feet);
  return judge;
}

oracle::Verdict verdict_on(const oracle::Triple& from, Way way) {
  way.insert(way.begin(), from);
  return oracle_at(from).judge({way});
}

TEST(Oracle, TellsCrossingFromTouchingAndFromGoingRound) {
  EXPECT_TRUE(verdict_on({1, 0, 1}, {{-1, 0, 1}}).crossed);
  EXPECT_FALSE(verdict_on({1, 0, 1}, {{-1, 0, 1}}).inside);
  EXPECT_TRUE(verdict_on({1, 0, 1}, {{0.3 - 1e-8, 0, 1}}).inside);
  EXPECT_TRUE(verdict_on({1, 0, 1}, {{8.8, 0, 1}}).inside) << "out of bounds";
  EXPECT_FALSE(verdict_on({1, 0, 1}, {{0.3, 0, 1}, {0.3, 0, -0.3}, {-1, 0, -0.3}, {-1, 0, 1}}).crossed);
}

/// The verdicts, taken together, on a body that wishes toward the wall and goes to each x in turn.
oracle::Verdict verdict_on_visit(const std::vector<double>& places, double wish_along = 0) {
  oracle::Triple at{places.front(), 0, 1};
  oracle::Oracle judge = oracle_at(at);
  oracle::Verdict all;
  for (std::size_t tick = 0; tick < places.size() + 45; ++tick) {
    const Way way{at, {places[std::min(tick, places.size() - 1)], 0, 1}};
    const oracle::Verdict verdict = judge.judge({way, {-4, 0, wish_along}});
    all = {.stuck = all.stuck || verdict.stuck, .pushed_twice = all.pushed_twice || verdict.pushed_twice};
    at = way.back();
  }
  return all;
}

TEST(Oracle, ExcusesStandingOffAWallOnlyWithinTheFactorAndAfterTouchingIt) {
  EXPECT_FALSE(verdict_on_visit({0.3, 0.4}).stuck);
  EXPECT_TRUE(verdict_on_visit({0.4}).stuck) << "it never touched the wall";
  EXPECT_TRUE(verdict_on_visit({0.3, 0.43}).stuck) << "the wall has no dent";
  EXPECT_TRUE(verdict_on_visit({0.3, 0.4, 5, 5, 0.4}).stuck) << "it had left the wall";
  EXPECT_TRUE(verdict_on_visit({0.3}, 3).stuck) << "the way along the wall is free";
}

TEST(Oracle, CatchesASecondPushFromOneWall) {
  EXPECT_FALSE(verdict_on_visit({0.3, 0.35, 0.4}).pushed_twice);
  EXPECT_TRUE(verdict_on_visit({0.3, 0.4, 0.3, 0.31}).pushed_twice);
  EXPECT_TRUE(verdict_on_visit({0.3, 0.35, 0.41}).pushed_twice);
}

TEST(Oracle, CatchesWhatAMovingBoxMustNotDo) {
  // A plate goes from x = 2 to `plate`, and the mover says that it took the body from x = 1 to `feet`.
  const auto verdict = [](double plate, double feet, bool crushed) {
    oracle::Oracle judge = oracle_at({1, 0, 1});
    judge.place_mover(0, {{2, 0, 0}, {2, 3, 9}}, oracle::Oracle::Placing::added);
    judge.place_mover(0, {{plate, 0, 0}, {plate, 3, 9}}, oracle::Oracle::Placing::moved);
    const oracle::Verdict found = judge.judge({Way{{feet, 0, 1}}, {}, false, {feet - 1, 0, 0}, crushed});
    return found.crossed ? "crossed" : found.inside ? "inside" : "fine";
  };
  EXPECT_STREQ(verdict(1, 0.7, false), "fine");
  EXPECT_STREQ(verdict(0.5, 0.3, true), "fine");
  EXPECT_STREQ(verdict(0.5, 0.3, false), "inside");
  EXPECT_STREQ(verdict(1, 1, true), "inside") << "there was room, so it is no crush";
  EXPECT_STREQ(verdict(0.5, -0.3, true), "crossed") << "through the wall";
  EXPECT_STREQ(verdict(0.5, 1, false), "crossed") << "through the plate";
}

}  // namespace
}  // namespace wallslide::test
