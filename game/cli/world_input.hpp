#pragma once

#include "cli/command.hpp"
#include "rules/pilot.hpp"
#include "rules/world.hpp"

namespace wallslide::cli {

/// Reads a level and makes it ready to walk, telling its guesses and problems on standard error.
Result<rules::World> read_world(const std::filesystem::path& path, const Arguments& arguments,
                                const SimSettings& settings);

inline constexpr double kLongestRun = 1e7;  // Seconds.

inline constexpr OptionSpec kWalkOption{"--walk", "YAW:SECONDS",
                                        "Turn to YAW at once and hold forward; 0 is north, 90 east", Need::repeated};

Result<std::vector<rules::Walk>> walk_option(const Arguments& arguments);

}  // namespace wallslide::cli
