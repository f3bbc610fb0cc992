#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "aabb.hpp"

namespace wallslide {
namespace detail {
struct BoxIndex;
}

/// A box's index in the list that its world was made from, or what BoxWorld::add() returned.
using BoxId = std::uint32_t;

/// A bit for each of 32 layers. A body or a query meets a box if its mask shares a bit with the box's layers.
using Layers = std::uint32_t;
inline constexpr Layers kDefaultLayer = 1;
inline constexpr Layers kAllLayers = 0xFFFFFFFF;

/// Stands for the world's bounds, wherever a box is named.
inline constexpr BoxId kBounds = 0xFFFFFFFF;

/// 1000 km each way. Farther out, a double is too coarse for kTouch.
inline const Aabb kWidestBounds{Vec3(-1e6), Vec3(1e6)};

/// Whether a box is finite, with min <= max on every axis.
[[nodiscard]] bool is_valid(const Aabb& box);

/// Solid boxes, indexed so that the cost of a query depends on what is near it and not on how many there are.
/// Everything outside the bounds is solid too. Any number of threads may query a world that none is changing.
/// A copy is a world of its own, and costs no more than the boxes that have ever been changed or added.
class BoxWorld {
 public:
  /// Throws std::invalid_argument, naming the box, unless each is_valid(). Bounds are cut to kWidestBounds.
  explicit BoxWorld(std::vector<Aabb> boxes = {}, const Aabb& bounds = kWidestBounds);

  /// One more than the highest id so far.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] const Aabb& bounds() const { return bounds_; }
  [[nodiscard]] bool enabled(BoxId id) const;

  // These throw std::out_of_range for an id that is unknown or removed, and std::invalid_argument for an invalid box.
  [[nodiscard]] Aabb box(BoxId id) const;
  [[nodiscard]] Layers layers(BoxId id) const;

  /// Switches a box off or on, as for a door. A body that is then inside it leaves on its next move, so to have a
  /// door wait, test overlaps() first.
  void set_enabled(BoxId id, bool enabled);

  /// Moves or resizes a box. In their next move, the bodies that stood on it are carried along, and those in its way
  /// are pushed; a body can catch up with four such calls. To make a box jump instead, switch it off while it is moved.
  void set_box(BoxId id, const Aabb& box);

  void set_layers(BoxId id, Layers layers);

  /// The id may be that of a box which was removed. No other box's id changes.
  BoxId add(const Aabb& box, Layers layers = kDefaultLayer);
  void remove(BoxId id);

  /// Calls `visit(BoxId, const Aabb&)` once for each enabled box that meets() the region, in no set order.
  template <class Visit>
  void for_each_near(const Aabb& region, Visit visit, Layers mask = kAllLayers) const {
    visit_near(region, mask, &visit,
               [](void* self, BoxId id, const Aabb& box) { (*static_cast<Visit*>(self))(id, box); });
  }

  /// A hash of the boxes, the bounds and every change since, by which a remembered answer is known to be stale.
  [[nodiscard]] std::uint64_t fingerprint() const;

  /// The side of the index's cells, in metres: a good length for the pieces of a long query.
  [[nodiscard]] double cell_size() const;

  /// For the library's own use.
  [[nodiscard]] const detail::BoxIndex& index() const { return *index_; }

 private:
  void visit_near(const Aabb& region, Layers mask, void* self, void (*visit)(void*, BoxId, const Aabb&)) const;

  Aabb bounds_;
  std::shared_ptr<detail::BoxIndex> index_;
};

struct Hit {
  double fraction = 0;  ///< How much of the move is free, from 0 to 1.
  Vec3 normal{0.0};     ///< Of the face that is met. Zero if the query starts inside the box.
  BoxId box = 0;
};

/// The first face that `box` meets along `move`. Touching a face without entering it is no hit. A move that is not
/// finite hits at once.
[[nodiscard]] std::optional<Hit> sweep(const BoxWorld& world, const Aabb& box, const Vec3& move,
                                       Layers mask = kAllLayers);

/// The first box on the line from `from` to `from + move`. Unlike a swept box, a ray is blocked where it only grazes a
/// face or an edge, or it would slip between diagonal boxes. It may leave a face that it starts on.
[[nodiscard]] std::optional<Hit> cast_ray(const BoxWorld& world, const Vec3& from, const Vec3& move,
                                          Layers mask = kAllLayers);

/// Whether `box` is within the bounds and overlaps() nothing.
[[nodiscard]] bool is_free(const BoxWorld& world, const Aabb& box, Layers mask = kAllLayers);

/// The shortest shift that makes `box` free; zero if it is. Nothing if it fits nowhere.
[[nodiscard]] std::optional<Vec3> way_out(const BoxWorld& world, const Aabb& box, Layers mask = kAllLayers);

}  // namespace wallslide
