#pragma once

#include "motion.hpp"

namespace wallslide::detail {

/// Moves the body sideways, no faster than it walks, toward a place from which it can pass a face that stops or holds
/// it. That place may be `corner_assist` away (the corner assist), or anywhere between the body and a wall that has
/// pushed it (giving way). False, with nothing changed, if there is none.
bool slip_past(Motion& motion, const Face& face);

}  // namespace wallslide::detail
