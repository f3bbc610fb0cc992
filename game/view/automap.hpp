#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "render/chunk_cache.hpp"
#include "rules/run.hpp"

namespace wallslide::view {

/// The walls and floors that the player has seen. It grows with the walk, not with the level.
class Automap {
 public:
  /// Notes those of a frame's faces that are near and in plain sight, and the exit, doors and pickups that are.
  void explore(const rules::Run& run, const Vec3& eye, std::span<const render::VisibleFace> faces);

  /// Calls `visit` for each face seen that meets the region.
  void for_each(const Aabb& region, const std::function<void(const render::BoxFace&)>& visit) const;
  /// Holds all that has been seen.
  [[nodiscard]] const std::optional<Aabb>& extent() const { return extent_; }
  [[nodiscard]] bool exit_seen() const { return exit_seen_; }
  /// Places in the level's lists.
  [[nodiscard]] const std::set<std::size_t>& doors_seen() const { return doors_seen_; }
  [[nodiscard]] const std::set<std::size_t>& pickups_seen() const { return pickups_seen_; }

 private:
  std::map<std::pair<int, int>, std::vector<render::BoxFace>> tiles_;
  std::optional<Aabb> extent_;
  bool exit_seen_ = false;
  std::set<std::size_t> doors_seen_;
  std::set<std::size_t> pickups_seen_;
};

}  // namespace wallslide::view
