#pragma once

#include "core/result.hpp"
#include "rules/pilot.hpp"

namespace wallslide::lab {

/// A walk by the autopilot's way, pressed at 45 degrees into whichever wall is beside it. It goes to the exit, or
/// where none can be reached, to the farthest place. It steers by where it is, so that a slower response keeps to the
/// same way. Each copy of the pilot walks from the start.
Result<rules::Pilot> leaning_pilot(const rules::World& world, const SimSettings& settings, double most_seconds);

}  // namespace wallslide::lab
