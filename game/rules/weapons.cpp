#include "rules/weapons.hpp"

#include <algorithm>

#include "core/angles.hpp"

namespace wallslide::rules {
namespace {

bool is_usable(const Player& player, const Definitions& definitions, std::size_t weapon) {
  const Holding& holding = player.arsenal[weapon];
  return holding.owned && (holding.rounds > 0 || definitions.weapons[weapon].ammo == 0);
}

/// The present one, if there is no other.
std::size_t next_usable(const Player& player, const Definitions& definitions) {
  for (std::size_t step = 1; step < player.arsenal.size(); ++step) {
    const std::size_t weapon = (player.weapon + step) % player.arsenal.size();
    if (is_usable(player, definitions, weapon)) return weapon;
  }
  return player.weapon;
}

/// The first shot of a volley flies straight, and the others lie on an ellipse round it that is twice as wide as high.
Vec3 aim_of(const Player& player, const Volley& volley, int shot) {
  const core::Heading round = core::heading_of(shot == 0 ? 0 : 90 + 360.0 * shot / (volley.shots - 1));
  const double off = shot == 0 ? 0 : volley.spread;
  const core::Heading ahead = core::heading_of(player.yaw + off * round.x);
  // Its x is the sine, and its z minus the cosine.
  const core::Heading tilt = core::heading_of(player.pitch + off * round.z / 2);
  return {-tilt.z * ahead.x, tilt.x, -tilt.z * ahead.z};
}

}  // namespace

void reset_arsenal(Player& player, const Definitions& definitions) {
  player.weapon = index_of(definitions.weapons, kFirstWeapon);
  player.arsenal.assign(definitions.weapons.size(), {});
  player.arsenal[player.weapon] = {true, definitions.weapons[player.weapon].ammo};
}

std::optional<int> take_arms(Player& player, const Definitions& definitions, const PickupDef& pickup) {
  Holding& holding = player.arsenal[pickup.weapon];
  const int gain = std::min(static_cast<int>(pickup.amount), definitions.weapons[pickup.weapon].ammo - holding.rounds);
  const bool is_new = pickup.effect == Effect::weapon && !holding.owned;
  if (gain <= 0 && !is_new) return std::nullopt;
  holding = {holding.owned || is_new, holding.rounds + gain};
  if (is_new) player.weapon = pickup.weapon;
  return gain;
}

void use_weapon(State& state, const Definitions& definitions, const Input& input, double seconds, TickReport& report) {
  Player& player = state.player;
  player.since_fired += seconds;
  player.ready_in = std::max(player.ready_in - seconds, 0.0);
  const bool is_ready = player.ready_in <= kRoundingSeconds;
  if (input.next_weapon || (is_ready && !is_usable(player, definitions, player.weapon))) {
    const std::size_t next = next_usable(player, definitions);
    if (next != player.weapon) report.events.push_back({EventKind::weapon_change, eye_position(player), 1, next});
    player.weapon = next;
  }
  if (!input.fire || !is_ready || !is_usable(player, definitions, player.weapon)) return;
  const WeaponDef& weapon = definitions.weapons[player.weapon];
  player.since_fired = 0;
  player.ready_in = weapon.reload;
  if (weapon.ammo > 0) --player.arsenal[player.weapon].rounds;
  for (int shot = 0; shot < weapon.volley.shots; ++shot) {
    state.shots.push_back({eye_position(player), aim_of(player, weapon.volley, shot) * weapon.shot_speed, Team::player,
                           player.weapon, weapon.damage});
  }
  report.events.push_back({EventKind::fire, eye_position(player), 1, player.weapon});
}

}  // namespace wallslide::rules
