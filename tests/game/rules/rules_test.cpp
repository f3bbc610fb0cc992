#include <gmock/gmock.h>

#include <stdexcept>

#include "import/load.hpp"
#include "lab/soak.hpp"
#include "rules/combat.hpp"
#include "rules/doors.hpp"
#include "rules/level_check.hpp"
#include "rules/maze_recipe.hpp"
#include "running.hpp"
#include "support/game_data.hpp"

namespace wallslide::test {
namespace {

using Kind = EventKind;
using testing::ElementsAre;

constexpr Input kEastward{.forward = 1, .yaw = 90};
const SimSettings kAlert{.monsters = {.awareness = Awareness::always}};

CheckReport check_of(const Level& level) { return check_level(make_world(level, {}), {}); }

std::vector<std::string> codes_of(const Level& level) {
  std::vector<std::string> codes;
  for (const Problem& problem : check_of(level).problems) codes.push_back(problem.code);
  return codes;
}

TEST(Door, OpensInTimeForAWalkAndClosesBehind) {
  Game run = start(drawn({"S..D....."}));
  EXPECT_EQ(count_while(run, kEastward, 3, Kind::wall_bump), 0);
  EXPECT_NEAR(run.state.player.body.position.x, 15, 0.2);
  EXPECT_EQ(count_while(run, {}, 3, Kind::door_closing), 1);
  EXPECT_EQ(run.state.boxes.box(door_id(run.world.level, 0)), run.world.things.doors[0].box);
}

TEST(Door, WaitsForWhoeverStandsInIt) {
  for (const int rate : {30, 1000}) {
    Level level = drawn({"S..D..."});
    level.start = Vec3(9, 0, 3);
    Game run = start(level, {.simulation = {.tick_rate = rate}});
    EXPECT_EQ(count_while(run, {}, 4, Kind::door_closing), 0);
    EXPECT_EQ(run.state.player.body.position, *level.start);
    level.start = Vec3(3, 0, 3);
    level.entities.push_back(monster_at({9, 0, 3}));
    run = start(level, {.simulation = {.tick_rate = rate}, .monsters = {.speed = 0}});
    EXPECT_EQ(count_while(run, {}, 4, Kind::door_closing), 0);
  }
}

TEST(Door, DoesNotOpenThroughAWall) {
  Level level = room_with({block(0, 1.5, 10, 1.6)});
  level.entities = {door_at(block(4, 2.2, 6, 2.4))};
  Game run = start(level);
  EXPECT_EQ(count_while(run, {}, 1, Kind::door_opening), 0);
}

TEST(Door, ThatIsLockedRefusesOnceAndOpensToItsKey) {
  Game run = start(drawn({"rgS.R.E"}));
  EXPECT_EQ(count_while(run, kEastward, 3, Kind::door_locked), 1);
  EXPECT_LT(run.state.player.body.position.x, 10.9);
  EXPECT_EQ(count_while(run, {.forward = 1, .yaw = 270}, 1.4, Kind::pickup), 1);
  EXPECT_EQ(count_while(run, kEastward, 3, Kind::door_opening), 0);  // The green key does not fit.
  hold(run, {.forward = 1, .yaw = 270}, 3);
  EXPECT_EQ(count_while(run, kEastward, 4, Kind::exit), 1);
  run.restart();
  hold(run, kEastward, 4);
  EXPECT_EQ(run.state.outcome, Outcome::running);
}

TEST(Door, KeepsAWanderingMonsterInAndLetsAHuntingOneOut) {
  const Level level = drawn({"S....D.M"});
  Game calm = start(level);
  EXPECT_EQ(count_while(calm, {}, 30, Kind::door_opening), 0);
  EXPECT_GT(calm.state.monsters[0].walked, 3);
  Game hunted = start(level, kAlert);
  EXPECT_EQ(count_while(hunted, {}, 4.5, Kind::player_hurt), 1);
}

TEST(Door, TurnsAMonstersRouteUntilThePlayerHasItsKey) {
  const auto seconds_to_strike = [](bool has_key) {
    Game run = start(drawn({"S.R.M", ".###.", ".###.", "....."}), kAlert);
    run.advance({});
    if (has_key) run.state.player.keys |= kRed;
    while (run.state.player.health == kFullHealth && run.state.seconds < 20) run.advance({});
    return run.state.seconds;
  };
  EXPECT_NEAR(seconds_to_strike(true), 2.2, 0.3);
  EXPECT_NEAR(seconds_to_strike(false), 5.7, 0.6);
}

TEST(Pickup, HealsOnlyTheHurtAndNeverThroughAWall) {
  Game run = start(drawn({"SHHH."}));
  run.state.player.health = 60;
  hold(run, kEastward, 2);
  EXPECT_EQ(run.state.player.health, 100);
  EXPECT_THAT(run.state.pickups_left, ElementsAre(false, false, true));
  Level walled = room_with({block(0, 1.3, 10, 1.3)});
  walled.entities = {key_at({5, 0, 1.65}, "red")};
  run = start(walled);
  EXPECT_EQ(count_while(run, {}, 0.1, Kind::pickup), 0);
}

TEST(Pickup, IsTakenAtAnySpeed) {
  Game run = start(drawn({"S..b......."}), {.player = {.speed = 1000, .acceleration_time = 0}});
  hold(run, kEastward, 0.1);
  EXPECT_NE(run.state.player.keys & kBlue, 0U);
}

TEST(Weapon, KillsAChargerInThreeShotsAndAThrowerInTwo) {
  Game run = start(drawn({"S.....M..T"}), {.monsters = {.speed = 0, .damage = 0}});
  const Input fire{.yaw = 90, .fire = true};
  EXPECT_EQ(count_while(run, fire, 0.4, Kind::monster_hurt), 1);
  EXPECT_GT(run.state.monsters[0].flinch, 0);
  EXPECT_EQ(count_while(run, fire, 1.0, Kind::fire), 3);
  hold(run, {.yaw = 90}, 1);
  EXPECT_FALSE(run.state.monsters[0].alive() || run.state.monsters[1].alive());
  EXPECT_GT(run.state.monsters[0].since_death, 1);
}

TEST(Weapon, FollowsThePitchAndIsHeard) {
  Game run = start(drawn({"S..", "##.", "M.."}), {.monsters = {.speed = 0}});
  EXPECT_EQ(count_while(run, {}, 1, Kind::monster_alert), 0);
  run.advance({.yaw = 90, .pitch = 30, .fire = true});
  EXPECT_LT(glm::distance(run.state.shots.at(0).velocity, Vec3(20 * std::sqrt(3.0), 20, 0)), 1e-6);
  hold(run, {}, 0.2);
  EXPECT_EQ(run.state.monsters[0].ai_state, AiState::hunting);
}

TEST(Shot, PassesNoFlatWallClosedDoorOrDiagonalCrack) {
  for (const int rate : {10, 120}) {
    Level flat_wall = room_with({block(0, 5, 10, 5)});
    flat_wall.entities.push_back(monster_at({5, 0, 5.3}));
    Level door = room_with({});
    door.entities = {door_at(block(0, 5, 10, 5.1), "red")};
    door.entities.push_back(monster_at({5, 0, 7}));
    Level crack = room_with({block(0, 3, 3, 6), block(3, 0, 6, 3)});
    crack.start = Vec3(1, 0, 1);
    crack.entities.push_back(monster_at({5, 0, 5}));
    for (const auto& [level, yaw] : {std::pair{flat_wall, 180.0}, {door, 180.0}, {crack, 135.0}}) {
      Game run = start(level, {.simulation = {.tick_rate = rate}, .monsters = {.speed = 0}});
      run.advance({.yaw = yaw, .fire = true});
      hold(run, {}, 1);
      EXPECT_TRUE(run.state.shots.empty());
      EXPECT_EQ(run.state.monsters[0].health, 3);
    }
  }
}

TEST(Property, AShotIsNeverInsideABox) {
  int flights = 0;
  for (const std::uint64_t seed : seeds(20)) {
    Rng rng{seed};
    Game run = start(random_box_level(rng));
    for (int tick = 0; tick < 400 && run.state.outcome == Outcome::running; ++tick) {
      const TickReport events = run.advance({.yaw = rng.between(0, 360), .pitch = rng.between(-90, 90), .fire = true});
      for (const Shot& shot : run.state.shots) ASSERT_TRUE(is_free(run.state.boxes, shot_box(shot.position))) << seed;
      flights += static_cast<int>(std::ranges::count(events.events, Kind::shot_impact, &Event::kind));
    }
  }
  EXPECT_GT(flights, 150);
}

TEST(Charger, WindsUpBeforeEachBlowAndTheDeadDoNothing) {
  Game run = start(drawn({"S..M"}), kAlert);
  while (run.state.monsters[0].wind_up == 0 && run.state.seconds < 5) run.advance({});
  EXPECT_EQ(count_while(run, {}, 0.3, Kind::player_hurt), 0);
  EXPECT_EQ(count_while(run, {}, 0.2, Kind::player_hurt), 1);
  hold(run, {.yaw = 90, .fire = true}, 0.7);
  const Vec3 corpse = run.state.monsters[0].body.position;
  hold(run, kEastward, 2);
  EXPECT_EQ(run.state.player.health, 85);
  EXPECT_EQ(run.state.monsters[0].body.position, corpse);
}

TEST(Thrower, KeepsItsDistanceAndHitsAPlayerWhoStandsStill) {
  for (const char* row : {"ST..........", "S..........T"}) {
    Game run = start(drawn({row}), kAlert);
    hold(run, {}, 12);
    const double metres = run.state.monsters[0].body.position.x - run.state.player.body.position.x;
    EXPECT_THAT(metres, testing::AllOf(testing::Gt(4.4), testing::Lt(9.1))) << row;
    EXPECT_THAT(run.state.player.health, testing::AllOf(testing::Ge(40), testing::Le(70))) << row;
  }
}

TEST(Thrower, MissesAPlayerWhoStepsAsideAndIsHarmlessWithNoDamage) {
  const Level level = drawn({"S...T", "....."});
  Game run = start(level, kAlert);
  while (run.state.shots.empty() && run.state.seconds < 5) run.advance({});
  hold(run, {.forward = 1, .yaw = 180}, 0.3);
  EXPECT_EQ(count_while(run, {}, 1.2, Kind::throw_impact), 1);
  EXPECT_EQ(run.state.player.health, 100);
  run = start(level, {.monsters = {.damage = 0}});
  EXPECT_EQ(count_while(run, {}, 6, Kind::monster_throw), 3);
  EXPECT_EQ(run.state.player.health, 100);
}

TEST(Happenings, TellOfStepsOneBumpAndALanding) {
  for (const Response response : {Response::slide, Response::axis}) {
    Game run = start(drawn({"S..."}), {.collision = {.response = response}, .player = {.acceleration_time = 0}});
    EXPECT_EQ(count_while(run, kEastward, 1, Kind::footstep), 2);
    EXPECT_EQ(count_while(run, kEastward, 3, Kind::wall_bump), 1);
  }
  Game run = start(drawn({"S..."}), {.simulation = {.tick_rate = 10, .gravity = 50}});
  EXPECT_EQ(count_while(run, kEastward, 1, Kind::landing), 0);
  run = start(drawn({"S..."}));
  run.advance({.jump = true});
  EXPECT_EQ(count_while(run, {}, 2, Kind::landing), 1);
}

TEST(Keys, TheRouteFetchesOnlyThoseThatItNeeds) {
  const Level level = drawn({"b.r.S.R.E"});
  EXPECT_THAT(codes_of(level), ElementsAre());
  EXPECT_NEAR(check_of(level).route_metres.value(), 4 + 12, 1e-6);
  EXPECT_EQ(autopilot_outcome(level), Outcome::exit);
}

TEST(Keys, ThatCannotBeHadAreReported) {
  EXPECT_THAT(codes_of(drawn({"S.R.r.E"})), ElementsAre("no-way-to-exit", "key-behind-its-door"));
  EXPECT_THAT(codes_of(drawn({"S.G.E"})), ElementsAre("no-way-to-exit", "key-missing"));
  EXPECT_THAT(codes_of(drawn({"rGSRgE"})), ElementsAre("no-way-to-exit", "key-unreachable", "key-unreachable"));
  EXPECT_THAT(codes_of(drawn({"H#S.E"})), ElementsAre("health-unreachable"));
  EXPECT_EQ(autopilot_outcome(drawn({"S.R.r.E"})), Outcome::running);
}

TEST(Keys, AreFetchedBeforeADropThatWouldLoseThem) {
  Level level = box_level({block(0, 0, 20, 2, 2), block(20, 0, 40, 2, 0, -1)}, {18, 2, 1}, Vec3(39, 0, 1));
  level.entities = {door_at(block(30, 0, 30.2, 2), "red"), door_at(block(34, 0, 34.2, 2), "blue"),
                    key_at({22, 0, 1}, "red"), key_at({1, 2, 1}, "blue")};
  EXPECT_THAT(codes_of(level), ElementsAre("pit"));
  EXPECT_EQ(autopilot_outcome(level), Outcome::exit);
}

TEST(Property, WithDoorsAndKeysCheckSaysSolvableExactlyWhenTheAutopilotGetsThere) {
  std::array<int, 2> verdicts{};
  for (const std::uint64_t seed : seeds(60)) {
    Rng rng{seed};
    Level level = random_box_level(rng);
    for (const std::string key : {"", "red", "green"}) {
      const double line = 0.035 * (40 + rng.below(320));
      level.entities.push_back(door_at(
          rng.chance(0.5) ? block(line, 0, line + 0.21, 14, 7, -2.1) : block(0, line, 14, line + 0.21, 7, -2.1), key));
      if (!key.empty()) level.entities.push_back(key_at({rng.between(0.5, 13.5), 0, rng.between(0.5, 13.5)}, key));
    }
    const World world = make_world(level, {});
    if (!world.level.problems.empty()) continue;  // It starts in a wall.
    const bool solvable = check_of(level).solvable.value();
    ++verdicts[solvable ? 1 : 0];
    EXPECT_EQ(autopilot_outcome(level) == Outcome::exit, solvable) << "seed " << seed;
  }
  EXPECT_GT(std::min(verdicts[0], verdicts[1]), 3);
}

TEST(Property, AGeneratedMazeCanBeFinishedButNotWithoutItsLastKey) {
  for (const std::uint64_t seed : seeds(12)) {
    SCOPED_TRACE(seed);
    Rng rng{seed};
    const bool thin = seed % 2 == 1;
    Level level = generate_maze({5 + rng.below(thin ? 4 : 12), 5 + rng.below(thin ? 4 : 12), rng.next(),
                                 thin ? WallStyle::thin : WallStyle::thick, rng.below(30), rng.below(4), rng.below(3),
                                 1 + static_cast<int>(seed % 3)});
    EXPECT_THAT(codes_of(level), ElementsAre());
    const SimSettings settings{.collision = {.push_factor = std::array{0.0, 0.1, 1.0}[rng.below(3)]},
                               .player = {.speed = seed % 4 == 0 ? 60.0 : 6.0},
                               .simulation = {.tick_rate = 30}};
    EXPECT_EQ(autopilot_outcome(level, settings), Outcome::exit);
    const Pickup last = std::ranges::max(things_of(level).pickups, {}, &Pickup::gives);
    std::erase_if(level.entities, [&](const Entity& entity) { return entity.position() == last.position; });
    EXPECT_EQ(check_of(level).solvable, false);
  }
}

TEST(Soak, FindsNoFaultAmongMovingDoors) {
  for (const double factor : {0.0, 0.1, 1.0}) {
    const SimSettings settings{.collision = {.push_factor = factor}};
    const SoakReport report =
        soak(make_world(drawn({"S.D..R.", "D#.#D#.", "..G..D."}), settings), settings, 60000, 1, {});
    EXPECT_EQ(report.crossings + report.inside + report.stuck + report.recoveries, 0) << factor;
  }
}

TEST(Run, WithEveryRuleInPlayRepeatsExactlyOnEverySystem) {
  Game run = start(drawn({"S.r.R..M.", "##H#####D", "T.......M"}), kAlert);
  for (int round = 0; round < 2; ++round) {
    run.restart();
    hold(run, {.forward = 1, .yaw = 91, .pitch = -3, .fire = true}, 5);
    hold(run, {.forward = 1, .yaw = 200}, 4);
    EXPECT_FALSE(run.state.monsters[0].alive());
    EXPECT_NE(run.state.player.keys & kRed, 0U);
    EXPECT_EQ(hash_of(run.state), 2628740461803178678U);
  }
}

}  // namespace
}  // namespace wallslide::test
