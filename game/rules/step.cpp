#include "rules/step.hpp"

#include <cmath>

#include "rules/combat.hpp"
#include "rules/doors.hpp"
#include "rules/lifts.hpp"
#include "rules/player.hpp"
#include "rules/solid_monsters.hpp"
#include "rules/triggers.hpp"
#include "rules/weapons.hpp"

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
  const MoveResult moved = move_player(player, state.boxes, settings, input, &world.ladders,
                                       [&](Move& move) { slide_round_monsters(state, settings.monsters, move); });
  report.escaped = moved.escaped;
  report.contacts = moved.contacts;
  state.recoveries += moved.recovered ? 1 : 0;
  if (std::floor(player.walked / kPace) > paces) report.events.push_back({EventKind::footstep, player.body.position});
  emit_contacts(player, moved, tick_seconds(settings), report);
  use_weapon(state, *world.definitions, input, tick_seconds(settings), report);
  fire_triggers(state, world, settings, moved, report);
}

}  // namespace

State initial_state(const World& world, const SimSettings& settings) {
  State state;
  state.player.body = {
      .position = *world.level.start, .width = settings.player.width, .height = settings.player.height};
  state.player.yaw = *world.level.start_yaw;
  reset_arsenal(state.player, *world.definitions);
  state.pickups_left.assign(world.things.pickups.size(), true);
  state.monsters = spawn_monsters(world.things, settings.monsters);
  reset_doors(state, world);
  reset_lifts(state, world);
  return state;
}

TickReport step(State& state, const World& world, Caches& caches, const SimSettings& settings, const Input& input) {
  TickReport report;
  if (state.outcome != Outcome::running) return report;
  move_lifts(state, world, tick_seconds(settings), report);
  step_player(state, world, settings, input, report);
  if (state.outcome == Outcome::running) {
    move_monsters(state, world, caches, settings, report);
    move_shots(state, settings, report);
    move_doors(state, world, settings, report);
  }
  ++state.tick;
  state.seconds += tick_seconds(settings);
  return report;
}

}  // namespace wallslide::rules
