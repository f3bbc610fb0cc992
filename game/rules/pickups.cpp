#include "rules/pickups.hpp"

#include "nav/regions.hpp"
#include "rules/exit.hpp"

namespace wallslide::rules {
namespace {

constexpr double kHealthPickup = 25;

}  // namespace

void collect_pickups(State& state, const World& world, const SimSettings& settings, const MoveResult& move,
                     TickReport& report) {
  Player& player = state.player;
  Aabb way{player.body.position, player.body.position};
  for (const Vec3& point : move.path) way = merged(way, {point, point});
  const nav::Area near{nav::flat(way.min) - nav::kExitReach, nav::flat(way.max) + nav::kExitReach};
  for (std::size_t i = 0; i < state.pickups_left.size(); ++i) {
    const std::optional<Vec3>& place = world.pickup_places[i];
    if (!place || !near.holds(nav::flat(*place)) || !state.pickups_left[i]) continue;
    const level::Pickup& pickup = world.level.pickups[i];
    const double gain = pickup.key ? 0 : std::min(kHealthPickup, kFullHealth - player.health);
    if ((!pickup.key && gain <= 0) || !reaches_exit(world.boxes, *place, settings.player, move)) continue;
    state.pickups_left[i] = false;
    player.health += gain;
    if (pickup.key) player.keys.add(*pickup.key);
    report.events.push_back({EventKind::pickup, pickup.position, pickup.key ? 1 : gain, pickup.key});
  }
}

}  // namespace wallslide::rules
