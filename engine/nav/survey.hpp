#pragma once

#include <optional>
#include <vector>

#include "level/level.hpp"
#include "nav/quest.hpp"

namespace wallslide::nav {

/// What a level is like for one body.
struct Survey {
  std::optional<bool> solvable;  // Nothing if there is no exit.
  Route route;                   // From the start to the exit by any keys that it needs, if there is a way.
  std::vector<level::Problem> problems;
};

/// The height of the level's highest mark, for make_walk_map().
[[nodiscard]] double highest_mark(const Level& level, const BoxWorld& world, const BodyShape& shape);

/// Where a body can walk in a level, from any of its marks and with its locks. `walls` are its boxes without the doors.
[[nodiscard]] WalkMap level_map(const Level& level, const BoxWorld& walls, const BodyShape& shape);

/// The level's keys, where the map's body can pick them up.
[[nodiscard]] std::vector<KeyPlace> key_places(const Level& level, const BoxWorld& world, const WalkMap& map);

/// Walks, steps and drops count; jumps do not. `jump_height` serves only to say when a jump might have helped.
/// The level must have a start. Here as above, `world` holds none of its doors.
[[nodiscard]] Survey survey_level(const Level& level, const BoxWorld& world, const BodyShape& shape,
                                  double jump_height);

/// The problem of a start that is inside a wall, if it is.
[[nodiscard]] std::optional<level::Problem> start_in_wall(const Level& level, const BoxWorld& world,
                                                          const BodyShape& shape);

}  // namespace wallslide::nav
