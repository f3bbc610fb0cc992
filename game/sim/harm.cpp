#include "sim/harm.hpp"

#include "sim/monster_mind.hpp"

namespace wallslide {

void tell_of(const Monster& monster, HappeningKind kind, Events& events) {
  events.happenings.push_back({.kind = kind, .position = centre(box_of(monster.body)), .monster = monster.kind});
}

void hurt_player(State& state, double damage, const Vec3& source, Events& events) {
  const double lost = std::min(damage, state.player.health);
  if (lost <= 0) return;
  state.player.health -= lost;
  events.damage += lost;
  events.happenings.push_back({HappeningKind::player_hurt, source, lost});
  if (state.player.health <= 0) state.outcome = Outcome::dead;
}

void hurt_monster(Monster& monster, const Player& player, Events& events) {
  monster.health = std::max(monster.health - 1, 0.0);
  monster.wind_up = 0;
  monster.flinch = monster.alive() ? 1 : 0;
  tell_of(monster, monster.alive() ? HappeningKind::monster_hurt : HappeningKind::monster_death, events);
  if (monster.alive()) {
    rouse(monster, player.body.position);
  } else {
    monster.drive = Vec2(0.0);
  }
}

}  // namespace wallslide
