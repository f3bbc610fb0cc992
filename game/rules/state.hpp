#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "collision/mover.hpp"
#include "core/rng.hpp"
#include "nav/pursuit.hpp"
#include "rules/events.hpp"
#include "rules/things.hpp"
#include "settings/settings.hpp"

namespace wallslide::rules {

inline constexpr double kFullHealth = 100;
inline constexpr double kRoundingSeconds = 1e-9;  // So that a sum of ticks counts as the time that it stands for.
inline constexpr double kShotSize = 0.12;         // Metres: the side of a shot's box.

/// What the player has of one kind of weapon.
struct Holding {
  bool owned = false;
  int rounds = 0;
};

struct Player {
  Body body;
  double yaw = 0;
  double pitch = 0;
  double health = kFullHealth;
  double eye_lag = 0;  // Metres that the eye is still below its place after a step up; negative after a step down.
  double walked = 0;   // Metres on foot, for the head bob and footsteps.
  double since_fired = 1000;     // Seconds.
  double since_bump = 1000;      // Seconds since it last hit a wall.
  double since_grounded = 1000;  // Seconds since it could last jump,
  double since_jump_key = 1000;  // and since a press of the key that has not yet made it do so.
  bool holds_jump = false;
  double since_burn = 1000;  // Seconds since a floor last hurt it.
  Vec3 wish{0.0};            // The velocity that it last asked for.
  KeyRing keys = 0;
  std::size_t weapon = 0;             // In Definitions.
  std::vector<Holding> arsenal = {};  // Beside Definitions::weapons.
  double ready_in = 0;                // Seconds until the weapon can fire.
  double shoving = 0;                 // Seconds that solid monsters have blocked it, since it was last clear of them.
  bool at_guarded_exit = false;
};

/// A monster's figures under the settings. At their defaults the settings change nothing.
[[nodiscard]] inline MonsterStats scaled(MonsterStats stats, const settings::MonsterSettings& settings) {
  const settings::MonsterSettings usual;
  stats.health = settings.health * (stats.health / usual.health);
  const auto above_normal = static_cast<int>(settings.difficulty) - static_cast<int>(usual.difficulty);
  stats.speed = settings.speed * (stats.speed / usual.speed) * (1 + 0.2 * above_normal);
  stats.damage = settings.damage * (stats.damage / usual.damage) * (1 + 0.5 * above_normal);
  return stats;
}

enum class AiState { wandering, hunting, searching };

struct Monster {
  Body body;
  double yaw = 0;
  AiState ai_state = AiState::wandering;
  double walked = 0;              // Metres on foot, for its gait.
  double cooldown = 0;            // Seconds until it can strike again.
  double timer = 0;               // Seconds until it tires of its ai_state, or of its path.
  double pause = 0;               // Seconds that it still stands and looks about, once its path is done.
  Vec3 last_known{0.0};           // Where it last saw or heard the player.
  nav::Path path = {};            // That it follows when it does not hunt, last waypoint first.
  double to_go = nav::kInfinity;  // Metres to the player while it hunts.
  nav::PolyId poly = nav::kNone;
  std::size_t kind = 0;  // In Definitions.
  MonsterStats stats = {};
  double health = 1;
  double wind_up = 0;      // Above 0 while it draws back to strike or throw, which it does at 1.
  double flinch = 0;       // 1 when it has just been hit, falling to 0.
  double since_death = 0;  // Seconds. A dead monster keeps its index.
  bool has_shot = false;   // A thrower saw the player within its range when it last looked.

  [[nodiscard]] bool alive() const { return health > 0; }
  [[nodiscard]] bool is_foe() const { return stats.tactic != Tactic::none; }
  /// The box that shots hit.
  [[nodiscard]] Aabb hit_box() const { return box_at(body.position, stats.width, stats.height); }
  [[nodiscard]] nav::Place place() const { return {poly, body.position}; }
};

/// Metres a second. A wandering monster strolls.
[[nodiscard]] inline double speed_of(const Monster& monster, const settings::MonsterSettings& settings) {
  return scaled(monster.stats, settings).speed / (monster.ai_state == AiState::wandering ? 3 : 1);
}

struct DoorState {
  double openness = 0;    // From 0, closed, to 1. door_box() gives its box.
  double open_for = 0;    // Seconds until it begins to close.
  bool locked = false;    // Until the player has its key, and has thrown its switch.
  bool refusing = false;  // The player is at it while it is locked.
  bool found = false;     // It is a secret one, and the player has been through it or has opened it.
};

struct LiftState {
  double progress = 0;  // From 0, at rest, to 1. lift_box() gives its box.
  int bound_for = 0;    // The end, 0 or 1, that it is going to or stands at.
  double wait = 0;      // Seconds until it leaves that end.
};

enum class Team { player, monsters };

struct Shot {
  Vec3 position{0.0};  // The centre of its box.
  Vec3 velocity{0.0};
  Team team = Team::player;
  std::size_t kind = 0;  // Of the weapon or the monster that it came from.
  double damage = 0;
  double age = 0;  // Seconds.
};

enum class Outcome { running, exit, dead };

/// All that changes as the game runs, so a copy of it is a snapshot. Its size does not depend on the number of walls.
struct State {
  std::int64_t tick = 0;
  double seconds = 0;
  Player player;
  std::vector<Monster> monsters;
  nav::Pursuit pursuit;          // Of the player, by all the monsters.
  BoxWorld boxes = BoxWorld();   // All that is solid now: the walls, then the doors, the lifts and the ladders.
  std::vector<DoorState> doors;  // One for each of the level's,
  std::vector<LiftState> lifts;
  std::vector<bool> pickups_left;  // and likewise.
  nav::Flags switched = 0;         // By Switch::gives.
  std::vector<Shot> shots;
  Outcome outcome = Outcome::running;
  int recoveries = 0;  // Times that a classic response left a body in a wall.
  core::Rng rng;
};

/// The keys that the player holds, and the switches that have been thrown.
[[nodiscard]] inline nav::Flags flags_of(const State& state) { return state.player.keys | state.switched; }

/// Whether there is nobody to fight, and never was.
[[nodiscard]] inline bool is_peaceful(const State& state) { return state.monsters.empty(); }

/// A living boss, which keeps the exit shut. Null if there is none, or if monsters are harmless.
[[nodiscard]] const Monster* exit_guard(const State& state, const settings::MonsterSettings& settings);

/// So many out of so many.
struct Tally {
  int done = 0;
  int all = 0;

  friend bool operator==(const Tally&, const Tally&) = default;
};

[[nodiscard]] Tally kills_of(const State& state);
[[nodiscard]] Tally secrets_of(const State& state, const Things& things);

[[nodiscard]] std::string_view name_of(Outcome outcome);

/// The camera's place: near the top of the player's box, eased over steps, and always clear of ceilings.
[[nodiscard]] Vec3 eye_position(const Player& player);

/// Equal states give equal hashes on every system. Recordings store them, so hash nothing more and nothing less.
[[nodiscard]] std::uint64_t hash_of(const State& state);

}  // namespace wallslide::rules
