// Monsters always arrive, and the autopilot does what `check` says.
#include <numeric>

#include "rules/level_check.hpp"
#include "running.hpp"
#include "support/round_levels.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

Level stored_case(const std::string& name) {
  return must(load_level(source_path("tests/game/rules/cases/" + name + ".toml"), with_schema()));
}

/// Whether the path that a monster had a tick ago led over a drop within a stride or two.
bool planned_to_drop(const Game& run, std::size_t index) {
  const Monster& monster = run.state.monsters[index];
  const NavMesh& mesh = run.world.monster_navigation.mesh;
  const FlowField* const field = run.caches.pursuit.covering(monster.poly);
  if (field == nullptr) return false;
  const Vec3& feet = run.previous.monsters[index].body.position;
  const Path path = field->path_from(mesh, mesh.place_on(monster.poly, flat(feet)), 0);
  const auto drop = std::ranges::find(path, Crossing::drop, &Waypoint::by);
  return drop != path.end() && glm::distance(flat(drop->place.feet), flat(feet)) < 1;
}

/// Runs until every monster in `due` has struck, and returns those that have not. Each is removed once it has.
std::vector<std::size_t> latecomers(Game& run, std::vector<std::size_t> due, double seconds) {
  while (!due.empty() && run.state.seconds < seconds) {
    run.advance({});
    for (std::size_t i = 0; i < run.state.monsters.size(); ++i) {
      Monster& monster = run.state.monsters[i];
      const bool falls = run.previous.monsters[i].body.grounded && !monster.body.grounded;
      EXPECT_TRUE(!falls || planned_to_drop(run, i)) << "monster " << i << " falls at tick " << run.state.tick;
      if (monster.cooldown == 0) continue;
      monster.health = 0;
      std::erase(due, i);
    }
  }
  return due;
}

std::size_t count_late(const Level& level, double seconds) {
  Game run = start(level, hunting());
  std::vector<std::size_t> all(run.state.monsters.size());
  std::iota(all.begin(), all.end(), 0U);
  EXPECT_FALSE(all.empty());
  return latecomers(run, all, seconds).size();
}

TEST(Arrival, ThroughADoorwayWhoseJambLiesOnASeamOfTheNavmesh) {
  Level level = stored_case("monster_freezes");
  EXPECT_EQ(count_late(level, 5), 0U);
  for (int i = 1; i < 40; ++i) level.entities.push_back(monster_at({7 + i % 8, 0, 4 + i / 8}));
  EXPECT_EQ(count_late(level, 40), 0U);
}

TEST(Arrival, ThroughAGapOfItsOwnWidth) {
  EXPECT_EQ(count_late(stored_case("monster_gap_0.6"), 4), 0U);
  EXPECT_EQ(count_late(stored_case("monster_circles"), 8), 0U);
}

TEST(Arrival, AlongAWalkwayWithItsMiddleOverTheFloor) {
  Level level = stored_case("walkway_pack");
  EXPECT_EQ(count_late(level, 12), 0U);
  level.entities.resize(1);
  Game run = start(level, hunting());
  int overhanging = 0;
  while (run.state.monsters[0].cooldown == 0 && run.state.seconds < 12) {
    run.advance({});
    overhanging +=
        cast_ray(run.world.walls, run.state.monsters[0].body.position + Vec3(0, 0.1, 0), {0, -0.2, 0}) ? 0 : 1;
  }
  EXPECT_LT(overhanging, run.state.tick / 3);
}

TEST(Arrival, EndsInABlowThoughARoofIsBetweenTheEyes) { EXPECT_EQ(count_late(stored_case("tunnel_mouth"), 3), 0U); }

TEST(Arrival, RoundACornerToAPlayerWhoStandsFlushWithTheWall) {
  Level level = box_level({block(0, 0, 14, 14, 0, -1), block(0, 8, 8.785, 9.975), block(9.415, 8, 14, 9.485)},
                          {9.8418, 0, 9.785});
  level.entities = {monster_at({9, 0, 5})};
  EXPECT_EQ(count_late(level, 4), 0U);
}

TEST(Arrival, NeverComesForAMonsterWithNoWay) {
  Level level = room_with_gap(3, 0.59);
  level.entities = {monster_at({3, 0, 8})};
  EXPECT_EQ(count_late(level, 5), 1U);
}

TEST(Pickup, OnATableIsTakenInPassing) {
  Game run = start(stored_case("key_on_table"));
  hold(run, {.forward = 1, .yaw = 90}, 3);
  EXPECT_EQ(run.state.outcome, Outcome::exit);
  const SimSettings no_jumps{.player = {.jump_height = 0}};
  EXPECT_EQ(check_level(run.world, no_jumps).solvable, true);
  EXPECT_EQ(autopilot_outcome(run.world.level, no_jumps), Outcome::exit);
}

TEST(Autopilot, AgreesWithCheckWhenItsStepIsTallerThanItself) {
  const SimSettings settings{.player = {.step_height = 2}};
  EXPECT_EQ(check_level(make_world(stored_case("autopilot_step2"), settings), settings).solvable, true);
  EXPECT_EQ(autopilot_outcome(stored_case("autopilot_step2"), settings), Outcome::exit);
}

TEST(Property, AmongRoundNumbersEveryMonsterWithAWayArrivesAndNoneFallsUnplanned) {
  int with_a_way = 0;
  std::vector<std::uint64_t> all{5052, 5217, 5374};  // Two steps in one place, a drop on a seam, and one with no way.
  std::ranges::copy(seeds(40), std::back_inserter(all));
  for (const std::uint64_t seed : all) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    Rng rng{seed};
    Level level = round_level(rng);
    const LatticeWalker walker(level);
    const LatticeWalker::Spot player = walker.random_spot(rng);
    level.start = LatticeWalker::feet_at(player);
    std::vector<std::size_t> due;
    for (int index = 0, count = 1 + rng.below(4); index < count; ++index) {
      const LatticeWalker::Spot lair = walker.random_spot(rng);
      if (walker.leads(lair, player)) due.push_back(index);
      level.entities.push_back(monster_at(LatticeWalker::feet_at(lair)));
    }
    SimSettings settings = hunting(std::array{0.0, 0.1, 1.0}[rng.below(3)]);
    settings.simulation.tick_rate = std::array{10, 30, 120}[rng.below(3)];
    Game run = start(level, settings);
    with_a_way += static_cast<int>(due.size());
    EXPECT_EQ(latecomers(run, due, 30), std::vector<std::size_t>());
  }
  EXPECT_GT(with_a_way, 20);
}

TEST(Property, AmongRoundNumbersTheAutopilotGetsWhereverABodyCanWalk) {
  std::array<int, 2> verdicts{};
  for (const std::uint64_t seed : seeds(40)) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    Rng rng{seed};
    Level level = round_level(rng);
    const LatticeWalker walker(level);
    const std::array marks{walker.random_spot(rng), walker.random_spot(rng)};
    level.start = LatticeWalker::feet_at(marks[0]);
    level.exit = LatticeWalker::feet_at(marks[1]);
    const SimSettings settings{.simulation = {.tick_rate = rng.chance(0.5) ? 30 : 120}};
    const bool solvable = check_level(make_world(level, settings), settings).solvable.value();
    ++verdicts[solvable ? 1 : 0];
    EXPECT_TRUE(solvable || !walker.leads(marks[0], marks[1]));
    EXPECT_EQ(autopilot_outcome(level, settings) == Outcome::exit, solvable);
  }
  EXPECT_GT(verdicts[1], 10);
}

}  // namespace
}  // namespace wallslide::test
