#pragma once

#include <span>

#include "nav/navmesh.hpp"

namespace wallslide::nav {

/// The boxes of the doors that need a key, and those keys. The other doors open for anyone, so no map minds them.
struct Locks {
  BoxWorld boxes;
  std::vector<Flags> keys;
};

[[nodiscard]] Locks locks_of(std::span<const Gate> gates);

/// The last stage of build_navmesh(): notes in each link the keys that it needs.
void lock_links(NavMesh& map, const Locks& locks);

}  // namespace wallslide::nav
