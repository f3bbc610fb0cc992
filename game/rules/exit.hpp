#pragma once

#include "collision/mover.hpp"
#include "settings/settings.hpp"

namespace wallslide::rules {

/// Whether a move passed within reach of the exit, with nothing between. `exit` is a place where the player can stand.
/// Pickups are reached by the same rule.
[[nodiscard]] bool reaches_exit(const BoxWorld& boxes, const Vec3& exit, const settings::PlayerSettings& player,
                                const MoveResult& move);

}  // namespace wallslide::rules
