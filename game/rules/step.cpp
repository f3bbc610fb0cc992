#include "rules/step.hpp"

#include <cmath>

#include "rules/doors.hpp"
#include "rules/exit.hpp"
#include "rules/monsters.hpp"
#include "rules/pickups.hpp"
#include "rules/player.hpp"
#include "rules/shots.hpp"

namespace wallslide::rules {
namespace {

constexpr double kPace = 1.5;            // Metres from one footstep to the next.
constexpr double kSoftestBump = 1;       // Metres a second.
constexpr double kSoftestLanding = 2;    // Metres a second.
constexpr double kBumpGapSeconds = 0.2;  // Hits that follow each other more closely are one bump.

void emit_contacts(Player& player, const MoveResult& moved, double seconds, TickReport& report) {
  const Vec3& feet = player.body.position;
  for (const Contact& contact : moved.contacts) {
    if (contact.normal.y == 0) report.bump_speed = std::max(report.bump_speed, contact.speed);
    if (contact.normal.y > 0 && contact.speed > kSoftestLanding)
      report.events.push_back({EventKind::landing, feet, contact.speed});
  }
  player.since_bump += seconds;
  if (report.bump_speed < kSoftestBump) return;
  if (player.since_bump > kBumpGapSeconds) report.events.push_back({EventKind::wall_bump, feet, report.bump_speed});
  player.since_bump = 0;
}

void step_player(State& state, const World& world, const SimSettings& settings, const Input& input,
                 TickReport& report) {
  Player& player = state.player;
  const double paces = std::floor(player.walked / kPace);
  const MoveResult moved = move_player(player, world.boxes, settings, input);
  report.escaped = moved.escaped;
  report.contacts = moved.contacts;
  state.recoveries += moved.recovered ? 1 : 0;
  if (std::floor(player.walked / kPace) > paces) report.events.push_back({EventKind::footstep, player.body.position});
  emit_contacts(player, moved, tick_seconds(settings), report);
  collect_pickups(state, world, settings, moved, report);
  use_weapon(state, world.definitions->weapons[player.weapon], input.fire, tick_seconds(settings), report);
  if (world.exit_place && reaches_exit(world.boxes, *world.exit_place, settings.player, moved)) {
    state.outcome = Outcome::exit;
    report.events.push_back({EventKind::exit, *world.exit_place});
  }
}

}  // namespace

State initial_state(World& world, const SimSettings& settings) {
  world.hunt = {};
  State state;
  state.player.body = {
      .position = *world.level.start, .width = settings.player.width, .height = settings.player.height};
  state.player.yaw = *world.level.start_yaw;
  state.player.weapon = index_of(world.definitions->weapons, kFirstWeapon);
  state.pickups_left.assign(world.things.pickups.size(), true);
  state.monsters = spawn_monsters(world.things, settings.monsters);
  reset_doors(state, world, world.boxes);
  return state;
}

TickReport step(State& state, World& world, const SimSettings& settings, const Input& input) {
  TickReport report;
  if (state.outcome != Outcome::running) return report;
  step_player(state, world, settings, input, report);
  if (state.outcome == Outcome::running) {
    move_monsters(state, world, settings, report);
    move_shots(state, world.boxes, settings, report);
    move_doors(state, world, world.boxes, tick_seconds(settings), report);
  }
  ++state.tick;
  state.seconds += tick_seconds(settings);
  return report;
}

}  // namespace wallslide::rules
