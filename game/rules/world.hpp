#pragma once

#include "collision/box_world.hpp"
#include "level/level.hpp"
#include "rules/navigation.hpp"
#include "rules/things.hpp"
#include "settings/settings.hpp"

namespace wallslide::rules {

/// A monster's box. It is the default player's, so monsters go wherever that player can walk.
inline constexpr double kMonsterWidth = 0.6;
inline constexpr double kMonsterHeight = 1.8;

/// A level, with the definitions that its entities refer to.
struct GameLevel {
  Level level;
  std::shared_ptr<const Definitions> definitions;
};

/// A level made ready to walk. Playing does not change it.
struct World {
  Level level;  // Its start and start_yaw are always set.
  std::shared_ptr<const Definitions> definitions;
  Things things = {};
  BoxWorld walls = BoxWorld();    // The level's own boxes. State::boxes has all that is solid.
  BoxWorld terrain = BoxWorld();  // The walls and the ladders: all that never moves.

  // Each of these has a box for each thing of its kind, under the same index.
  BoxWorld doorways = BoxWorld();  // As if all were closed.
  BoxWorld shafts = BoxWorld();    // All the space that each lift passes through.
  BoxWorld pads = BoxWorld();      // Of the teleporters.
  BoxWorld ladders = BoxWorld();

  // Where the player stands to be at a thing, if that is possible.
  std::optional<Vec3> exit_place = {};
  std::vector<std::optional<Vec3>> pickup_places = {};
  std::vector<std::optional<Vec3>> switch_places = {};

  Navigation monster_navigation = {};  // Made only where there are monsters.
};

/// The player standing, and never jumping.
[[nodiscard]] nav::BodyShape player_shape(const SimSettings& settings);

/// Places whatever marks the level leaves out, noting each guess and problem in the level.
[[nodiscard]] World make_world(GameLevel source, const SimSettings& settings);

/// Brings what depends on the settings up to date, after they have changed.
void fit_world(World& world, const SimSettings& settings);

}  // namespace wallslide::rules
