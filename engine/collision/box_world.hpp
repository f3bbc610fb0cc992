#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "aabb.hpp"

namespace wallslide {
namespace detail {
struct BoxGrid;
}

/// A box's index in the list that its world was made from.
using BoxId = std::uint32_t;

/// Stands for the world's bounds, wherever a box is named.
inline constexpr BoxId kBounds = 0xFFFFFFFF;

/// 1000 km each way. Farther out, a double is too coarse for kTouch.
inline const Aabb kWidestBounds{Vec3(-1e6), Vec3(1e6)};

/// Whether a box is finite, with min <= max on every axis.
[[nodiscard]] bool is_valid(const Aabb& box);

/// Solid boxes, indexed so that the cost of a query depends on what is near it and not on how many there are.
/// Everything outside the bounds is solid too. Any number of threads may query a world that none is changing.
class BoxWorld {
 public:
  /// Throws std::invalid_argument, naming the box, unless each is_valid(). Bounds are cut to kWidestBounds.
  explicit BoxWorld(std::vector<Aabb> boxes = {}, const Aabb& bounds = kWidestBounds);

  [[nodiscard]] std::size_t size() const { return solid_.size(); }
  [[nodiscard]] const Aabb& bounds() const { return bounds_; }
  [[nodiscard]] Aabb box(BoxId id) const;
  [[nodiscard]] bool enabled(BoxId id) const;

  /// Switches a box off or on, as for a door. A body that is then inside it leaves on its next move, so to have a
  /// door wait, test overlaps() first. An unknown id throws std::out_of_range.
  void set_enabled(BoxId id, bool enabled);

  /// Moves or resizes a box; it throws as the constructor does. This is free while the box stays within the space that
  /// it had at first. One that leaves that space is tested by every query, so keep those to a few dozen.
  void set_box(BoxId id, const Aabb& box);

  /// Calls `visit(BoxId, const Aabb&)` once for each enabled box that meets() the region, in no set order.
  template <class Visit>
  void for_each_near(const Aabb& region, Visit visit) const {
    visit_near(region, &visit, [](void* self, BoxId id, const Aabb& box) { (*static_cast<Visit*>(self))(id, box); });
  }

  /// A hash of the boxes, the bounds and every change since, by which a remembered answer is known to be stale.
  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }

  /// The side of the index's cells, in metres: a good length for the pieces of a long query.
  [[nodiscard]] double cell_size() const;

 private:
  struct Change {
    Aabb home;  // Where the index has it.
    Aabb box;
    bool enabled = true;
  };
  void visit_near(const Aabb& region, void* self, void (*visit)(void*, BoxId, const Aabb&)) const;
  void apply(BoxId id, const Aabb& box, bool enabled);

  std::vector<Aabb> solid_;  // What the index finds; a box that is off or away from home is an empty one here.
  Aabb bounds_;
  std::uint64_t fingerprint_ = 1;
  std::shared_ptr<const detail::BoxGrid> grid_;
  std::unordered_map<BoxId, Change> changes_;
  std::vector<std::pair<BoxId, Aabb>> strays_;  // Enabled, and away from home.
};

struct Hit {
  double fraction = 0;  ///< How much of the move is free, from 0 to 1.
  Vec3 normal{0.0};     ///< Of the face that is met. Zero if the query starts inside the box.
  BoxId box = 0;
};

/// The first face that `box` meets along `move`. Touching a face without entering it is no hit. A move that is not
/// finite hits at once.
[[nodiscard]] std::optional<Hit> sweep(const BoxWorld& world, const Aabb& box, const Vec3& move);

/// The first box on the line from `from` to `from + move`. Unlike a swept box, a ray is blocked where it only grazes a
/// face or an edge, or it would slip between diagonal boxes. It may leave a face that it starts on.
[[nodiscard]] std::optional<Hit> cast_ray(const BoxWorld& world, const Vec3& from, const Vec3& move);

/// Whether `box` is within the bounds and overlaps() nothing.
[[nodiscard]] bool is_free(const BoxWorld& world, const Aabb& box);

/// The shortest shift that makes `box` free; zero if it is. Nothing if it fits nowhere.
[[nodiscard]] std::optional<Vec3> way_out(const BoxWorld& world, const Aabb& box);

}  // namespace wallslide
