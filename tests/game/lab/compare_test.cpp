#include <gmock/gmock.h>

#include <pugixml.hpp>

#include "game/rules/running.hpp"
#include "import/load.hpp"
#include "lab/leaning_walk.hpp"
#include "lab/plot.hpp"
#include "support/game_data.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

constexpr double kTickMove = 4 * 0.70710678 / 120;  // Metres into a wall on each tick, at 45 degrees.

/// The start is 0.7 m south of a wall that runs east for 60 m.
Level long_wall(std::vector<Aabb> more = {}) {
  more.insert(more.end(), {block(0, 0, 60, 10, 0, -1), block(0, 0, 60, 2)});
  return box_level(std::move(more), {1, 0, 3});
}

Trial tried(Game& run, const Pilot& pilot, Response response, double factor) {
  Trial trial{response, factor};
  run_trial(run, {pilot, [settings = run.settings](std::int64_t) { return settings; }}, trial, true);
  return trial;
}

Trial walked(Level level, std::vector<Walk> walks, Response response, double factor) {
  Game run = start(std::move(level));
  return tried(run, walking_pilot(std::move(walks)), response, factor);
}

TEST(Compare, MeasuresWhatEachResponseMustDoAtAWall) {
  for (const double factor : {0.05, 0.1, 0.4}) {
    const WalkFigures slide = walked(long_wall(), {{45, 10}}, Response::slide, factor).figures;
    EXPECT_EQ(slide.jitter, 0);
    EXPECT_NEAR(slide.speed_kept.value(), 1, 1e-9);
    EXPECT_NEAR(slide.mean_gap.value(), factor, 1e-9);
    EXPECT_NEAR(slide.leaning_seconds, 10 - 0.29 - 0.1, 0.02);
    EXPECT_NEAR(slide.rebound, factor, 1e-9);

    // It needs factor / move ticks to come back to the wall, and then loses one.
    const WalkFigures bounce = walked(long_wall(), {{45, 10}}, Response::bounce, factor).figures;
    EXPECT_NEAR(bounce.jitter, factor + kTickMove, 0.005);
    EXPECT_NEAR(bounce.speed_kept.value(), factor / (factor + kTickMove), 0.005);
    EXPECT_NEAR(bounce.mean_gap.value(), (factor + kTickMove) / 2, 0.005);
    EXPECT_NEAR(bounce.rebound, 9.7 * 120 * factor / (1 + factor / kTickMove), 0.5);
    EXPECT_EQ(slide.stuck_seconds + bounce.stuck_seconds, 0);
  }
}

TEST(Compare, CountsStickingButNotStandingInACornerOrHeadOn) {
  const WalkFigures glued = walked(long_wall(), {{45, 3}}, Response::bounce, 0).figures;
  EXPECT_NEAR(glued.stuck_seconds, 2.6, 0.25);
  EXPECT_EQ(glued.speed_kept, 0);
  for (const double yaw : {0.0, 1.0, 315.0}) {
    const WalkFigures held = walked(long_wall(), {{yaw, 3}}, Response::slide, 0.1).figures;
    EXPECT_EQ(held.stuck_seconds, 0) << yaw;
    EXPECT_EQ(held.jitter, 0) << yaw;
  }
}

TEST(Compare, SeesTheShakeOfTapsThatAreShorterThanAQuarterSecond) {
  std::vector<Walk> taps{{45, 0.4}};
  for (int i = 0; i < 10; ++i) taps.insert(taps.end(), {{90, 0.15}, {45, 0.15}});
  const WalkFigures slide = walked(long_wall(), taps, Response::slide, 0.1).figures;
  EXPECT_EQ(slide.jitter, 0);
  EXPECT_NEAR(slide.rebound, 0.1, 1e-9);
  const WalkFigures bounce = walked(long_wall(), taps, Response::bounce, 0.1).figures;
  EXPECT_GT(bounce.jitter, 0.1);
  EXPECT_GT(bounce.rebound, 2);
  EXPECT_EQ(walked(long_wall(), {{45, 1}, {135, 0.5}, {315, 1}}, Response::slide, 0).figures.rebound, 0);
}

TEST(Compare, CountsTheDoorsThatALeanPassesBy) {
  // Openings of 0.5 m, which is too narrow to count, and of 1 and 3 m.
  const Level level = box_level(
      {block(0, -9, 60, 10, 0, -1), block(0, 0, 8, 2), block(8.5, 0, 12, 2), block(13, 0, 20, 2), block(23, 0, 60, 2)},
      {1, 0, 2.5});
  const auto missed = [&](double yaw, double factor) {
    return walked(level, {{yaw, 8}}, Response::slide, factor).figures.doors_missed;
  };
  EXPECT_EQ(missed(45, 0.1), 0);
  EXPECT_EQ(missed(80, 0), 1);
  EXPECT_EQ(missed(80, 0.1), 1);
  EXPECT_EQ(missed(80, 0.5), 2);
}

TEST(Compare, TakesARideAwayFromAWallForNoRebound) {
  Level level = long_wall();
  level.start = Vec3(1, 0.2, 2.35);
  level.entities.push_back({"lift", block(0, 2, 50, 3, 0.2), {{"travel", Vec3(0, 0, 4)}}});
  const Trial ride = walked(level, {{90, 8}}, Response::slide, 0.1);
  EXPECT_GT(ride.samples.back().feet.z, 2.5);
  EXPECT_EQ(ride.figures.rebound, 0);
}

TEST(Compare, TakesAStepInAWallForNoShake) {
  EXPECT_EQ(walked(long_wall({block(0, 2, 5, 2.03)}), {{45, 4}}, Response::slide, 0.1).figures.jitter, 0);
}

TEST(Compare, CountsRecoveriesAndKnowsAWalkWithNoLean) {
  EXPECT_GT(walked(long_wall({block(0, 3.35, 60, 4)}), {{45, 2}}, Response::bounce, 1).recoveries, 0);
  EXPECT_FALSE(walked(long_wall(), {{90, 2}}, Response::bounce, 0.1).figures.mean_gap);
}

TEST(Compare, ItsOwnWalkLeansItsWayThroughEveryShippedLevel) {
  for (const auto& entry : std::filesystem::directory_iterator(source_path("data/levels"))) {
    Game run = start(must(load_level(entry.path(), with_schema())), {.monsters = {.enabled = false}});
    const Pilot pilot = must(leaning_pilot(run.world, run.settings, 200));
    for (const double factor : {0.1, 0.3}) {
      SCOPED_TRACE(entry.path().string() + " at " + std::to_string(factor));
      const Trial slide = tried(run, pilot, Response::slide, factor);
      EXPECT_EQ(slide.outcome, run.world.level.exit ? Outcome::exit : Outcome::running);
      EXPECT_GT(slide.figures.leaning_seconds, 0.5);
      EXPECT_LT(slide.figures.jitter, 0.002);
      EXPECT_EQ(slide.figures.stuck_seconds, 0);
    }
    EXPECT_GT(tried(run, pilot, Response::bounce, 0.1).figures.jitter, 0.1);
    const Trial unsteady =
        tried(run, must(leaning_pilot(run.world, run.settings, 200, Hand::unsteady)), Response::slide, 0.1);
    EXPECT_EQ(unsteady.outcome, run.world.level.exit ? Outcome::exit : Outcome::running) << entry.path();
    EXPECT_LT(unsteady.figures.jitter, 0.002) << entry.path();
  }
}

TEST(Plot, IsWellFormedWhateverTheLevelIsCalledAndShowsTheShake) {
  Level level = long_wall();
  level.name = "</text><b>&amp; \"%s\" {} \x01\xFF\uFFFF";
  Game run = start(level);
  const Pilot pilot = walking_pilot({{45, 3}});
  const std::vector trials{tried(run, pilot, Response::slide, 0.1), tried(run, pilot, Response::bounce, 0.1),
                           tried(run, walking_pilot({}), Response::axis, 0)};
  const std::string text = plot_trials(run.world, run.settings.player, trials);
  pugi::xml_document svg;
  ASSERT_TRUE(svg.load_string(text.c_str()));
  EXPECT_STREQ(svg.child("svg").child_value("text"), "One walk through </text><b>&amp; \"%s\" {} \\x01\\xff\uFFFD");
  EXPECT_TRUE(svg.select_node("//text[.='Shakes by 123 mm']"));
  EXPECT_EQ(svg.select_nodes("//text[.='No shake']").size(), 1U);
  EXPECT_TRUE(svg.select_node("//text[.='No lean']"));
  EXPECT_THAT(text, testing::Not(testing::HasSubstr("nan")));
}

}  // namespace
}  // namespace wallslide::test
