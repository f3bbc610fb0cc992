#pragma once

#include <array>

#include "nav/navmesh.hpp"

namespace wallslide::nav {

/// A demand that a velocity be at least `least` along the unit vector `normal`.
struct HalfPlane {
  Vec2 normal;
  double least;
};

/// The velocities that are still open to a walker: a convex polygon, which each demand cuts down.
class VelocitySolver {
 public:
  explicit VelocitySolver(const Area& limits);

  /// A demand that cannot be met beside the earlier ones is met as nearly as they allow. So the weightiest come first.
  void require(HalfPlane demand);

  [[nodiscard]] Vec2 nearest(const Vec2& wanted) const;

 private:
  static constexpr std::size_t kMostCorners = 24;
  std::array<Vec2, kMostCorners> corners_;  // Anticlockwise, with X to the right and Y up.
  std::size_t count_ = 4;
};

}  // namespace wallslide::nav
