#include "rules/combat.hpp"

#include <glm/geometric.hpp>

#include "core/angles.hpp"
#include "rules/monsters.hpp"
#include "rules/player.hpp"

namespace wallslide::rules {
namespace {

constexpr double kStrikeReach = 0.12;  // Metres between the boxes.

Vec3 chest_of(const Body& body) { return body.position + Vec3(0, 0.7 * body.height, 0); }

bool is_within(const Body& monster, const Body& player, double gap) {
  return meets(grown(box_of(monster), {gap, kStrikeReach, gap}), box_of(player));
}

/// Whether nothing lies between the nearest parts of two bodies. Boxes also meet across a thin wall.
bool can_touch(const BoxWorld& boxes, const Body& a, const Body& b) {
  const auto nearest_in = [](const Body& body, const Vec3& point) {
    const Aabb inside = grown(box_of(body), Vec3(-0.01));  // A ray along the floor would graze it.
    return glm::clamp(point, inside.min, inside.max);
  };
  const Vec3 from = nearest_in(a, centre(box_of(b)));
  return !cast_ray(boxes, from, nearest_in(b, from) - from) || in_sight(boxes, a, b);
}

/// Returns whether the wind-up is complete.
bool wind_up(Monster& monster, double share, TickReport& report) {
  if (monster.wind_up == 0) emit(monster, EventKind::monster_wind_up, report);
  monster.wind_up = std::min(monster.wind_up + share, 1.0);
  return monster.wind_up == 1;
}

/// It draws back over the last strides of its run, so that the blow lands as it arrives.
void charge(State& state, Monster& monster, const settings::MonsterSettings& settings, double seconds,
            TickReport& report) {
  const Body& player = state.player.body;
  const double run_up = kStrikeReach + scaled(monster.stats, settings).speed * (monster.stats.wind_up + seconds);
  const double share = seconds / monster.stats.wind_up;
  if (!is_within(monster.body, player, run_up) || !can_touch(state.boxes, monster.body, player)) {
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

constexpr double kLongestFlight = 120;   // Metres.
constexpr double kWallAdvantage = 1e-6;  // Metres. A body that stands flush behind a flat wall is safe.

/// A hit by the player's shot. The monster dies, or flinches, loses its wind-up and hunts the player.
void hurt_monster(Monster& monster, double damage, const Player& player, TickReport& report) {
  monster.health = std::max(monster.health - damage, 0.0);
  monster.wind_up = 0;
  monster.flinch = monster.alive() ? 1 : 0;
  emit(monster, monster.alive() ? EventKind::monster_hurt : EventKind::monster_death, report);
  if (monster.alive()) rouse(monster, player.body.position);
}

struct Foe {
  double share = nav::kInfinity;
  Monster* monster = nullptr;  // Null for the player.
};

/// What a thrower throws passes other monsters.
Foe first_foe(State& state, const Shot& shot, const Vec3& move) {
  if (shot.team == Team::monsters) return {share_until(shot_box(shot.position), move, box_of(state.player.body))};
  Foe first;
  for (Monster& monster : state.monsters) {
    const double share =
        monster.alive() ? share_until(shot_box(shot.position), move, box_of(monster.body)) : nav::kInfinity;
    if (share < first.share) first = {share, &monster};
  }
  return first;
}

/// Returns whether it flies on.
bool fly(Shot& shot, State& state, const SimSettings& settings, TickReport& report) {
  const double speed = glm::length(shot.velocity);
  const double seconds = tick_seconds(settings);
  const Vec3 move = shot.velocity * seconds;
  const std::optional<Hit> wall = sweep(state.boxes, shot_box(shot.position), move);
  const Foe foe = first_foe(state, shot, move);
  const bool hits_foe = foe.share < (wall ? wall->fraction - kWallAdvantage / (speed * seconds) : nav::kInfinity);
  shot.position += move * (hits_foe ? foe.share : wall.value_or(Hit{.fraction = 1}).fraction);
  shot.age += seconds;
  if (!hits_foe && !wall) return shot.age * speed < kLongestFlight;
  report.events.push_back({.kind = shot.team == Team::player ? EventKind::shot_impact : EventKind::throw_impact,
                           .position = shot.position,
                           .subject = shot.kind});
  if (hits_foe && foe.monster != nullptr) {
    hurt_monster(*foe.monster, shot.damage, state.player, report);
  } else if (hits_foe) {
    hurt_player(state, shot.damage, shot.position - shot.velocity * shot.age, report);
  }
  return false;
}

}  // namespace

double share_until(const Aabb& box, const Vec3& move, const Aabb& target) {
  double enters = 0;
  double leaves = 1;
  for (int axis = 0; axis < 3 && enters <= leaves; ++axis) {
    const double low = target.min[axis] - box.max[axis];
    const double high = target.max[axis] - box.min[axis];
    if (move[axis] == 0) {
      if (low > 0 || high < 0) return nav::kInfinity;
      continue;
    }
    enters = std::max(enters, std::min(low / move[axis], high / move[axis]));
    leaves = std::min(leaves, std::max(low / move[axis], high / move[axis]));
  }
  return enters <= leaves ? enters : nav::kInfinity;
}

bool in_sight(const BoxWorld& boxes, const Body& a, const Body& b) {
  const Vec3 from = a.position + Vec3(0, 0.9 * a.height, 0);
  return !cast_ray(boxes, from, b.position + Vec3(0, 0.9 * b.height, 0) - from);
}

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

bool can_hit(const BoxWorld& boxes, const Body& thrower, const Body& player, double range) {
  const Vec3 way = chest_of(player) - chest_of(thrower);
  return glm::length(way) <= range && !sweep(boxes, shot_box(chest_of(thrower)), way);
}

void attack(State& state, Monster& monster, const SimSettings& settings, TickReport& report) {
  const double seconds = tick_seconds(settings);
  monster.cooldown = std::max(monster.cooldown - seconds, 0.0);
  if (monster.cooldown > 0 || monster.flinch > 0) return;
  switch (monster.stats.tactic) {
    case Tactic::charge:
      return charge(state, monster, settings.monsters, seconds, report);
    case Tactic::ranged:
      return ranged(state, monster, settings.monsters, seconds, report);
  }
}

void use_weapon(State& state, const WeaponDef& weapon, bool wants_to_fire, double seconds, TickReport& report) {
  Player& player = state.player;
  player.since_fired += seconds;
  if (!wants_to_fire || player.since_fired < weapon.reload - kRoundingSeconds) return;
  player.since_fired = 0;
  const core::Heading ahead = core::heading_of(player.yaw);
  const core::Heading tilt = core::heading_of(player.pitch);  // Its x is the sine, and its z minus the cosine.
  const Vec3 direction(-tilt.z * ahead.x, tilt.x, -tilt.z * ahead.z);
  state.shots.push_back(
      {eye_position(player), direction * weapon.shot_speed, Team::player, player.weapon, weapon.damage});
  report.events.push_back({EventKind::fire, eye_position(player), 1, player.weapon});
}

void move_shots(State& state, const SimSettings& settings, TickReport& report) {
  std::size_t kept = 0;
  for (Shot& shot : state.shots) {
    if (fly(shot, state, settings, report)) state.shots[kept++] = shot;
  }
  state.shots.resize(kept);
}

}  // namespace wallslide::rules
