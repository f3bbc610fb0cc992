#pragma once

#include <bit>
#include <cstdint>

#include "collision/aabb.hpp"
#include "core/rng.hpp"

namespace wallslide::rules {

/// Gives the same hash on every system. Recordings store its results, so it must never change.
struct Hasher {
  std::uint64_t hash = 0;

  void add_bits(std::uint64_t bits) { hash = core::Rng{hash ^ bits}.next(); }
  void add(double value) { add_bits(std::bit_cast<std::uint64_t>(value + 0.0)); }  // Adding 0 turns -0 into 0.
  void add(const Vec3& v) {
    for (const double value : {v.x, v.y, v.z}) add(value);
  }
  void add(const Vec3& first, const Vec3& second) {
    add(first);
    add(second);
  }
};

}  // namespace wallslide::rules
