#include "rules/shots.hpp"

#include <glm/geometric.hpp>

#include "core/angles.hpp"
#include "rules/harm.hpp"
#include "rules/player.hpp"

namespace wallslide::rules {
namespace {

constexpr double kLongestFlight = 120;     // Metres.
constexpr double kWallAdvantage = 1e-6;    // Metres. A body that stands flush behind a flat wall is safe.
constexpr double kRoundingSeconds = 1e-9;  // So that a sum of ticks counts as the time that it stands for.

/// The share of `move` after which a shot meets a body; kInfinity if it does not.
double share_until(const Vec3& from, const Vec3& move, const Body& body) {
  const Aabb target = grown(box_of(body), Vec3(kShotSize / 2));
  double enters = 0;
  double leaves = 1;
  for (int axis = 0; axis < 3 && enters <= leaves; ++axis) {
    const double low = target.min[axis] - from[axis];
    const double high = target.max[axis] - from[axis];
    if (move[axis] == 0) {
      if (low > 0 || high < 0) return nav::kInfinity;
      continue;
    }
    enters = std::max(enters, std::min(low / move[axis], high / move[axis]));
    leaves = std::min(leaves, std::max(low / move[axis], high / move[axis]));
  }
  return enters <= leaves ? enters : nav::kInfinity;
}

struct Foe {
  double share = nav::kInfinity;
  Monster* monster = nullptr;  // Null for the player.
};

/// What a thrower throws passes other monsters.
Foe first_foe(State& state, const Shot& shot, const Vec3& move) {
  if (shot.team == Team::monsters) return {share_until(shot.position, move, state.player.body)};
  Foe first;
  for (Monster& monster : state.monsters) {
    const double share = monster.alive() ? share_until(shot.position, move, monster.body) : nav::kInfinity;
    if (share < first.share) first = {share, &monster};
  }
  return first;
}

/// Returns whether it flies on.
bool fly(Shot& shot, State& state, const BoxWorld& boxes, const SimSettings& settings, TickReport& report) {
  const double speed = glm::length(shot.velocity);
  const double seconds = tick_seconds(settings);
  const Vec3 move = shot.velocity * seconds;
  const std::optional<Hit> wall = sweep(boxes, shot_box(shot.position), move);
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

void move_shots(State& state, const BoxWorld& boxes, const SimSettings& settings, TickReport& report) {
  std::size_t kept = 0;
  for (Shot& shot : state.shots) {
    if (fly(shot, state, boxes, settings, report)) state.shots[kept++] = shot;
  }
  state.shots.resize(kept);
}

}  // namespace wallslide::rules
