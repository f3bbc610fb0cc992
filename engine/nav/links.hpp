#pragma once

#include "nav/walk_map.hpp"

namespace wallslide::nav {

/// The second stage of make_walk_map(): finds every way from one patch to another.
void join_patches(WalkMap& map, const BoxWorld& world);

}  // namespace wallslide::nav
