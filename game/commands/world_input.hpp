#pragma once

#include "commands/command.hpp"
#include "sim/pilot.hpp"
#include "sim/world.hpp"

namespace wallslide {

/// Reads a level and makes it ready to walk, telling its guesses and problems on standard error.
Result<World> read_world(const std::filesystem::path& path, const Arguments& arguments, const SimSettings& settings);

inline constexpr double kLongestRun = 1e7;  // Seconds.

inline constexpr OptionSpec kWalkOption{"--walk", "YAW:SECONDS",
                                        "Turn to YAW at once and hold forward; 0 is north, 90 east", Need::repeated};

Result<std::vector<Walk>> walk_option(const Arguments& arguments);

}  // namespace wallslide
