// Names that programs written for version 0.1 may use. The mover reads none of them.
#pragma once

#include <array>
#include <optional>

#include "box_world.hpp"

namespace wallslide {

/// A report, after each move, of the wall that holds a body along one axis. See holding_normal() instead.
struct Hold {
  double direction = 0;  ///< Toward the wall, 1 or -1; 0 if there is none.
  double distance = 0;
  bool leaning = false;
  bool pushing = false;

  friend bool operator==(const Hold&, const Hold&) = default;
};

struct Setbacks {
  std::array<int, 2> quadrant{};
  std::array<std::optional<Vec3>, 3> farthest = {};

  friend bool operator==(const Setbacks&, const Setbacks&) = default;
};

struct Clearing {
  Aabb area{Vec3(1.0), Vec3(0.0)};
  std::uint64_t world = 0;
  std::array<double, 5> terms{};
  std::array<Hold, 2> holds{};
  std::array<BoxId, 2> walls{};
  BoxId floor = 0;

  friend bool operator==(const Clearing&, const Clearing&) { return true; }
};

}  // namespace wallslide
