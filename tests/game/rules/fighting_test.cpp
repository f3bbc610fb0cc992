#include "rules/solid_monsters.hpp"
#include "running.hpp"

namespace wallslide::test {
namespace {

constexpr Input kFireSouth{.yaw = 180, .fire = true};

Entity pickup_at(const Vec3& at, const std::string& kind) { return {"pickup", {at, at}, {{"kind", kind}}}; }

/// A hall of 10 by 30 m. The player is at (5, 0, 1).
Game hall_with(const std::vector<Entity>& entities, const SimSettings& settings = {}, std::vector<Aabb> walls = {}) {
  walls.push_back(block(0, 0, 10, 30, 0, -1));
  Level level = box_level(walls, {5, 0, 1});
  level.entities = entities;
  return start(std::move(level), settings);
}

double metres_to(const Game& run, std::size_t monster) {
  return glm::distance(run.state.monsters[monster].body.position, run.state.player.body.position);
}

TEST(Weapon, ThatNeedsAmmunitionRunsDryGivesWayAndIsRefilled) {
  Game run = hall_with({pickup_at({5, 0, 1}, "scattergun"), pickup_at({5, 0, 6}, "shells")});
  const Player& player = run.state.player;
  const std::size_t scattergun = index_of(definitions()->weapons, "scattergun");
  run.advance({});
  EXPECT_EQ(player.weapon, scattergun);
  run.advance(kFireSouth);
  EXPECT_EQ(run.state.shots.size(), 7U);
  EXPECT_EQ(count_while(run, kFireSouth, 7 * 0.8 + 0.1, EventKind::fire), 7);
  EXPECT_EQ(player.arsenal[scattergun].rounds, 0);
  hold(run, {}, 1);
  run.advance({.next_weapon = true});
  EXPECT_NE(player.weapon, scattergun);
  hold(run, {.forward = 1, .yaw = 180}, 2);
  EXPECT_EQ(player.arsenal[scattergun].rounds, 6);
  run.advance({.next_weapon = true});
  EXPECT_EQ(player.weapon, scattergun);
}

TEST(Weapon, CannotBeHurriedByChangingItAndItsAmmunitionLiesWhileItIsFull) {
  std::vector<Entity> pickups(5, pickup_at({5, 0, 1}, "shells"));
  pickups.insert(pickups.begin(), pickup_at({5, 0, 1}, "scattergun"));
  Game run = hall_with(pickups);
  run.advance({});
  EXPECT_EQ(run.state.player.arsenal[run.state.player.weapon].rounds, 24);
  EXPECT_EQ(std::ranges::count(run.state.pickups_left, true), 2);
  run.advance(kFireSouth);
  EXPECT_EQ(count_while(run, {.fire = true, .next_weapon = true}, 0.7, EventKind::fire), 0);
}

TEST(Warden, IsHurtOnlyFromBehindOrWhileItRecovers) {
  Entity facing = monster_at({5, 0, 12}, "warden");
  Game run = hall_with({facing}, hunting(0.1, 15));
  const Monster& warden = run.state.monsters[0];
  EXPECT_GT(count_while(run, kFireSouth, 3, EventKind::shot_blocked), 5);
  while (warden.cooldown == 0) {
    ASSERT_EQ(warden.health, 6);
    run.advance(kFireSouth);
  }
  EXPECT_EQ(run.state.player.health, 65);
  hold(run, kFireSouth, 1);
  EXPECT_LT(warden.health, 4);

  facing.properties["yaw"] = 180.0;
  Game behind = hall_with({facing}, {.monsters = {.speed = 0}});
  behind.state.player.body.position.z = 10.5;
  hold(behind, kFireSouth, 0.05);
  EXPECT_EQ(behind.state.monsters[0].health, 5);
}

TEST(Warden, MissesOneWhoStepsBack) {
  Game run = hall_with({monster_at({5, 0, 16}, "warden")}, hunting(0.1, 15));
  run.state.player.body.position.z = 10;
  while (run.state.monsters[0].wind_up < 0.4) run.advance({});
  EXPECT_EQ(count_while(run, {.forward = -1, .yaw = 180}, 0.6, EventKind::monster_slam), 1);
  EXPECT_EQ(run.state.player.health, 100);
}

TEST(Barrel, SetsOffTheNextAndHurtsAllThatNoWallShields) {
  Game run = hall_with({monster_at({5, 0, 4}, "barrel"), monster_at({5, 0, 8}, "barrel"), monster_at({5, 0, 11}),
                        monster_at({8, 0, 8}), monster_at({5, 0, 20})},
                       {.monsters = {.speed = 0}}, {block(7, 0, 7, 30)});
  run.advance({.yaw = 180, .pitch = -20, .fire = true});
  EXPECT_EQ(count_while(run, {}, 1, EventKind::blast), 2);
  EXPECT_FALSE(run.state.monsters[2].alive());
  EXPECT_EQ(run.state.monsters[3].health, 3);
  EXPECT_EQ(run.state.monsters[4].health, 3);
  EXPECT_NEAR(run.state.player.health, 100 - 50 * (1 - 3.0 / 5), 0.1);
  EXPECT_EQ(kills_of(run.state), (Tally{1, 3}));
}

TEST(Boss, ThrowsAFanAndKeepsTheExitShutUnlessItIsHarmless) {
  Level level = drawn({"S.E.....", "........"});
  level.entities.push_back(monster_at({15, 0, 5}, "maze_king"));
  Game run = start(level, {.monsters = {.speed = 0}});
  EXPECT_EQ(count_while(run, {.forward = 1, .yaw = 90}, 1, EventKind::exit_guarded), 1);
  EXPECT_EQ(run.state.shots.size(), 5U);
  EXPECT_EQ(run.state.outcome, Outcome::running);
  run.state.monsters[0].health = 0;
  run.advance({});
  EXPECT_EQ(run.state.outcome, Outcome::exit);
  EXPECT_EQ(autopilot_outcome(level), Outcome::exit);
}

TEST(Monster, StopsAtArmsLengthWhichIsLongerForABulkyOne) {
  for (const auto& [kind, reach] : {std::pair{"charger", 1.35}, {"warden", 1.7}}) {
    Game run = hall_with({monster_at({4, 0, 8}, kind)}, hunting());
    for (int tick = 0; tick < 600; ++tick) {
      run.advance({});
      ASSERT_GT(metres_to(run, 0), reach - 1e-6) << kind;
    }
    EXPECT_LT(metres_to(run, 0), reach + 0.75) << kind;
  }
}

TEST(Difficulty, ScalesWhatABlowTakes) {
  for (const auto& [difficulty, blow] :
       {std::pair{Difficulty::easy, 7.5}, {Difficulty::normal, 15.0}, {Difficulty::hard, 22.5}}) {
    Game run = hall_with({monster_at({5, 0, 4})}, {.monsters = {.difficulty = difficulty}});
    while (run.state.player.health == 100 && run.state.seconds < 5) run.advance({});
    EXPECT_EQ(run.state.player.health, 100 - blow);
  }
}

TEST(Secret, CountsOnceWhenThePlayerOpensIt) {
  Entity door = door_at(block(0, 4, 10, 5));
  door.properties["secret"] = true;
  Game run = hall_with({door});
  EXPECT_EQ(secrets_of(run.state, run.world.things), (Tally{0, 1}));
  EXPECT_EQ(count_while(run, {.forward = 1, .yaw = 180}, 3, EventKind::secret_found), 1);
  EXPECT_EQ(secrets_of(run.state, run.world.things), (Tally{1, 1}));
}

TEST(SolidMonsters, BlockACorridorUntilThePlayerHasPushedForAWhile) {
  SimSettings settings = hunting();
  settings.monsters.solid = true;
  settings.monsters.speed = 0;
  Game run = hall_with({monster_at({5, 0, 4})}, settings, {block(0, 0, 4, 30), block(6, 0, 10, 30)});
  hold(run, {.forward = 1, .yaw = 180}, kSqueezeSeconds);
  EXPECT_NEAR(metres_to(run, 0), solid_radius(run.state.monsters[0]), 0.01);
  hold(run, {.forward = 1, .yaw = 180}, 2);
  EXPECT_GT(run.state.player.body.position.z, 7);
}

TEST(Property, ASolidCrowdNeverMovesThePlayerNorHoldsOneForGood) {
  for (const std::uint64_t seed : seeds(12)) {
    Rng rng{seed};
    SimSettings settings = hunting(seed % 2 == 0 ? 0 : 0.3);
    settings.monsters.solid = true;
    std::vector<Entity> crowd;
    crowd.reserve(10);
    for (int i = 0; i < 10; ++i) crowd.push_back(monster_at({5, 0, 3 + i}, rng.chance(0.3) ? "warden" : "charger"));
    const double half = rng.between(0.35, 2);
    Game run = hall_with(crowd, settings, {block(0, 0, 5 - half, 30), block(5 + half, 0, 10, 30)});
    run.advance({});
    const Vec3 cornered = run.state.player.body.position;
    hold(run, {}, 4);
    EXPECT_EQ(run.state.player.body.position, cornered) << seed;
    for (int tick = 0; tick < 120 * 14; ++tick) {
      run.advance({.forward = 1, .yaw = 180 + rng.between(-30, 30)});
      ASSERT_TRUE(is_free(run.state.boxes, box_of(run.state.player.body))) << seed;
    }
    EXPECT_GT(run.state.player.body.position.z, 20) << seed;
  }
}

}  // namespace
}  // namespace wallslide::test
