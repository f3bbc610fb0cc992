#include "rules/pickups.hpp"

#include "nav/regions.hpp"
#include "rules/exit.hpp"

namespace wallslide::rules {

void collect_pickups(State& state, const World& world, const SimSettings& settings, const MoveResult& move,
                     TickReport& report) {
  Player& player = state.player;
  Aabb way{player.body.position, player.body.position};
  for (const Vec3& point : move.path) way = merged(way, {point, point});
  const nav::Area near{nav::flat(way.min) - nav::kExitReach, nav::flat(way.max) + nav::kExitReach};
  for (std::size_t i = 0; i < state.pickups_left.size(); ++i) {
    const std::optional<Vec3>& place = world.pickup_places[i];
    if (!place || !near.holds(nav::flat(*place)) || !state.pickups_left[i]) continue;
    const Pickup& pickup = world.things.pickups[i];
    const PickupDef& def = world.definitions->pickups[pickup.kind];
    const double gain = def.effect == Effect::health ? std::min(def.amount, kFullHealth - player.health) : 0;
    if ((def.effect == Effect::health && gain <= 0) || !reaches_exit(world.boxes, *place, settings.player, move))
      continue;
    state.pickups_left[i] = false;
    player.health += gain;
    player.keys |= pickup.gives;
    if (def.effect == Effect::weapon) player.weapon = def.weapon;
    report.events.push_back({EventKind::pickup, pickup.position, gain, pickup.kind});
  }
}

}  // namespace wallslide::rules
