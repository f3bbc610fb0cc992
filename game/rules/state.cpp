#include "rules/state.hpp"

#include <algorithm>

#include "rules/hasher.hpp"

namespace wallslide::rules {

const Monster* exit_guard(const State& state, const settings::MonsterSettings& settings) {
  const auto guards = [](const Monster& monster) { return monster.alive() && monster.stats.rank == Rank::boss; };
  const auto found = std::ranges::find_if(state.monsters, guards);
  return found == state.monsters.end() || settings.damage == 0 ? nullptr : &*found;
}

Tally kills_of(const State& state) {
  Tally kills;
  for (const Monster& monster : state.monsters) {
    kills.all += monster.is_foe() ? 1 : 0;
    kills.done += monster.is_foe() && !monster.alive() ? 1 : 0;
  }
  return kills;
}

Tally secrets_of(const State& state, const Things& things) {
  return {static_cast<int>(std::ranges::count_if(state.doors, &DoorState::found)),
          static_cast<int>(std::ranges::count(things.doors, DoorKind::secret, &Door::kind))};
}

std::string_view name_of(Outcome outcome) {
  return outcome == Outcome::running ? "running" : outcome == Outcome::exit ? "exit" : "dead";
}

Vec3 eye_position(const Player& player) {
  const double height = player.body.height;
  return player.body.position + Vec3(0, 0.9 * height - player.eye_lag, 0);
}

std::uint64_t hash_of(const State& state) {
  Hasher hasher;
  hasher.add_bits(static_cast<std::uint64_t>(state.tick));
  hasher.add_bits(static_cast<std::uint64_t>(state.outcome));
  hasher.add(state.player.body.position, state.player.body.velocity);
  for (const double value : {state.player.yaw, state.player.pitch, state.player.health, state.player.since_fired})
    hasher.add(value);
  for (const Monster& monster : state.monsters) {
    hasher.add(monster.body.position, monster.body.velocity);
    for (const double value : {monster.yaw, monster.health, monster.wind_up, monster.flinch, monster.cooldown})
      hasher.add(value);
    hasher.add_bits(static_cast<std::uint64_t>(monster.ai_state));
  }
  hasher.add_bits(state.player.keys);
  for (const Holding& holding : state.player.arsenal) {
    if (holding.rounds > 0) hasher.add(holding.rounds);
  }
  for (const bool is_left : state.pickups_left) hasher.add_bits(is_left ? 1 : 0);
  for (const DoorState& door : state.doors) {
    hasher.add(door.openness);
    hasher.add(door.open_for);
  }
  for (const LiftState& lift : state.lifts) hasher.add(Vec3(lift.progress, lift.bound_for, lift.wait));
  if (state.switched != 0) hasher.add_bits(state.switched);
  for (const Shot& shot : state.shots) hasher.add(shot.position, shot.velocity);
  return hasher.hash;
}

}  // namespace wallslide::rules
