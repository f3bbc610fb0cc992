#include "rules/attacks.hpp"

#include <glm/geometric.hpp>

#include "rules/harm.hpp"
#include "rules/monster_ai.hpp"
#include "rules/shots.hpp"

namespace wallslide::rules {
namespace {

constexpr double kStrikeReach = 0.12;  // Metres between the boxes.

Vec3 chest_of(const Body& body) { return body.position + Vec3(0, 0.7 * body.height, 0); }

bool is_within(const Body& monster, const Body& player, double gap) {
  return meets(grown(box_of(monster), {gap, kStrikeReach, gap}), box_of(player));
}

/// Returns whether the wind-up is complete.
bool wind_up(Monster& monster, double share, TickReport& report) {
  if (monster.wind_up == 0) emit(monster, EventKind::monster_wind_up, report);
  monster.wind_up = std::min(monster.wind_up + share, 1.0);
  return monster.wind_up == 1;
}

/// It draws back over the last strides of its run, so that the blow lands as it arrives.
void charge(State& state, Monster& monster, const BoxWorld& boxes, const settings::MonsterSettings& settings,
            double seconds, TickReport& report) {
  const Body& player = state.player.body;
  const double run_up = kStrikeReach + scaled(monster.stats, settings).speed * (monster.stats.wind_up + seconds);
  const double apart = std::abs(player.position.x - monster.body.position.x);
  if (monster.wind_up == 0 && apart > run_up + player.width + kMonsterWidth) return;  // The usual case, found cheaply.
  const double share = seconds / monster.stats.wind_up;
  // Boxes also meet across a thin wall.
  if (!is_within(monster.body, player, run_up) || !in_sight(boxes, monster.body, player)) {
    monster.wind_up = std::max(monster.wind_up - share, 0.0);
    return;
  }
  if (!wind_up(monster, share, report) || !is_within(monster.body, player, kStrikeReach)) return;
  monster.wind_up = 0;
  monster.cooldown = monster.stats.cooldown;
  hurt_player(state, scaled(monster.stats, settings).damage, chest_of(monster.body), report);
}

/// Once it has begun it throws, at where the player is or was last seen. So a player who keeps moving is missed.
void ranged(State& state, Monster& monster, const settings::MonsterSettings& settings, double seconds,
            TickReport& report) {
  if ((!monster.has_shot && monster.wind_up == 0) || !wind_up(monster, seconds / monster.stats.wind_up, report)) return;
  monster.wind_up = 0;
  monster.cooldown = monster.stats.cooldown;
  const Body& player = state.player.body;
  const Vec3 from = chest_of(monster.body);
  const Vec3 way = chest_of(player) + (monster.has_shot ? Vec3(0.0) : monster.last_known - player.position) - from;
  const double length = glm::length(way);
  const Vec3 direction = length > kShotSize ? way / length : Vec3(0, -1, 0);
  state.shots.push_back({.position = from,
                         .velocity = direction * settings.throw_speed,
                         .team = Team::monsters,
                         .kind = monster.kind,
                         .damage = scaled(monster.stats, settings).damage});
  emit(monster, EventKind::monster_throw, report);
}

}  // namespace

bool can_hit(const BoxWorld& boxes, const Body& thrower, const Body& player, double range) {
  const Vec3 way = chest_of(player) - chest_of(thrower);
  return glm::length(way) <= range && !sweep(boxes, shot_box(chest_of(thrower)), way);
}

void attack(State& state, Monster& monster, const BoxWorld& boxes, const SimSettings& settings, double seconds,
            TickReport& report) {
  monster.cooldown = std::max(monster.cooldown - seconds, 0.0);
  if (monster.cooldown > 0 || monster.flinch > 0) return;
  switch (monster.stats.tactic) {
    case Tactic::charge:
      return charge(state, monster, boxes, settings.monsters, seconds, report);
    case Tactic::ranged:
      return ranged(state, monster, settings.monsters, seconds, report);
  }
}

}  // namespace wallslide::rules
