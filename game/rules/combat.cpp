#include "rules/combat.hpp"

#include <glm/geometric.hpp>

#include "core/angles.hpp"
#include "rules/monsters.hpp"
#include "rules/player.hpp"

namespace wallslide::rules {
namespace {

constexpr double kStrikeSlack = 0.15;  // Metres beyond its reach at which a blow still lands.
constexpr double kSlamStart = 0.7;     // And likewise at which a slam is begun,
constexpr double kSlamReach = 1.3;     // and at which it hurts.
constexpr double kShieldCosine = 0.3;  // A shield covers about 70 degrees to each side.
constexpr double kBlastHeight = 0.7;   // Metres above the floor.

Vec3 chest_of(const Body& body) { return body.position + Vec3(0, 0.7 * body.height, 0); }

/// Whether the player is within a monster's reach and `extra` metres, with nothing between.
bool reaches_player(const State& state, const Monster& monster, double extra) {
  const Vec3 way = state.player.body.position - monster.body.position;
  const double reach = monster.stats.reach + extra;
  return way.x * way.x + way.z * way.z <= reach * reach && way.y <= monster.body.height + kStrikeSlack &&
         -way.y <= state.player.body.height + kStrikeSlack && can_touch(state.boxes, monster.body, state.player.body);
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
  const double run_up = kStrikeSlack + scaled(monster.stats, settings).speed * (monster.stats.wind_up + seconds);
  const double share = seconds / monster.stats.wind_up;
  if (!reaches_player(state, monster, run_up)) {
    monster.wind_up = std::max(monster.wind_up - share, 0.0);
    return;
  }
  if (!wind_up(monster, share, report) || !reaches_player(state, monster, kStrikeSlack)) return;
  monster.wind_up = 0;
  monster.cooldown = monster.stats.cooldown;
  hurt_player(state, scaled(monster.stats, settings).damage, chest_of(monster.body), report);
}

/// Once it has begun, the blow falls whether or not the player is still there.
void slam(State& state, Monster& monster, const settings::MonsterSettings& settings, double seconds,
          TickReport& report) {
  if (monster.wind_up == 0 && !reaches_player(state, monster, kSlamStart)) return;
  if (!wind_up(monster, seconds / monster.stats.wind_up, report)) return;
  monster.wind_up = 0;
  monster.cooldown = monster.stats.cooldown;
  emit(monster, EventKind::monster_slam, report);
  if (reaches_player(state, monster, kSlamReach))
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
  const auto [shots, spread] = monster.stats.volley;
  for (int shot = 0; shot < shots; ++shot) {  // In a level fan.
    const core::Heading turn = core::heading_of(shots == 1 ? 0 : spread * (2.0 * shot / (shots - 1) - 1));
    const Vec3 turned(-direction.x * turn.z - direction.z * turn.x, direction.y,
                      direction.x * turn.x - direction.z * turn.z);
    state.shots.push_back({.position = from,
                           .velocity = turned * settings.throw_speed,
                           .team = Team::monsters,
                           .kind = monster.kind,
                           .damage = scaled(monster.stats, settings).damage});
  }
  emit(monster, EventKind::monster_throw, report);
}

constexpr double kLongestFlight = 120;   // Metres.
constexpr double kWallAdvantage = 1e-6;  // Metres. A body that stands flush behind a flat wall is safe.

/// The monster dies, or flinches, loses its wind-up and hunts the player.
void hurt_monster(Monster& monster, double damage, const Player& player, TickReport& report) {
  monster.health = std::max(monster.health - damage, 0.0);
  if (!monster.alive() || monster.stats.rank != Rank::boss) {
    monster.wind_up = 0;
    monster.flinch = monster.alive() ? 1 : 0;
  }
  emit(monster, monster.alive() ? EventKind::monster_hurt : EventKind::monster_death, report);
  if (monster.alive()) rouse(monster, player.body.position);
}

void shoot_monster(Monster& monster, const Shot& shot, const Player& player, TickReport& report) {
  const core::Heading ahead = core::heading_of(monster.yaw);
  const bool from_ahead =
      -(shot.velocity.x * ahead.x + shot.velocity.z * ahead.z) > kShieldCosine * glm::length(shot.velocity);
  if (monster.stats.tactic != Tactic::slam || monster.cooldown > 0 || !from_ahead)
    return hurt_monster(monster, shot.damage, player, report);
  report.events.push_back({EventKind::shot_blocked, shot.position, 1, monster.kind});
  rouse(monster, player.body.position);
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
        monster.alive() ? share_until(shot_box(shot.position), move, monster.hit_box()) : nav::kInfinity;
    if (share >= first.share) continue;
    // A bulky monster's box may poke through a wall.
    const Vec3 at = shot.position + move * share;
    const Aabb body = grown(box_of(monster.body), Vec3(-0.01));
    if (!cast_ray(state.boxes, at, glm::clamp(at, body.min, body.max) - at)) first = {share, &monster};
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
    shoot_monster(*foe.monster, shot, state.player, report);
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

bool can_touch(const BoxWorld& boxes, const Body& a, const Body& b) {
  const auto nearest_in = [](const Body& body, const Vec3& point) {
    const Aabb inside = grown(box_of(body), Vec3(-0.01));  // A ray along the floor would graze it.
    return glm::clamp(point, inside.min, inside.max);
  };
  const Vec3 from = nearest_in(a, centre(box_of(b)));
  return !cast_ray(boxes, from, nearest_in(b, from) - from) || in_sight(boxes, a, b);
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
    case Tactic::slam:
      return slam(state, monster, settings.monsters, seconds, report);
    case Tactic::none:
      return;
  }
}

void explode(State& state, const Monster& source, const SimSettings& settings, TickReport& report) {
  const Vec3 middle = source.body.position + Vec3(0, kBlastHeight, 0);
  const auto share_at = [&](const Body& body) {
    const Vec3 way = centre(box_of(body)) - middle;
    const double share = 1 - glm::length(way) / source.stats.blast.radius;
    return share <= 0 || (cast_ray(state.boxes, middle, way) && !in_sight(state.boxes, source.body, body)) ? 0 : share;
  };
  report.events.push_back({EventKind::blast, middle, source.stats.blast.radius, source.kind});
  for (Monster& monster : state.monsters) {
    if (const double share = monster.alive() ? share_at(monster.body) : 0; share > 0)
      hurt_monster(monster, share * source.stats.blast.damage, state.player, report);
  }
  hurt_player(state, share_at(state.player.body) * scaled(source.stats, settings.monsters).damage, middle, report);
}

void move_shots(State& state, const SimSettings& settings, TickReport& report) {
  std::size_t kept = 0;
  for (Shot& shot : state.shots) {
    if (fly(shot, state, settings, report)) state.shots[kept++] = shot;
  }
  state.shots.resize(kept);
}

}  // namespace wallslide::rules
