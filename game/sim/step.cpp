#include "sim/step.hpp"

#include "sim/exit.hpp"
#include "sim/monsters.hpp"
#include "sim/player.hpp"

namespace wallslide {
namespace {

void step_player(State& state, const World& world, const SimSettings& settings, const Command& command,
                 Events& events) {
  const MoveResult moved = move_player(state.player, world.boxes, settings, command);
  events.escaped = moved.escaped;
  state.recoveries += moved.recovered ? 1 : 0;
  for (const Contact& contact : moved.contacts) {
    if (contact.normal.y == 0) events.bump_speed = std::max(events.bump_speed, contact.speed);
  }
  if (world.exit_place && reaches_exit(world.boxes, *world.exit_place, settings.player, moved))
    state.outcome = Outcome::exit;
}

}  // namespace

State initial_state(World& world, const SimSettings& settings) {
  world.hunt = {};
  State state;
  state.player.body = {
      .position = *world.level.start, .width = settings.player.width, .height = settings.player.height};
  state.player.yaw = *world.level.start_yaw;
  for (const Door& door : world.level.doors) state.doors.push_back({.locked = door.key.has_value()});
  state.pickups_left.assign(world.level.pickups.size(), true);
  if (!settings.monsters.enabled) return state;
  for (const MonsterSpawn& spawn : world.level.monsters) {
    state.monsters.push_back({.body = {.position = spawn.position, .width = kMonsterWidth, .height = kMonsterHeight},
                              .kind = spawn.kind,
                              .health = settings.monsters.health});
  }
  return state;
}

Events step(State& state, World& world, const SimSettings& settings, const Command& command) {
  Events events;
  if (state.outcome != Outcome::running) return events;
  step_player(state, world, settings, command, events);
  if (state.outcome == Outcome::running) move_monsters(state, world, settings, events);
  ++state.tick;
  state.seconds += tick_seconds(settings);
  return events;
}

}  // namespace wallslide
