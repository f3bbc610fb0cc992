#pragma once

#include "nav/navmesh.hpp"

namespace wallslide::nav {

/// The second stage of build_navmesh(): finds every way from one patch to another.
void join_patches(NavMesh& map, const BoxWorld& world);

}  // namespace wallslide::nav
