#pragma once

#include "collision/box_world.hpp"
#include "level/level.hpp"
#include "settings/settings.hpp"

namespace wallslide {

/// A level made ready to walk.
struct World {
  Level level;  // Its start and start_yaw are always set.
  BoxWorld boxes;
};

/// Places whatever marks the level leaves out, noting each guess and problem in the level.
[[nodiscard]] World make_world(Level level, const SimSettings& settings);

}  // namespace wallslide
