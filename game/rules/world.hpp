#pragma once

#include "collision/box_world.hpp"
#include "level/level.hpp"
#include "nav/crowd.hpp"
#include "nav/pursuit.hpp"
#include "nav/velocity_choice.hpp"
#include "rules/things.hpp"
#include "settings/settings.hpp"

namespace wallslide::rules {

/// A monster's box. It is the default player's, so monsters go wherever that player can.
inline constexpr double kMonsterWidth = 0.6;
inline constexpr double kMonsterHeight = 1.8;

/// What the monsters work out together. It follows from the states so far, and is too large to copy with each.
struct Hunt {
  nav::Pursuit pursuit;
  nav::FlowField path_field{nav::kCornerClearance};
  nav::Crowd crowd;
  std::vector<std::uint32_t> neighbours;
  std::vector<nav::HalfPlane> demands;
};

/// A level, with the definitions that its entities refer to.
struct GameLevel {
  Level level;
  std::shared_ptr<const Definitions> definitions;
};

/// A level made ready to walk.
struct World {
  Level level;  // Its start and start_yaw are always set.
  std::shared_ptr<const Definitions> definitions;
  Things things = {};
  BoxWorld boxes = BoxWorld();          // All that is solid now: the level's boxes, then its doors.
  std::optional<Vec3> exit_place = {};  // Where the player stands at the exit, if that is possible.
  nav::NavMesh monster_map = {};        // Made only where there are monsters.
  Hunt hunt = {};
  std::vector<std::optional<Vec3>> pickup_places = {};  // Like `exit_place`, for each pickup.
  BoxWorld doorways = BoxWorld();                       // The doors alone, as if all were closed.
  std::optional<BoxWorld> without_doors = {};           // Made only where there are doors.

  /// The level's own boxes, which never change.
  [[nodiscard]] const BoxWorld& walls() const { return without_doors ? *without_doors : boxes; }
};

[[nodiscard]] nav::BodyShape player_shape(const SimSettings& settings);

/// Places whatever marks the level leaves out, noting each guess and problem in the level.
[[nodiscard]] World make_world(GameLevel source, const SimSettings& settings);

/// Brings what depends on the settings up to date, after they have changed.
void fit_world(World& world, const SimSettings& settings);

}  // namespace wallslide::rules
