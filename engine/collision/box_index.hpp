// What a BoxWorld holds. The boxes that it was made from are indexed once (box_grid.hpp), and shared by all its copies.
// A box that is changed or added gets a record of its own, in an index that suits moving things (loose_grid.hpp). The
// record also tells where the box lately was, from which a body learns how the box has moved since its own last move.
#pragma once

#include "box_grid.hpp"
#include "loose_grid.hpp"

namespace wallslide::detail {

struct FirstBoxes {
  std::vector<Aabb> boxes;
  BoxGrid grid;
};

struct ChangedBox {
  enum class State { enabled, disabled, removed };
  struct Past {
    std::uint64_t until = 0;  // The revision that moved it from there; 0 if this entry is unused.
    Aabb box;
  };

  BoxId id = 0;
  Layers layers = kDefaultLayer;
  State state = State::enabled;
  Aabb box;
  std::array<Past, 4> past{};  // The latest first.

  [[nodiscard]] bool is_solid_to(Layers mask) const { return state == State::enabled && (layers & mask) != 0; }

  /// Where it was at a revision, or as long ago as is known. Revision 0 stands for just before its last move.
  [[nodiscard]] const Aabb& as_of(std::uint64_t revision) const {
    const Aabb* then = &box;
    for (const Past& place : past) {
      if (place.until > revision) then = &place.box;
      if (place.until <= revision || revision == 0) break;
    }
    return *then;
  }
};

struct BoxIndex {
  static constexpr std::uint32_t kUnchanged = 0xFFFFFFFF;

  std::shared_ptr<const FirstBoxes> first;
  std::uint64_t origin = 0;       // A hash of those and the bounds, which tells one world from another.
  std::uint64_t fingerprint = 0;  // The same, with every change since.
  std::uint64_t revision = 1;     // One more for each change.
  std::size_t size = 0;
  std::vector<ChangedBox> changed;
  LooseGrid loose;                   // Of `changed`, each by the space that its box and its past take up.
  BoxId lowest_changed = 0;          // No id below this has a record.
  std::vector<std::uint32_t> slots;  // For each id from that one on, its place in `changed`.
  std::vector<BoxId> free_ids;

  [[nodiscard]] std::uint32_t slot_of(BoxId id) const {
    return id - lowest_changed < slots.size() ? slots[id - lowest_changed] : kUnchanged;
  }
  [[nodiscard]] const ChangedBox* record_of(BoxId id) const {
    return slot_of(id) == kUnchanged ? nullptr : &changed[slot_of(id)];
  }

  /// Calls `visit(BoxId, const Aabb&)` for each solid box that meets the region.
  template <class Visit>
  void for_each(const Aabb& region, Layers mask, const Visit& visit) const {
    if ((mask & kDefaultLayer) != 0) {
      first->grid.for_each_candidate(region, [&, boxes = first->boxes.data()](BoxId id) {
        const auto& [low, high] = boxes[id];
        if (all_of(high.x >= region.min.x, low.x <= region.max.x, high.z >= region.min.z, low.z <= region.max.z) &&
            high.y >= region.min.y && low.y <= region.max.y && slot_of(id) == kUnchanged)
          visit(id, boxes[id]);
      });
    }
    loose.for_each(region, [&](std::uint32_t slot) {
      const ChangedBox& record = changed[slot];
      if (record.is_solid_to(mask) && meets(record.box, region)) visit(record.id, record.box);
    });
  }

  /// Calls `visit(const ChangedBox&)` for each solid box that has moved since a revision, and may have met the region.
  template <class Visit>
  void for_each_moved(const Aabb& region, Layers mask, std::uint64_t since, const Visit& visit) const {
    loose.for_each(region, [&](std::uint32_t slot) {
      if (changed[slot].past[0].until > since && changed[slot].is_solid_to(mask)) visit(changed[slot]);
    });
  }
};

}  // namespace wallslide::detail
