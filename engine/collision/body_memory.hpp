// What a body remembers between moves. Only the mover uses it; mover.hpp has the calls that ask about it.
#pragma once

#include <array>

#include "box_world.hpp"

namespace wallslide {

/// What the mover remembers of the wall that last pushed a body along one axis.
struct Hold {
  double direction = 0;  ///< Toward the wall, 1 or -1; 0 if there is none.
  double distance = 0;   ///< Metres from the wall at which the body is kept.
  bool leaning = false;  ///< The wall holds the body: its wished move has pointed into the wall ever since the hit.
  bool pushing = false;  ///< The push from the hit has not yet ended.

  friend bool operator==(const Hold&, const Hold&) = default;
};

/// The mover's note of where a body has been set back, by a push or a slip. Among close boxes two setbacks could undo
/// each other for ever, so while the wish keeps to one quadrant, each kind happens only once in a place.
struct Setbacks {
  std::array<int, 2> quadrant{};                     ///< The signs of the wished move along X and Z.
  std::array<std::optional<Vec3>, 3> farthest = {};  ///< For pushes along X, slips, and pushes along Z.

  friend bool operator==(const Setbacks&, const Setbacks&) = default;
};

/// Unused. It is kept so that programs written for version 0.1 compile.
struct Clearing {
  Aabb area{Vec3(1.0), Vec3(0.0)};  ///< Of the feet. At first it holds no point.
  std::uint64_t world = 0;
  std::array<double, 5> terms{};
  std::array<Hold, 2> holds{};
  std::array<BoxId, 2> walls{};
  BoxId floor = 0;

  friend bool operator==(const Clearing&, const Clearing&) { return true; }
};

}  // namespace wallslide
