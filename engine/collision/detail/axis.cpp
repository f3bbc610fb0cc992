// The classic per-axis test: refuse each axis's move if the body would then overlap. It looks only at where the move
// ends, so it stops short of walls, and a long move jumps a thin one.
#include "motion.hpp"

namespace wallslide::detail {

void respond_axis(Motion& motion) {
  accelerate(motion, motion.wish);
  for (const int axis : {kX, kZ}) {
    const double move = motion.rest[axis];
    if (go_if_free(motion, with(motion.at, axis, motion.at[axis] + move))) continue;
    if (const auto face = face_ahead(motion.space, motion.at, axis, sign_of(move), std::abs(move))) {
      motion.result.contacts.push_back({face->box, face->normal(), std::abs(motion.velocity[axis])});
    }
  }
}

}  // namespace wallslide::detail
