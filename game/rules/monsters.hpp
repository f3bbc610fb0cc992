// A monster's tick: it thinks (monster_ai.cpp), seeks its waypoint, avoids the others, moves, and attacks (combat.cpp).
#pragma once

#include "nav/steering.hpp"
#include "rules/state.hpp"
#include "rules/world.hpp"

namespace wallslide::rules {

inline constexpr double kFuseSeconds = 0.15;  // From a death to its blast, so that a chain of barrels is seen to run.

/// What a monster would do in this tick with nobody in its way.
struct Intent {
  nav::Waypoint waypoint;
  nav::Vec2 velocity{0.0};
};

/// What step() keeps from tick to tick only to save time. No result depends on what it holds, so it may be dropped at
/// any moment. It must be, when the world changes.
struct Caches {
  nav::PursuitFields pursuit;
  nav::FlowField search;
  nav::Crowd crowd;
  std::vector<Intent> intents;
};

/// All that one tick of the monsters reads and changes.
struct MonsterTick {
  State& state;
  const World& world;
  Caches& caches;
  const SimSettings& settings;
  TickReport& report;
  double seconds;
  nav::Flags flags;  // Monsters pass whatever the player has unlocked.

  [[nodiscard]] const nav::NavMesh& mesh() const { return world.monster_navigation.mesh; }
};

/// None while they are switched off.
[[nodiscard]] std::vector<Monster> spawn_monsters(const Things& things, const settings::MonsterSettings& settings);

void move_monsters(State& state, const World& world, Caches& caches, const SimSettings& settings, TickReport& report);

/// Updates one monster's mind, and returns where it wants to go next. To stand, that is where it is.
[[nodiscard]] nav::Waypoint think(const MonsterTick& tick, std::size_t index);

/// One that slams neither walks nor turns from its wind-up until it has recovered.
[[nodiscard]] inline bool is_rooted(const Monster& monster) {
  return monster.stats.tactic == Tactic::slam && (monster.wind_up > 0 || monster.cooldown > 0);
}

/// Sets a monster hunting a player who is at `place`.
void rouse(Monster& monster, const Vec3& place);

}  // namespace wallslide::rules
