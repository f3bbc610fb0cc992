#include "level/generator.hpp"
#include "rules/course.hpp"
#include "running.hpp"
#include "support/game_data.hpp"

namespace wallslide::test {
namespace {

Level with_monsters(Level level, const std::vector<Vec3>& places) {
  level.exit.reset();
  for (const Vec3& place : places) level.entities.push_back(monster_at(place));
  return level;
}

/// Metres between two boxes as seen from above; below 0 if they overlap.
double gap_between(const Body& a, const Body& b) {
  return std::max(std::abs(a.position.x - b.position.x), std::abs(a.position.z - b.position.z)) -
         (a.width + b.width) / 2;
}

double least_gap(const State& state) {
  double least = kInfinity;
  for (std::size_t i = 0; i < state.monsters.size(); ++i) {
    least = std::min(least, gap_between(state.monsters[i].body, state.player.body));
    for (std::size_t j = 0; j < i; ++j)
      least = std::min(least, gap_between(state.monsters[i].body, state.monsters[j].body));
  }
  return least;
}

/// From the start to the exit, for a body that neither crouches nor jumps. Empty with no way.
std::pair<Path, double> shortest_walk(const Level& level) {
  const Course course = plan_course(make_world(level, {}), {}, {}, 0);
  if (!course.solves()) return {};
  const Path path = quest_path(course.mesh(), *course.start, course.quest, 0);
  return {path, length_of(course.mesh(), path)};
}

/// How much longer than the shortest way's time a monster at the exit takes to strike the player at the start.
double lateness(Level level, SimSettings settings) {
  const Vec3 lair = *level.exit;
  std::swap(level.start, level.exit);
  const double metres = shortest_walk(level).second;
  std::swap(level.start, level.exit);
  settings.monsters.damage = 100;
  Game run = start(with_monsters(level, {lair}), settings);
  const double shortest = metres / settings.monsters.speed;
  while (run.state.outcome == Outcome::running && run.state.seconds < 3 * shortest + 5) run.advance({});
  return run.state.seconds / shortest;
}

TEST(Monster, ArrivesInGoodTimeAtAnyFactorAndTickRate) {
  for (const double factor : {0.0, 0.1, 1.0}) {
    for (const int rate : {10, 120}) {
      SimSettings settings = hunting(factor);
      settings.simulation.tick_rate = rate;
      settings.player.corner_assist = factor == 1 ? 0 : 0.15;
      for (const Level& level : {generate_level(15, 15, 2), generate_level(9, 9, 3, WallStyle::thin),
                                 room_with_gap(8, 0.61), room_with({})}) {
        EXPECT_LT(lateness(level, settings), 1.25)
            << "factor " << factor << ", " << rate << " Hz, " << level.boxes.size() << " boxes";
      }
    }
  }
}

TEST(Property, AMonsterFindsItsWayThroughAnyBoxLevel) {
  int tried = 0;
  for (const std::uint64_t seed : seeds(100)) {
    Rng rng{seed};
    Level level = random_box_level(rng);
    const auto [path, metres] = shortest_walk(level);
    if (metres < 6) continue;
    ++tried;
    level.start = path.back().place.feet;
    level.exit = path.front().place.feet;
    EXPECT_LT(lateness(level, hunting(std::array{0.0, 0.1, 1.0}[seed % 3])), 1.25) << "seed " << seed;
  }
  EXPECT_GT(tried, 15);
}

TEST(Monster, HurtsOnContactButNotThroughAWall) {
  Game run = start(with_monsters(room_with({}), {{5, 0, 4}}), hunting(0.1, 30));
  hold(run, {}, 1);
  EXPECT_EQ(run.state.player.health, 70);
  hold(run, {}, 3);
  EXPECT_EQ(run.state.outcome, Outcome::dead);
  Game walled = start(with_monsters(room_with({block(0, 1.3, 10, 1.3)}), {{5, 0, 4}}), hunting(0, 30));
  hold(walled, {}, 3);
  EXPECT_LT(gap_between(walled.state.monsters[0].body, walled.state.player.body), 0.1);
  EXPECT_EQ(walled.state.player.health, 100);
}

TEST(Monster, CanBeSwitchedOff) {
  EXPECT_TRUE(
      start(with_monsters(room_with({}), {{5, 0, 4}}), {.monsters = {.enabled = false}}).state.monsters.empty());
}

TEST(Monster, WandersHuntsSearchesAndGivesUp) {
  Game run =
      start(with_monsters(box_level({block(0, 0, 60, 10, 0, -1), block(30, 0, 31, 10)}, {40, 0, 5}), {{3, 0, 5}}));
  const Monster& monster = run.state.monsters[0];
  hold(run, {}, 8);
  EXPECT_EQ(monster.ai_state, AiState::wandering);
  EXPECT_GT(monster.walked, 2);
  run.state.player.body.position = {25, 0, 8};
  hold(run, {}, 0.2);
  EXPECT_EQ(monster.ai_state, AiState::hunting);
  run.state.player.body.position = {40, 0, 1};
  hold(run, {}, 2.1);
  EXPECT_EQ(monster.ai_state, AiState::searching);
  while (monster.ai_state == AiState::searching && run.state.seconds < 40) run.advance({});
  EXPECT_EQ(monster.ai_state, AiState::wandering);
  EXPECT_LT(glm::distance(monster.body.position, Vec3(25, 0, 8)), 0.2);
}

TEST(Monster, HearsFootstepsRoundACornerButNotAStillPlayer) {
  const Level level = with_monsters(room_with({block(0, 2, 6.5, 2.1)}), {{5, 0, 3}});
  Game run = start(level, {.monsters = {.speed = 0}});
  hold(run, {}, 1);
  EXPECT_EQ(run.state.monsters[0].ai_state, AiState::wandering);
  hold(run, {.forward = 1, .yaw = 270}, 0.3);
  EXPECT_EQ(run.state.monsters[0].ai_state, AiState::hunting);
}

std::vector<Vec3> ranks(int count) {
  std::vector<Vec3> places;
  places.reserve(count);
  for (int i = 0; i < count; ++i) places.emplace_back(1 + i % 8, 0, 6 + i / 8 % 4);
  return places;
}

TEST(Crowd, FilesThroughADoorwayApartAndThenStandsStill) {
  for (const double factor : {0.0, 0.1, 1.0}) {
    for (const double door : {0.61, 1.0, 1.5}) {
      SCOPED_TRACE(testing::Message() << "factor " << factor << ", door " << door);

      const Level level = with_monsters(
          box_level({block(0, 4, 4.5, 5), block(4.5 + door, 4, 10, 5), block(0, -20, 10, 10, 0, -1)}, {5, 0, -12}),
          ranks(24));
      Game run = start(level, hunting(factor));
      for (int tick = 0; tick < 120 * 30; ++tick) {
        run.advance({});
        ASSERT_GT(least_gap(run.state), -1e-6) << "tick " << tick;
      }
      const State before = run.state;
      hold(run, {}, 2);
      for (std::size_t i = 0; i < 24; ++i) {
        EXPECT_LT(run.state.monsters[i].body.position.z, 0) << i;
        EXPECT_LT(run.state.monsters[i].walked - before.monsters[i].walked, 0.02) << i;
      }
    }
  }
}

TEST(Crowd, ThatIsPlacedOnOneSpotSpreadsOut) {
  Game run = start(with_monsters(room_with({}), std::vector<Vec3>(6, Vec3(5, 0, 7))), hunting());
  hold(run, {}, 4);
  EXPECT_GT(least_gap(run.state), 0);
}

TEST(Crowd, NeverBlocksOrMovesThePlayerAndStepsOutOfTheWay) {
  Game alone = start(with_monsters(room_with({}), {}), hunting());
  Game mobbed = start(with_monsters(room_with({}), {{5, 0, 5}, {5.5, 0, 7}}), hunting());
  for (int tick = 0; tick < 240; ++tick) {
    for (Game* run : {&alone, &mobbed}) run->advance({.forward = 1, .yaw = 180});
    ASSERT_EQ(mobbed.state.player.body, alone.state.player.body);
    ASSERT_GT(least_gap(mobbed.state), -1e-6) << tick;
  }
}

/// The level is so large that the far field is under way when the copy is made.
TEST(State, IsASnapshotWhateverTheCachesHold) {
  const SimSettings settings = hunting();
  const World world = make_world(generate_maze({151, 151, 1, WallStyle::thick, 10, 30, 6, 1}), settings);
  State state = initial_state(world, settings);
  Caches caches;
  const auto run_on = [&](int ticks) {
    std::vector<std::uint64_t> hashes;
    for (int i = 0; i < ticks; ++i) {
      if (state.tick % 50 == 20) state.player.body.position = world.things.monsters.at(state.tick / 50 % 6).position;
      step(state, world, caches, settings, {.forward = 1, .yaw = static_cast<double>(state.tick), .fire = true});
      hashes.push_back(hash_of(state));
    }
    return hashes;
  };
  run_on(22);
  ASSERT_FALSE(caches.pursuit.far.finished());
  const State snapshot = state;
  const std::vector<std::uint64_t> first = run_on(300);
  state = snapshot;
  EXPECT_EQ(run_on(300), first) << "with caches from a later tick";
  state = snapshot;
  caches = {};
  EXPECT_EQ(run_on(300), first) << "with no caches";
}

TEST(Run, RepeatsExactlyAfterARestart) {
  Game run = start(with_monsters(room_with_gap(3, 1), ranks(10)));
  std::array<std::uint64_t, 2> hashes{};
  for (std::uint64_t& hash : hashes) {
    run.restart();
    fly(run, walking_pilot({{250, 1}, {170, 2}, {10, 3}}), 9);
    hash = hash_of(run.state);
  }
  EXPECT_EQ(hashes[0], hashes[1]);
  EXPECT_NE(hashes[0], hash_of(run.previous));
}

}  // namespace
}  // namespace wallslide::test
