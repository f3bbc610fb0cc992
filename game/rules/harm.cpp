#include "rules/harm.hpp"

#include "rules/monster_ai.hpp"

namespace wallslide::rules {

void emit(const Monster& monster, EventKind kind, TickReport& report) {
  report.events.push_back({.kind = kind, .position = centre(box_of(monster.body)), .subject = monster.kind});
}

void hurt_player(State& state, double damage, const Vec3& source, TickReport& report) {
  const double lost = std::min(damage, state.player.health);
  if (lost <= 0) return;
  state.player.health -= lost;
  report.damage += lost;
  report.events.push_back({EventKind::player_hurt, source, lost});
  if (state.player.health <= 0) state.outcome = Outcome::dead;
}

void hurt_monster(Monster& monster, double damage, const Player& player, TickReport& report) {
  monster.health = std::max(monster.health - damage, 0.0);
  monster.wind_up = 0;
  monster.flinch = monster.alive() ? 1 : 0;
  emit(monster, monster.alive() ? EventKind::monster_hurt : EventKind::monster_death, report);
  if (monster.alive()) {
    rouse(monster, player.body.position);
  } else {
    monster.drive = nav::Vec2(0.0);
  }
}

}  // namespace wallslide::rules
