#include "sim/step.hpp"

#include <cmath>

#include "sim/doors.hpp"
#include "sim/exit.hpp"
#include "sim/monsters.hpp"
#include "sim/pickups.hpp"
#include "sim/player.hpp"
#include "sim/shots.hpp"

namespace wallslide {
namespace {

constexpr double kPace = 1.5;            // Metres from one footstep to the next.
constexpr double kSoftestBump = 1;       // Metres a second.
constexpr double kSoftestLanding = 2;    // Metres a second.
constexpr double kBumpGapSeconds = 0.2;  // Hits that follow each other more closely are one bump.

void tell_of_contacts(Player& player, const MoveResult& moved, double seconds, Events& events) {
  const Vec3& feet = player.body.position;
  for (const Contact& contact : moved.contacts) {
    if (contact.normal.y == 0) events.bump_speed = std::max(events.bump_speed, contact.speed);
    if (contact.normal.y > 0 && contact.speed > kSoftestLanding)
      events.happenings.push_back({HappeningKind::landing, feet, contact.speed});
  }
  player.since_bump += seconds;
  if (events.bump_speed < kSoftestBump) return;
  if (player.since_bump > kBumpGapSeconds)
    events.happenings.push_back({HappeningKind::wall_bump, feet, events.bump_speed});
  player.since_bump = 0;
}

void step_player(State& state, const World& world, const SimSettings& settings, const Command& command,
                 Events& events) {
  Player& player = state.player;
  const double paces = std::floor(player.walked / kPace);
  const MoveResult moved = move_player(player, world.boxes, settings, command);
  events.escaped = moved.escaped;
  events.contacts = moved.contacts;
  state.recoveries += moved.recovered ? 1 : 0;
  if (std::floor(player.walked / kPace) > paces)
    events.happenings.push_back({HappeningKind::footstep, player.body.position});
  tell_of_contacts(player, moved, tick_seconds(settings), events);
  collect_pickups(state, world, settings, moved, events);
  use_weapon(state, command.fire, tick_seconds(settings), events);
  if (world.exit_place && reaches_exit(world.boxes, *world.exit_place, settings.player, moved)) {
    state.outcome = Outcome::exit;
    events.happenings.push_back({HappeningKind::exit, *world.exit_place});
  }
}

}  // namespace

State initial_state(World& world, const SimSettings& settings) {
  world.hunt = {};
  State state;
  state.player.body = {
      .position = *world.level.start, .width = settings.player.width, .height = settings.player.height};
  state.player.yaw = *world.level.start_yaw;
  state.pickups_left.assign(world.level.pickups.size(), true);
  state.monsters = spawn_monsters(world.level, settings.monsters);
  reset_doors(state, world, world.boxes);
  return state;
}

Events step(State& state, World& world, const SimSettings& settings, const Command& command) {
  Events events;
  if (state.outcome != Outcome::running) return events;
  step_player(state, world, settings, command, events);
  if (state.outcome == Outcome::running) {
    move_monsters(state, world, settings, events);
    move_shots(state, world.boxes, settings, events);
    move_doors(state, world, world.boxes, tick_seconds(settings), events);
  }
  ++state.tick;
  state.seconds += tick_seconds(settings);
  return events;
}

}  // namespace wallslide
