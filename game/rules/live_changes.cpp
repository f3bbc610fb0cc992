#include "rules/live_changes.hpp"

#include "rules/doors.hpp"
#include "rules/lifts.hpp"
#include "rules/monsters.hpp"
#include "rules/weapons.hpp"

namespace wallslide::rules {
namespace {

/// What monsters have worked out refers to the navmesh, and to how fast they all move.
void forget_ways(State& state) {
  state.pursuit = {};
  for (Monster& monster : state.monsters) {
    monster.poly = nav::kNone;
    monster.path.clear();
  }
}

/// The nearest way out that keeps the body on its own storey.
std::optional<Vec3> way_aside(const BoxWorld& boxes, const Aabb& body, double step_height) {
  Aabb storey = boxes.bounds();
  storey.max.y = std::clamp(body.max.y + step_height, storey.min.y, storey.max.y);
  std::vector<Aabb> solids;
  boxes.for_each_near(storey, [&](BoxId, const Aabb& box) { solids.push_back(box); });
  return way_out(BoxWorld(std::move(solids), storey), body);
}

/// False if it fits nowhere. From deep in a wall the nearest free spot is on top of it, which is no place to be.
bool make_room(Body& body, const BoxWorld& boxes, double step_height) {
  std::optional<Vec3> shift = way_out(boxes, box_of(body));
  if (!shift) return false;
  if (shift->y > body.height) shift = way_aside(boxes, box_of(body), step_height).value_or(*shift);
  body = {.position = body.position + *shift, .width = body.width, .height = body.height, .velocity = body.velocity};
  return true;
}

/// Weapons are known by their names, since a definition may have come or gone.
void carry_arsenal(Player& player, const Definitions& before, const Definitions& now) {
  const Player old = player;
  reset_arsenal(player, now);
  for (std::size_t i = 0; i < before.weapons.size(); ++i) {
    const std::size_t weapon = index_of(now.weapons, before.weapons[i].name);
    if (weapon == now.weapons.size()) continue;
    player.arsenal[weapon] = {old.arsenal[i].owned, std::min(old.arsenal[i].rounds, now.weapons[weapon].ammo)};
    if (i == old.weapon) player.weapon = weapon;
  }
}

}  // namespace

void fit_to_settings(State& state, World& world, const SimSettings& before, const SimSettings& now) {
  fit_world(world, now);
  // Someone who leans on a wall and raises the factor should feel it.
  if (now.collision.push_factor > before.collision.push_factor)
    push_again(state.player.body, now.collision.push_factor);
  resize_body(state.boxes, state.player.body, now.player.width, std::min(now.player.height, state.player.body.height));
  if (now.monsters.enabled != before.monsters.enabled) {
    state.monsters = spawn_monsters(world.things, now.monsters);
    state.shots.clear();
  }
  if (now.player.step_height != before.player.step_height || now.monsters != before.monsters ||
      now.simulation != before.simulation) {
    forget_ways(state);
  }
}

void carry_over(State& state, const World& before, const World& world, const SimSettings& settings) {
  const Level& level = world.level;
  const double step_height = settings.player.step_height;
  if (world.things.monsters != before.things.monsters) state.monsters = spawn_monsters(world.things, settings.monsters);
  if (world.things.pickups != before.things.pickups) state.pickups_left.assign(world.things.pickups.size(), true);
  carry_arsenal(state.player, *before.definitions, *world.definitions);
  state.shots.clear();
  forget_ways(state);
  if (world.things.switches != before.things.switches) state.switched = 0;
  reset_doors(state, world);
  reset_lifts(state, world);
  for (Monster& monster : state.monsters) make_room(monster.body, state.boxes, step_height);
  if (!make_room(state.player.body, state.boxes, step_height)) state.player.body.position = *level.start;
}

}  // namespace wallslide::rules
