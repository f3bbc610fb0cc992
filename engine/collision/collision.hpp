// The whole collision library. Other projects include this as <wallslide/collision.hpp>.
#pragma once

#include "collision/mover.hpp"

#ifdef WALLSLIDE_PREBUILT
static_assert(
    sizeof(wallslide::Vec3) == 3 * sizeof(double),
    "The installed library was built with GLM's packed vectors. For aligned ones, build it with your project.");
#endif
