#pragma once

#include "motion.hpp"

// The push and the hold. Each horizontal axis has at most one wall that acts on the body.
namespace wallslide::detail {

/// Notes a face that has just stopped the body.
void begin_hold(Motion& motion, const Face& face);

/// Ends the axis's hold if it is over, and otherwise returns its wall.
[[nodiscard]] std::optional<Face> update_hold(Motion& motion, int axis);

/// Metres that the body may still move toward a wall. Without a lean there is no limit.
[[nodiscard]] double approach_allowed(const Motion& motion, const Face& wall);

/// Takes from the move whatever would bring a leaning body nearer than it is held.
void keep_off(Motion& motion, const Face& wall);

/// Makes this tick's part of the push. `wall` is as update_hold() found it, before the body moved along it.
void push_off(Motion& motion, const Face& wall);

}  // namespace wallslide::detail
