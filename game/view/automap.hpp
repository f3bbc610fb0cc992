#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "render/chunk_cache.hpp"
#include "rules/run.hpp"

namespace wallslide::view {

struct ChalkMark {
  Vec3 point{0.0};
  Vec3 normal{0.0};  // Of the face that it is on.
};

/// A lift, a ladder, a switch or a teleporter, as the map shows it.
struct Landmark {
  enum class Kind { lift, ladder, lever, teleporter };

  Kind kind = Kind::lift;
  Aabb box;
};

/// The walls and floors that the player has seen, where they have been, and their chalk marks. It grows with the walk,
/// not with the level.
class Automap {
 public:
  /// Notes those of a frame's faces that are near and in plain sight, and the exit and the things that are.
  void explore(const rules::Run& run, const Vec3& eye, std::span<const render::VisibleFace> faces);

  /// Calls `visit` for each face seen that meets the region.
  void for_each(const Aabb& region, const std::function<void(const render::BoxFace&)>& visit) const;
  /// Holds all that has been seen.
  [[nodiscard]] const std::optional<Aabb>& extent() const { return extent_; }
  [[nodiscard]] bool exit_seen() const { return exit_seen_; }
  /// Places in the level's lists.
  [[nodiscard]] const std::set<std::size_t>& doors_seen() const { return doors_seen_; }
  [[nodiscard]] const std::set<std::size_t>& pickups_seen() const { return pickups_seen_; }
  [[nodiscard]] const std::map<std::size_t, Landmark>& landmarks() const { return landmarks_; }
  /// The sides seen of secret doors that have not been seen to open, by door and side. They pass for wall.
  [[nodiscard]] const std::map<std::pair<std::size_t, int>, Aabb>& false_walls() const { return false_walls_; }
  /// Calls `visit` for one point of the walk in each square metre of the region that the player has been in.
  void for_each_footprint(const Aabb& region, const std::function<void(const Vec3&)>& visit) const;

  /// Adds a mark, or rubs out the one that is there. Past the limit, the oldest goes.
  void chalk(const ChalkMark& mark);
  [[nodiscard]] const std::vector<ChalkMark>& chalk_marks() const { return chalk_marks_; }

  /// In, or out if below 0, within limits.
  void zoom_by(int steps);
  /// How many times larger than usual the map is drawn.
  [[nodiscard]] double zoom() const;

 private:
  void notice_door(const rules::Run& run, const Vec3& eye, std::size_t index);
  void notice_things(const rules::Run& run, const Vec3& eye);

  std::map<std::pair<int, int>, std::vector<render::BoxFace>> tiles_;
  std::optional<Aabb> extent_;
  bool exit_seen_ = false;
  std::set<std::size_t> doors_seen_;
  std::set<std::size_t> pickups_seen_;
  std::map<std::pair<std::size_t, int>, Aabb> false_walls_;
  std::map<std::size_t, Landmark> landmarks_;
  std::map<std::array<int, 3>, Vec3> footprints_;  // By X, Z and height, in whole metres.
  std::vector<ChalkMark> chalk_marks_;
  int zoom_steps_ = 0;
};

}  // namespace wallslide::view
