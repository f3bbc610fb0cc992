#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "render/scenery.hpp"
#include "sim/world.hpp"

namespace wallslide {

/// The walls and floors that the player has seen. It grows with the walk, not with the level.
class Automap {
 public:
  /// Notes those of a frame's faces that are near and in plain sight, and the exit if it is.
  void explore(const World& world, const Vec3& eye, std::span<const VisibleFace> faces);

  /// Calls `visit` for each face seen that meets the region.
  void for_each(const Aabb& region, const std::function<void(const BoxFace&)>& visit) const;
  /// Holds all that has been seen.
  [[nodiscard]] const std::optional<Aabb>& extent() const { return extent_; }
  [[nodiscard]] bool exit_seen() const { return exit_seen_; }

 private:
  std::map<std::pair<int, int>, std::vector<BoxFace>> tiles_;
  std::optional<Aabb> extent_;
  bool exit_seen_ = false;
};

}  // namespace wallslide
