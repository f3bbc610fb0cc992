#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "collision/mover.hpp"
#include "core/rng.hpp"
#include "nav/route.hpp"

namespace wallslide {

inline constexpr double kFullHealth = 100;

struct Player {
  Body body;
  double yaw = 0;
  double pitch = 0;
  double health = kFullHealth;
  double eye_lag = 0;  // Metres that the eye is still below its place after a step up; negative after a step down.
  double walked = 0;   // Metres on foot, for the head bob and footsteps.
};

enum class Mood { wandering, hunting, searching };

struct Monster {
  Body body;
  double yaw = 0;
  Mood mood = Mood::wandering;
  double walked = 0;        // Metres on foot, for its gait.
  double next_blow = 0;     // Seconds until it can strike again.
  double patience = 0;      // Seconds until it tires of its mood, or of its errand.
  double pause = 0;         // Seconds that it still stands and looks about, once its errand is done.
  Vec3 last_known{0.0};     // Where it last saw or heard the player.
  Route errand = {};        // The points that it is walking to when it does not hunt, last first.
  Vec2 drive{0.0};          // The velocity that it would have with nobody in its way.
  double to_go = kEndless;  // Metres to the player while it hunts.
  PatchId patch = kNoPatch;
  bool drop_ahead = false;  // Its way leaves that patch over an edge.
};

enum class Outcome { running, exit, dead };

/// All that changes as the game runs.
struct State {
  std::int64_t tick = 0;
  double seconds = 0;
  Player player;
  std::vector<Monster> monsters;
  Outcome outcome = Outcome::running;
  int recoveries = 0;  // Times that a classic response left a body in a wall.
  Rng rng;
};

/// What happened in one tick, for the HUD and for warnings.
struct Events {
  double damage = 0;      // Health that the player lost.
  double bump_speed = 0;  // Metres a second at which the player hit a wall.
  bool escaped = false;   // The player was inside a wall, and left it.
};

[[nodiscard]] std::string_view name_of(Outcome outcome);

/// The camera's place: near the top of the player's box, eased over steps, and always clear of ceilings.
[[nodiscard]] Vec3 eye_position(const Player& player);

/// Equal states give equal hashes on every system.
[[nodiscard]] std::uint64_t hash_of(const State& state);

}  // namespace wallslide
