#pragma once

#include <vector>

#include "nav/navmesh.hpp"

namespace wallslide::nav {

/// One of a crowd, as its neighbours see it.
struct Agent {
  Vec3 feet{0.0};
  Vec2 velocity{0.0};
  double rank = 0;  // The lower goes first, and the other makes room. Metres to go serve well: then no doorway jams.
  bool present = true;  // If not, it only keeps its index, and is nobody's neighbour.
};

/// Bodies of one shape that keep out of each other, with a hash grid to find neighbours.
class Crowd {
 public:
  std::vector<Agent> agents;

  /// Call this once a tick, after filling `agents`. `stride` is the most that one moves in a tick, in metres.
  void index(const BodyShape& shape, double stride);

  /// Fills `found` with the others that one may meet in this tick.
  void find_neighbours(std::uint32_t self, std::vector<std::uint32_t>& found) const;

  /// The distance between centres at which two of the boxes are apart, whichever way they lie.
  [[nodiscard]] double spacing() const { return shape_.width * 1.415; }

 private:
  [[nodiscard]] std::size_t bucket(std::int64_t column, std::int64_t row) const {
    return static_cast<std::size_t>(column + row * 0x9E3779B2) & (heads_.size() - 1);
  }

  double range_ = 1;
  BodyShape shape_;
  std::vector<std::uint32_t> heads_;
  std::vector<std::uint32_t> next_;
};

}  // namespace wallslide::nav
