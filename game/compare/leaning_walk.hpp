#pragma once

#include "core/result.hpp"
#include "sim/pilot.hpp"

namespace wallslide {

/// A walk by the autopilot's way, pressed at 45 degrees into whichever wall is beside it. It goes to the exit, or
/// where none can be reached, to the farthest place. It steers by where it is, so that a slower response keeps to the
/// same way. Each copy of the pilot walks from the start.
Result<Pilot> leaning_pilot(const World& world, const SimSettings& settings, double most_seconds);

}  // namespace wallslide
