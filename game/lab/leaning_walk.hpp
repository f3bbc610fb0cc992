#pragma once

#include "core/result.hpp"
#include "rules/pilot.hpp"

namespace wallslide::lab {

/// An unsteady hand taps toward the wall for a while, and then runs along it with a wobbling mouse, by turns.
enum class Hand { steady, unsteady };

/// A walk by the autopilot's way, pressed at 45 degrees into whichever wall is beside it. It goes to the exit, or
/// where none can be reached, to the farthest place. It steers by where it is, so that a slower response keeps to the
/// same way. Each copy of the pilot walks from the start.
Result<rules::Pilot> leaning_pilot(const rules::World& world, const SimSettings& settings, double most_seconds,
                                   Hand hand = Hand::steady);

}  // namespace wallslide::lab
