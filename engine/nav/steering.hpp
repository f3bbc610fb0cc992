// Steering turns "go there" into a velocity for this tick. Seeking gives the velocity that a body would like. Avoidance
// then changes it as little as it can, in the manner of ORCA (optimal reciprocal collision avoidance): each neighbour
// rules out a half-plane of velocities, those that would close the gap to it too fast. What is left is a convex
// polygon, and its point nearest to the wish is taken. Unlike in ORCA, two bodies do not share the effort: the one with
// farther to go makes room. So the one in front never waits for the one behind, and a doorway does not jam.
#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <vector>

#include "collision/mover.hpp"
#include "nav/navmesh.hpp"

namespace wallslide::nav {

/// `velocity`, slowed to `speed` if it is faster.
[[nodiscard]] inline Vec2 capped(const Vec2& velocity, double speed) {
  const double squared = velocity.x * velocity.x + velocity.y * velocity.y;
  return squared > speed * speed ? velocity * (speed / std::sqrt(squared)) : velocity;
}

/// Straight at a point, and never past it.
[[nodiscard]] inline Vec2 seek(const Vec2& from, const Vec2& point, double speed, double seconds) {
  return capped((point - from) / seconds, speed);
}

/// Turns a velocity that seeks `goal` a little away from any drop that it runs along. A shortest path hugs the edge.
[[nodiscard]] Vec2 veer_from_drops(const NavMesh& mesh, const Place& from, const Vec2& goal, const Vec2& velocity,
                                   double seconds);

/// The velocities, up to `speed` on each axis, that for one tick keep a body on the mesh and out of the gates that
/// `flags` do not open. It may drop only to `landing`.
[[nodiscard]] Rect floor_limits(const NavMesh& mesh, const Place& from, Flags flags, double speed, double seconds,
                                PolyId landing = kNone);

/// The velocities that are at least `least` along the unit vector `normal`.
struct HalfPlane {
  Vec2 normal;
  double least;

  [[nodiscard]] bool holds(const Vec2& velocity) const {
    return velocity.x * normal.x + velocity.y * normal.y >= least;
  }
};

/// The velocities that are still open to a body: a convex polygon, which each half-plane cuts down.
class VelocitySolver {
 public:
  explicit VelocitySolver(const Rect& limits);

  /// One that cannot be met beside the earlier ones is met as nearly as they allow. So the weightiest come first.
  void require(const HalfPlane& plane);

  [[nodiscard]] Vec2 nearest(const Vec2& wanted) const;

 private:
  static constexpr std::size_t kMostCorners = 24;
  std::array<Vec2, kMostCorners> corners_;  // Anticlockwise, with X to the right and Y up.
  std::size_t count_ = 4;
};

/// One of a crowd, as its neighbours see it.
struct Agent {
  Vec3 feet{0.0};
  double rank = 0;      // The lower goes first, and the other makes room. Metres to go serve well.
  bool present = true;  // If not, it only keeps its index, and is nobody's neighbour.
};

/// What an agent's neighbours ask of it.
struct Avoidance {
  /// Any more are ignored. So many fit round an agent only where agents were put inside each other.
  static constexpr std::size_t kMostNeighbours = 16;

  FixedList<HalfPlane, kMostNeighbours> stay_out;   // Of each neighbour.
  FixedList<HalfPlane, kMostNeighbours> make_room;  // For those that go first.
};

/// Bodies of one shape that keep out of each other, with a spatial hash to find neighbours.
class Crowd {
 public:
  std::vector<Agent> agents;

  /// Call this once a tick, after filling `agents`. `stride` is the most that one moves in a tick, in metres.
  void index(const BodyShape& shape, double stride);

  [[nodiscard]] Avoidance avoidance(std::uint32_t self, double seconds) const;

 private:
  [[nodiscard]] std::size_t bucket(std::int64_t column, std::int64_t row) const {
    return static_cast<std::size_t>(column + row * 0x9E3779B2) & (heads_.size() - 1);
  }

  double spacing_ = 1;  // Metres between centres at which two of the boxes are apart, whichever way they lie.
  double range_ = 1;    // Metres within which another is a neighbour.
  double height_ = 1;
  std::vector<std::uint32_t> heads_;  // Each bucket is a linked list of agents.
  std::vector<std::uint32_t> next_;
};

/// What it takes to stay out of a body that will not stop. Nothing if they are on different storeys.
[[nodiscard]] std::optional<HalfPlane> give_way_to(const Body& other, const Body& body, double seconds);

}  // namespace wallslide::nav
