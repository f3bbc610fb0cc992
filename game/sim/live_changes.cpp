#include "sim/live_changes.hpp"

#include "sim/doors.hpp"
#include "sim/monsters.hpp"

namespace wallslide {
namespace {

/// What monsters have worked out refers to the walkable map, and to how fast they all move.
void forget_ways(State& state) {
  for (Monster& monster : state.monsters) {
    monster.patch = kNoPatch;
    monster.aim.reset();
    monster.errand.clear();
    monster.alone_for = 0;
  }
}

/// False if it fits nowhere.
bool make_room(Body& body, const BoxWorld& boxes) {
  const std::optional<Vec3> shift = way_out(boxes, box_of(body));
  if (!shift) return false;
  body = {.position = body.position + *shift, .width = body.width, .height = body.height, .velocity = body.velocity};
  return true;
}

}  // namespace

void fit_to_settings(State& state, World& world, const SimSettings& before, const SimSettings& now) {
  fit_world(world, now);
  for (Hold& hold : state.player.body.holds) {  // Someone who leans on a wall and raises the factor should feel it.
    if (hold.leaning && now.collision.push_factor > before.collision.push_factor)
      hold.distance = now.collision.push_factor;
  }
  if (now.monsters.enabled != before.monsters.enabled) {
    state.monsters = spawn_monsters(world.level, now.monsters);
    state.shots.clear();
  }
  if (now.player.step_height != before.player.step_height || now.monsters != before.monsters ||
      now.simulation != before.simulation) {
    forget_ways(state);
  }
}

void carry_over(State& state, const Level& before, World& world, const SimSettings& settings) {
  const Level& level = world.level;
  if (level.monsters != before.monsters) state.monsters = spawn_monsters(level, settings.monsters);
  if (level.pickups != before.pickups) state.pickups_left.assign(level.pickups.size(), true);
  state.shots.clear();
  forget_ways(state);
  reset_doors(state, world, world.boxes);
  for (Monster& monster : state.monsters) make_room(monster.body, world.boxes);
  if (!make_room(state.player.body, world.boxes)) state.player.body.position = *level.start;
}

}  // namespace wallslide
