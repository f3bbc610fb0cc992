#pragma once

#include "motion.hpp"

namespace wallslide::detail {

/// How far a body may go along a face, in one direction, to get past it.
inline double slip_range(const Motion& motion, int side, double direction) {
  const bool gives_way = motion.hold(side).direction == direction && motion.settings.push_factor > 0;
  return std::max(motion.settings.corner_assist, gives_way ? hold_range(motion.settings) : 0);
}

/// A box whose top is no higher than this is no obstacle to a slip.
inline double highest_step(const Motion& motion) {
  return motion.at[kY] + (motion.grounded ? motion.settings.step_height : 0) + kSkin;
}

/// The slow part of slip_past().
bool search_and_slip(Motion& motion, const Face& face);

/// Moves the body sideways, no faster than it walks, toward a place from which it can pass a face that stops or holds
/// it. That place may be `corner_assist` away (the corner assist), or anywhere between the body and a wall that has
/// pushed it (giving way). False, with nothing changed, if there is none.
inline bool slip_past(Motion& motion, const Face& face) {
  const int side = across(face.axis);
  const bool runs_on = motion.at[side] - face.low > slip_range(motion, side, -1) + 2 * kSkin &&
                       face.high - motion.at[side] > slip_range(motion, side, 1) + 2 * kSkin &&
                       face.top > highest_step(motion) && motion.at[kY] > face.bottom + kSkin;
  return !runs_on && search_and_slip(motion, face);
}

}  // namespace wallslide::detail
