// The shipped campaign, played by two bots: the autopilot, which only runs, and a fighter.
#include "core/angles.hpp"
#include "rules/combat.hpp"
#include "running.hpp"
#include "support/support.hpp"

namespace wallslide::test {
namespace {

constexpr std::array kCampaign{"1-cellar", "2-hedge-walk", "3-loading-bay", "4-undercroft", "5-core"};

Game begin_level(const std::string& name, SimSettings settings = {}) {
  Level level = must(load_level(source_path("data/levels/" + name + ".toml"), with_schema()));
  const auto is_solid = [](const LevelSetting& own) { return own.key == "monsters.solid" && own.value == "true"; };
  settings.monsters.solid = std::ranges::any_of(level.settings, is_solid);
  return start(std::move(level), settings);
}

Vec3 way_to_chest(const Player& player, const Monster& monster) {
  return monster.body.position + Vec3(0, 1.2, 0) - eye_position(player);
}

/// The nearest foe that a shot would reach.
const Monster* pick_target(const State& state) {
  const Monster* nearest = nullptr;
  double least = 20;
  for (const Monster& monster : state.monsters) {
    const Vec3 way = way_to_chest(state.player, monster);
    const bool is_out_of_reach = monster.stats.tactic == Tactic::slam && std::abs(way.y) > 2;  // It would never swing.
    if (!monster.alive() || !monster.is_foe() || is_out_of_reach || glm::length(way) >= least ||
        sweep(state.boxes, shot_box(eye_position(state.player)), way))
      continue;
    least = glm::length(way);
    nearest = &monster;
  }
  return nearest;
}

/// It turns no faster than a person, stands to shoot, steps back from a slam, and dodges only a boss.
Input fight(const State& state, const Monster& target) {
  constexpr double kDegreesATick = 2.5;
  const Player& player = state.player;
  const Vec3 way = way_to_chest(player, target);
  const double distance = glm::length(flat(way));
  const double turn = turn_between(player.yaw, yaw_of(way.x, way.z));
  Input input{.yaw = player.yaw + std::clamp(turn, -kDegreesATick, kDegreesATick),
              .pitch = turn_between(0, yaw_of(way.y, -distance))};
  input.fire = std::abs(turn) < 3;
  if (target.stats.tactic == Tactic::slam) {
    input.fire = input.fire && target.cooldown > 0;
    input.forward = target.wind_up > 0.4 && distance < 3.3                ? -1
                    : target.ai_state == AiState::hunting || distance < 4 ? 0
                                                                          : 1;
  }
  const Monster* boss = exit_guard(state, {});
  input.sprint = boss != nullptr && boss->has_shot;
  if (input.sprint) input.right = state.tick / 240 % 2 == 0 ? 1 : -1;
  return input;
}

/// Walks the autopilot's way, and fights whatever it sees. It looks for no health and no secret.
Pilot fighter(const Game& run) {
  return [walk = automatic_pilot(run.world, run.settings)](const State& state, const SimSettings& settings) {
    const Monster* target = pick_target(state);
    return target != nullptr ? fight(state, *target) : walk(state, settings).value_or(Input{.yaw = state.player.yaw});
  };
}

TEST(Campaign, TakesSixMinutesByTheShortestWaysAndTheAutopilotNeverFires) {
  double seconds = 0;
  for (const char* name : kCampaign) {
    Game run = begin_level(name, {.monsters = {.enabled = false}});
    EXPECT_EQ(fly(run, automatic_pilot(run.world, run.settings), 300), Outcome::exit) << name;
    EXPECT_GT(run.state.player.since_fired, run.state.seconds) << name;
    EXPECT_GT(run.world.level.par, run.state.seconds) << name;
    EXPECT_GE(secrets_of(run.state, run.world.things).all, 1) << name;
    seconds += run.state.seconds;
  }
  EXPECT_GE(seconds, 360);
}

TEST(Campaign, RunningPastEverythingFailsAfterTheFirstLevel) {
  for (const char* name : std::span(kCampaign).subspan(1)) {
    for (const double speed : {4.0, 6.4}) {  // A walk, and a sprint all the way.
      Game run = begin_level(name, {.player = {.speed = speed}});
      EXPECT_EQ(fly(run, automatic_pilot(run.world, run.settings), 300), Outcome::dead) << name << " at " << speed;
    }
  }
}

TEST(Campaign, EachLevelIsWonByABotThatShoots) {
  for (const char* name : kCampaign) {
    Game run = begin_level(name);
    EXPECT_TRUE(run.settings.monsters.solid) << name;
    const Vec3& at = run.state.player.body.position;
    EXPECT_EQ(fly(run, fighter(run), 600), Outcome::exit) << name << " at " << at.x << ", " << at.y << ", " << at.z;
    const Tally kills = kills_of(run.state);
    EXPECT_GT(2 * kills.done, kills.all) << name;
  }
}

}  // namespace
}  // namespace wallslide::test
