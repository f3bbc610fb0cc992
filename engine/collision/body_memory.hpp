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

/// From which sides moving boxes are crushing a body along one axis.
struct Squeeze {
  bool from_below = false;
  bool from_above = false;

  friend bool operator==(const Squeeze&, const Squeeze&) = default;
};

/// How the last move left a body.
struct BodyMemory {
  std::array<Squeeze, 3> squeezes{};
  Vec3 position{0.0};  ///< If the body is now elsewhere, it has been teleported.
  double width = 0;    ///< The size at which it fitted.
  double height = 0;
  Vec3 carried{0.0};           ///< What moving boxes have done to it that no MoveResult has told yet.
  std::uint64_t world = 0;     ///< Which world it was in,
  std::uint64_t revision = 0;  ///< and after how many changes. 0 before its first move.

  /// Bodies are equal or not whichever worlds they are in.
  friend bool operator==(const BodyMemory& a, const BodyMemory& b) { return a.squeezes == b.squeezes; }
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
