// What a body remembers between moves. Only the mover uses it; mover.hpp has the calls that ask about it.
#pragma once

#include <array>
#include <cstdint>

#include "aabb.hpp"

namespace wallslide {

/// The wall that has pushed a body on one of its sides. slide.cpp has the rule.
struct WallHold {
  enum class Phase { none, pushing, holding };

  Phase phase = Phase::none;
  bool beside = false;   ///< In the last move the wall was there, and no opening,
  bool leaning = false;  ///< and it kept the body from its wish.
  double distance = 0;   ///< Metres from the wall that the push goes: the factor, or half of the free room.
  double pushed = 0;     ///< Metres that it has gone so far.
  double plane = 0;      ///< The coordinate, across the wall, at which the body would touch it,
  double line = 0;       ///< and at which the body is held.
  double along = 0;      ///< The coordinate, along the wall, at which a face was last beside the body.

  friend bool operator==(const WallHold&, const WallHold&) = default;
};

/// The last corner that a body was steered toward without wishing to. corner_correction.cpp says why it is kept.
struct Detour {
  Vec3 corner{0.0};
  double left = 0;                ///< Metres that it had still to go.
  std::array<int, 2> quadrant{};  ///< The signs of its wish along X and Z; zeros if there is no such corner.

  friend bool operator==(const Detour&, const Detour&) = default;
};

/// From which sides moving boxes are crushing a body along one axis.
struct Squeeze {
  bool from_below = false;
  bool from_above = false;

  friend bool operator==(const Squeeze&, const Squeeze&) = default;
};

/// How the last move left a body.
struct BodyMemory {
  std::array<WallHold, 4> holds{};  ///< Toward -X, +X, -Z and +Z.
  Detour detour{};
  std::array<Squeeze, 3> squeezes{};
  Vec3 position{0.0};  ///< If the body is now elsewhere, it has been teleported.
  double width = 0;    ///< The size at which it fitted.
  double height = 0;
  Vec3 carried{0.0};           ///< What moving boxes have done to it that no MoveResult has told yet.
  std::uint64_t world = 0;     ///< Which world it was in,
  std::uint64_t revision = 0;  ///< and after how many changes. 0 before its first move.

  /// Bodies are equal or not whichever worlds they are in.
  friend bool operator==(const BodyMemory& a, const BodyMemory& b) {
    return a.holds == b.holds && a.detour == b.detour && a.squeezes == b.squeezes;
  }
};

}  // namespace wallslide
