// Lifts, switches, secret doors, teleporters, ladders, messages and floors that hurt: in play, in `check`, for the
// autopilot and for monsters.
#include <gmock/gmock.h>

#include <utility>

#include "rules/level_check.hpp"

#include "running.hpp"
#include "support/level_files.hpp"
#include "support/round_levels.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr Input kSouthward{.forward = 1, .yaw = 180};

Entity lift_at(const Aabb& box, const Vec3& travel, const std::string& name = "") {
  return {"lift", box, {{"travel", travel}, {"name", name}}};
}
Entity switch_at(const Vec3& at, const std::string& target) { return {"switch", {at, at}, {{"target", target}}}; }
Entity teleporter_at(const Vec3& at, const Vec3& to) { return {"teleporter", {at, at}, {{"to", to}}}; }
Entity named_door(const Aabb& box, const std::string& name) { return {"door", box, {{"name", name}}}; }

Level holding(Level level, std::vector<Entity> entities) {
  level.entities = std::move(entities);
  return level;
}

/// The room, with its exit on a storey 3 m up that begins at z = 6.
Level two_storeys(std::vector<Entity> entities) {
  Level level = holding(room_with({block(0, 6, 10, 10)}), std::move(entities));
  level.exit->y = 3;
  return level;
}

const Entity kLift = lift_at(block(4, 4, 6, 6, 0.2), {0, 2.8, 0});

std::vector<std::string> problems_of(const Level& level) {
  std::vector<std::string> codes;
  for (const Problem& problem : check_level(make_world(level, {}), {}).problems) codes.push_back(problem.code);
  return codes;
}

/// Whether a monster that is put at the start strikes a player who stands at the exit.
bool monster_gets_through(Level level, SimSettings settings = hunting(), double seconds = 60) {
  level.entities.push_back(monster_at(*level.start));
  level.start = std::exchange(level.exit, std::nullopt);
  Game run = start(level, settings);
  while (run.state.monsters[0].cooldown == 0 && run.state.seconds < seconds) run.advance({});
  return run.state.monsters[0].cooldown > 0;
}

void expect_a_way_for_all(const Level& level) {
  for (const int rate : {10, 120}) {
    for (const double factor : {0.1, 1.0}) {
      SCOPED_TRACE(testing::Message() << rate << " Hz, factor " << factor);
      SimSettings settings = hunting(factor);
      settings.simulation.tick_rate = rate;
      EXPECT_EQ(check_level(make_world(level, settings), settings).solvable, true);
      EXPECT_EQ(autopilot_outcome(level, settings), Outcome::exit);
      EXPECT_TRUE(monster_gets_through(level, settings));
    }
  }
}

TEST(Lift, TakesEveryoneUpAndOverAChasm) {
  EXPECT_THAT(problems_of(two_storeys({})), ElementsAre("no-way-to-exit"));
  EXPECT_THAT(problems_of(two_storeys({kLift})), ElementsAre());
  expect_a_way_for_all(two_storeys({kLift}));
  const Level chasm = box_level({block(0, 0, 4, 4, 0, -5), block(0, 14, 4, 18, 0, -5)}, {2, 0, 1}, Vec3(2, 0, 17));
  expect_a_way_for_all(holding(chasm, {lift_at(block(1, 4, 3, 6, 0, -0.2), {0, 0, 8})}));
}

TEST(Lift, CarriesOneWhoStartsOnItAndWaitsAtEachEnd) {
  Level level = two_storeys({kLift});
  level.start = Vec3(5, 0.2, 5);
  expect_a_way_for_all(level);
  Game run = start(level);
  EXPECT_EQ(count_while(run, {}, 1.9, EventKind::lift_start), 0);
  EXPECT_EQ(count_while(run, {}, 3, EventKind::lift_stop), 1);
  EXPECT_NEAR(run.state.player.body.position.y, 3, 1e-9);
}

TEST(Lift, TurnsBackRatherThanCrush) {
  const std::pair<Entity, Vec3> squeezes[] = {{lift_at(block(4, 0, 6, 2, 3, 2.8), {0, -2.8, 0}), {5, 0, 1}},
                                              {lift_at(block(4, 7, 6, 9, 0.2), {0, 3, 0}), {5, 0.2, 8}},
                                              {lift_at(block(4, 2, 6, 2, 2), {0, 0, -2}), {5, 0, 1}}};
  for (const auto& [lift, feet] : squeezes) {
    for (const int rate : {10, 120}) {
      Level level = holding(room_with({block(0, 6, 10, 10, 3.2, 3)}), {lift});
      level.start = feet;
      level.exit.reset();
      Game run = start(level, {.simulation = {.tick_rate = rate}});
      int turns = 0;
      while (run.state.seconds < 12) {
        run.advance({});
        ASSERT_TRUE(is_free(run.state.boxes, box_of(run.state.player.body))) << run.state.seconds;
        ASSERT_LT(run.state.lifts[0].progress, 1);
        turns += run.previous.lifts[0].bound_for > run.state.lifts[0].bound_for ? 1 : 0;
      }
      EXPECT_GE(turns, 2);
    }
  }
}

TEST(Lift, ShovesAsideAMonsterThatWouldKeepItFromItsEnd) {
  const std::pair<Entity, Vec3> cases[] = {{kLift, {5, 0.2, 6.2}},
                                           {lift_at(block(4, 4, 6, 6, 3, 2.8), {0, -2.8, 0}), {5, 0, 5}}};
  for (const auto& [lift, feet] : cases) {
    Game run =
        start(holding(room_with({block(0, 6, 10, 10, 3, 2.8)}), {lift, monster_at(feet)}), {.monsters = {.speed = 0}});
    hold(run, {}, 4);
    EXPECT_EQ(run.state.lifts[0].progress, 1);
    EXPECT_TRUE(is_free(run.state.boxes, box_of(run.state.monsters[0].body)));
  }
}

TEST(Switch, OpensItsDoorForGoodAndStartsItsLift) {
  const Level level =
      holding(room_with({}), {named_door(block(0, 4, 10, 4.2), "gate"), switch_at({1, 1.2, 1}, "gate")});
  Game run = start(level);
  EXPECT_EQ(count_while(run, kSouthward, 2, EventKind::door_waiting), 1);
  run.restart();
  EXPECT_EQ(count_while(run, {.forward = 1, .yaw = 270}, 5, EventKind::switch_thrown), 1);
  EXPECT_EQ(run.state.doors[0].openness, 1);
  EXPECT_EQ(autopilot_outcome(level), Outcome::exit);
  EXPECT_FALSE(monster_gets_through(level, hunting(), 5));
  const Level lifted = two_storeys({lift_at(kLift.box, {0, 2.8, 0}, "up"), switch_at({1, 0, 1}, "up")});
  run = start(lifted);
  EXPECT_EQ(count_while(run, {}, 5, EventKind::lift_start), 0);
  EXPECT_THAT(problems_of(lifted), ElementsAre());
  EXPECT_EQ(autopilot_outcome(lifted), Outcome::exit);
}

TEST(Switch, ThatIsBehindItsOwnDoorOrNamesNothingIsReported) {
  const Entity gate = named_door(block(0, 4, 10, 4.2), "gate");
  const Level level = holding(room_with({}), {gate, switch_at({1, 0, 4.3}, "gate")});
  EXPECT_THAT(problems_of(level), ElementsAre("no-way-to-exit", "switch-behind-its-door"));
  EXPECT_EQ(autopilot_outcome(level), Outcome::running);
  EXPECT_THAT(problems_of(holding(room_with({}), {gate, switch_at({1, 0, 1}, "gaet {}")})),
              testing::UnorderedElementsAre("switch-target-missing", "switch-missing"));
}

TEST(Switch, OnTheVeryFaceOfAWallWorks) {
  const Level level =
      holding(room_with({block(2, 0, 3, 2)}), {named_door(block(0, 4, 10, 4.2), "gate"), switch_at({3, 0, 1}, "gate")});
  EXPECT_THAT(problems_of(level), ElementsAre());
  EXPECT_EQ(autopilot_outcome(level), Outcome::exit);
}

TEST(Lift, WithNoHoleAboveItIsReported) {
  const auto tower = [](const std::string& upstairs) {
    return parsed(
        "format = 1\ngrid = '''\n#####\n#S.L#\n#####\n'''\n[legend]\n"
        "L = { entity = 'lift', travel = [0, 3.2, 0] }\n[[storey]]\ngrid = '''\n#####\n" +
        upstairs + "\n#####\n'''\n");
  };
  EXPECT_THAT(problems_of(tower("#E. #")), ElementsAre());
  EXPECT_THAT(problems_of(tower("#E..#")), ElementsAre("no-way-to-exit", "lift-blocked"));
}

/// A corridor with a gate for each switch. With `slides`, each switch is instead in a pit of its own, from which a
/// teleporter leads on to the next pair of pits: so only one of each pair can be had.
Level switch_maze(int count, bool slides) {
  Level level = box_level({block(0, 0, 200, 2, 0, -1), block(0, 2, 200, 2.2), block(0, 2, 200, 9, 0, -1)}, {1, 0, 1},
                          Vec3(199, 0, 1));
  for (int i = 0; i < count; ++i) {
    const std::string name = std::to_string(i);
    level.entities.push_back(named_door(block(150 + i, 0, 150.2 + i, 2), name));
    if (!slides) {
      level.entities.push_back(switch_at({2 + 2 * i, 0, 1}, name));
      continue;
    }
    const double x = 3.0 * i;
    const int pair = i / 2;
    level.boxes.push_back(block(x + 2.8, 2, x + 3, 9));
    level.entities.push_back(switch_at({x + 1.5, 0, 5}, name));
    for (const int next : {0, 1})
      level.entities.push_back(teleporter_at({x + 0.5 + 1.8 * next, 0, 8}, {6 * pair + 7.5 + 3 * next, 0, 3}));
    if (pair == 0) level.entities.push_back(teleporter_at({3.0 + 3 * i, 0, 0.3}, {x + 1.5, 0, 3}));
  }
  return level;
}

TEST(Switch, InGreatNumbersIsStillJudgedOrElseTheAnswerIsUnknown) {
  const Level easy = switch_maze(kMaxSwitches, false);
  EXPECT_THAT(problems_of(easy), ElementsAre());
  EXPECT_EQ(autopilot_outcome(easy, {.simulation = {.tick_rate = 20}}), Outcome::exit);
  EXPECT_EQ(check_level(make_world(switch_maze(4, true), {}), {}).solvable, false);
  const CheckReport hard = check_level(make_world(switch_maze(kMaxSwitches, true), {}), {});
  EXPECT_EQ(hard.solvable, std::nullopt);
  EXPECT_THAT(hard.problems, ElementsAre(testing::Field(&Problem::code, "exit-unknown")));
}

TEST(SecretDoor, GivesOnlyWhenItIsPushed) {
  const Level level = holding(room_with({}), {{"door", block(0, 1.4, 10, 1.6), {{"secret", true}}}});
  Game run = start(level);
  EXPECT_EQ(count_while(run, {.forward = 1, .yaw = 90}, 1, EventKind::door_opening), 0);
  EXPECT_EQ(count_while(run, kSouthward, 1.5, EventKind::door_opening), 1);
  EXPECT_GT(run.state.player.body.position.z, 2);
  expect_a_way_for_all(level);
}

TEST(Teleporter, SendsOnOnceAndIsAvoidedUnlessItIsTheWay) {
  const Level pair = holding(room_with({block(0, 4, 10, 5)}),
                             {teleporter_at({5, 0, 3}, {2, 0, 7}), teleporter_at({2, 0, 7}, {5, 0, 3})});
  Game run = start(pair, {.player = {.speed = 500, .acceleration_time = 0}});
  run.advance(kSouthward);
  EXPECT_EQ(count_while(run, {}, 1, EventKind::teleport), 0);
  EXPECT_EQ(run.state.player.body.position, Vec3(2, 0, 7));
  EXPECT_THAT(problems_of(pair), ElementsAre());
  expect_a_way_for_all(pair);
  const Level trap = holding(room_with({block(0, 0, 2, 2.1, 3, 2), block(0, 2, 2, 2.1), block(2, 0, 2.1, 2.1)}),
                             {teleporter_at({5, 0, 5}, {1, 0, 1})});
  EXPECT_THAT(problems_of(trap), ElementsAre("pit"));
  expect_a_way_for_all(trap);
  EXPECT_THAT(problems_of(holding(room_with({block(0, 0, 4, 4)}), {teleporter_at({8, 0, 3}, {2, 0, 2})})),
              ElementsAre("teleporter-blocked"));
}

TEST(Ladder, IsClimbedByWalkingIntoItAndLetsABodyDownGently) {
  const Level level = two_storeys({{"ladder", block(4.6, 5.9, 5.4, 6)}});
  expect_a_way_for_all(level);
  expect_a_way_for_all(two_storeys({{"ladder", block(7, 6, 7.5, 6, 4, 1)}}));
  Game run = start(level, {.collision = {.push_factor = 1}});
  hold(run, kSouthward, 4);
  EXPECT_EQ(run.state.outcome, Outcome::exit);
  run.restart();
  hold(run, kSouthward, 2.2);
  EXPECT_GT(run.state.player.body.position.y, 2);
  hold(run, {}, 0.5);
  EXPECT_THAT(run.state.player.body.velocity.y, testing::AllOf(testing::Lt(0), testing::Gt(-3)));
}

TEST(Message, IsShownEachTimeThatItsBoxIsEntered) {
  const auto message = [](const Aabb& box) { return Entity{"message", box, {{"text", std::string("Hello")}}}; };
  Game run = start(holding(room_with({}), {message(block(0, 3, 10, 4, 0)), message(block(4, 0, 6, 1))}));
  EXPECT_EQ(count_while(run, {}, 0.5, EventKind::message), 1);
  EXPECT_EQ(count_while(run, kSouthward, 1.2, EventKind::message), 1);
  EXPECT_EQ(count_while(run, {.forward = 1}, 0.8, EventKind::message), 1);
}

TEST(Hazard, HurtsIsAvoidedAndLeavesTheAnswerUnknownIfItKills) {
  const auto lava = [](double width, double damage) {
    return holding(room_with({}), {{"hazard", block(0, 3, width, 7, 0), {{"damage", damage}}}});
  };
  Game run = start(lava(10, 20));
  hold(run, kSouthward, 1);
  hold(run, {}, 1);
  EXPECT_EQ(run.state.player.health, 70);
  run = start(lava(8, 20));
  EXPECT_EQ(fly(run, automatic_pilot(run.world, run.settings), 20), Outcome::exit);
  EXPECT_EQ(run.state.player.health, 100);
  expect_a_way_for_all(lava(10, 20));
  EXPECT_EQ(check_level(make_world(lava(10, 500), {}), {}).solvable, std::nullopt);
  EXPECT_THAT(problems_of(lava(10, 500)), ElementsAre("exit-unknown"));
}

TEST(Autopilot, CrouchesThroughADuctAndJumpsOntoALedge) {
  for (const Level& level : {room_with_gap(2, 1, 1), room_with({block(0, 4, 10, 5, 0.8)}),
                             room_with({block(0, 4, 10, 6, 0.8), block(0, 4, 10, 6, 4, 2)})}) {
    for (const int rate : {10, 120}) {
      const SimSettings settings{.simulation = {.tick_rate = rate}};
      EXPECT_THAT(check_level(make_world(level, settings), settings).problems, ElementsAre());
      EXPECT_EQ(autopilot_outcome(level, settings), Outcome::exit);
    }
    EXPECT_FALSE(monster_gets_through(level, hunting(), 5));
  }
}

TEST(Machines, HaveALimitEach) {
  const std::tuple<const char*, const char*, std::size_t> kinds[] = {
      {"lift", "min=[0,0,0],max=[1,1,1],travel=[0,1,0]", kMaxMachines},
      {"switch", "position=[0,0,0],target='a'", kMaxSwitches},
      {"teleporter", "position=[0,0,0],to=[1,0,1]", kMaxMachines},
      {"ladder", "min=[0,0,0],max=[1,1,1]", kMaxMachines},
      {"sign", "position=[0,0,0],text='a'", kMaxMachines},
      {"message", "min=[0,0,0],max=[1,1,1],text='a'", kMaxMachines},
      {"hazard", "min=[0,0,0],max=[1,1,1]", 10'000}};
  for (const auto& [kind, keys, limit] : kinds) {
    const auto load = [&, table = "{" + std::string(keys) + "},\n", name = std::string(kind)](std::size_t count) {
      return parse_level("format = 1\n" + name + " = [" + repeated(table, count) + "]\n", "many.toml", with_schema());
    };
    EXPECT_EQ(must(load(limit)).entities.size(), limit);
    const Result<Level> refused = load(limit + 1);
    ASSERT_FALSE(refused) << kind;
    EXPECT_THAT(describe(refused.error()), HasSubstr("limit"));
  }
}

/// Adds an upper storey to a round level, and some of each kind of thing where it is likely to matter.
void add_machines(Level& level, Rng& rng) {
  const auto pick = [&](int least, int most) { return round_number(rng, least, most); };
  const int edge = pick(70, 100);
  const int top = pick(20, 35);
  level.boxes.push_back(round_block(0, edge, kRoundSide, kRoundSide, top, rng.chance(0.5) ? -20 : top - 2));
  const LatticeWalker walker(level);
  const auto spot = [&] { return LatticeWalker::feet_at(walker.random_spot(rng)); };
  level.start = spot();
  level.exit = spot();
  for (int tries = 0; tries < 5 && level.exit->y < 2; ++tries) level.exit = spot();
  for (int count = 1 + rng.below(5); count > 0; --count) {
    const std::array at{pick(0, 100), pick(0, 100), pick(10, 25), pick(0, 3), rng.below(7)};
    const auto [x, z, size, rest, kind] = at;
    const std::string name(1, static_cast<char>('a' + rng.below(3)));
    const Entity choices[] = {
        lift_at(round_block(x, edge - size, x + size, edge, rest, rest - 2), {0, (top - rest) / 10.0, 0}, name),
        lift_at(round_block(x, z, x + size, z + size, rest, rest - 2), {pick(0, 50) / 10.0 - 2, 0, 0}, name),
        {"ladder", round_block(x, edge - 1, x + 6, edge, top)},
        teleporter_at(spot(), *level.exit - Vec3(0, 0, 1)),
        named_door(round_block(0, z, kRoundSide, z + 2, 50, -20), name),
        {"door", round_block(x, 0, x + 2, kRoundSide, 50, -20), {{"secret", true}}},
        {"hazard", round_block(x - 20, z, x + 40, z + size, 0), {{"damage", 30.0}}}};
    level.entities.push_back(choices[kind]);
    if (rng.chance(0.4)) level.entities.push_back(switch_at(spot(), name));
  }
}

TEST(Property, AmongMachinesCheckSaysSolvableExactlyWhenTheAutopilotGetsThere) {
  std::array<int, 3> verdicts{};         // No, yes and unknown.
  std::vector<std::uint64_t> all{5665};  // Its navmesh has a way, on which a lift stops the autopilot.
  for (const std::uint64_t seed : seeds(60)) all.push_back(seed);
  for (const std::uint64_t seed : all) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    Rng rng{seed};
    Level level = round_level(rng);
    add_machines(level, rng);
    const SimSettings settings{.simulation = {.tick_rate = rng.chance(0.7) ? 30 : 120}};
    Game run = start(level, settings);
    if (!run.world.level.problems.empty()) continue;  // It starts in a wall.
    const std::optional<bool> solvable = check_level(run.world, settings).solvable;
    ++verdicts[solvable ? static_cast<int>(*solvable) : 2];
    EXPECT_EQ(fly(run, automatic_pilot(run.world, settings), 1e4) == Outcome::exit, solvable == true);
  }
  EXPECT_GT(std::min(verdicts[0], verdicts[1]), 3);
  EXPECT_LT(verdicts[2], verdicts[1] / 4);
}

}  // namespace
}  // namespace wallslide::test
