// The broad phase for boxes that stand still: it finds the few boxes near a place without looking at the rest.
//
// Space is cut into a uniform grid, and each cell lists the boxes that reach into it. The grid spans only the boxes'
// centres, and its outermost cells run on for ever, so that a huge floor does not coarsen it. A crowded cell holds a
// finer grid.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "box_world.hpp"

namespace wallslide::detail {

/// Like `&&`, but with one branch for the processor to predict and not several. That is most of what a box test costs.
template <class... Tests>
[[nodiscard]] bool all_of(Tests... tests) {
  return (static_cast<unsigned>(tests) & ...) != 0;
}

struct BoxGrid {
  using Index = std::array<int, 3>;

  struct Entry {
    BoxId id;
    /// Three bits for each depth of grid, one an axis: the box is also in the cell before this one. A query that has
    /// been to that cell skips the entry, and so meets each box once without keeping a set.
    std::uint32_t repeats;
  };
  /// In a cell's first entry: its `id` is the index of a finer grid, which replaces all of the cell's entries.
  static constexpr std::uint32_t kFiner = 1U << 31;

  Vec3 origin{0.0};
  double cells_per_metre = 1;
  Index counts{1, 1, 1};
  std::vector<std::uint32_t> starts;  // Where each cell's entries begin, and one more for the end.
  std::vector<Entry> entries;
  std::vector<BoxGrid> finer;

  [[nodiscard]] int cell_along(double offset, int count) const {
    const double cell = offset * cells_per_metre;
    return cell > 0 ? static_cast<int>(std::min(cell, count - 1.0)) : 0;
  }
  [[nodiscard]] Index cell_of(const Vec3& point) const {
    return {cell_along(point.x - origin.x, counts[0]), cell_along(point.y - origin.y, counts[1]),
            cell_along(point.z - origin.z, counts[2])};
  }

  /// Calls `visit(cell, repeats)` for each cell that the region meets, with the bits of the axes on which an earlier
  /// cell met it too.
  template <class Visit>
  void for_each_cell(const Aabb& region, int depth, Visit visit) const {
    const Index low = cell_of(region.min);
    const Index high = cell_of(region.max);
    for (int y = low[1]; y <= high[1]; ++y) {
      for (int z = low[2]; z <= high[2]; ++z) {
        const std::size_t row = (static_cast<std::size_t>(y) * counts[2] + z) * counts[0];
        const std::uint32_t row_bits = (y > low[1] ? 2U : 0U) | (z > low[2] ? 4U : 0U);
        for (int x = low[0]; x <= high[0]; ++x) visit(row + x, (row_bits | (x > low[0] ? 1U : 0U)) << (3 * depth));
      }
    }
  }

  /// Calls `visit(BoxId)` once for each box that may meet the region.
  template <class Visit>
  void for_each_candidate(const Aabb& region, const Visit& visit, int depth = 0, std::uint32_t seen_above = 0) const {
    for_each_cell(region, depth, [&](std::size_t cell, std::uint32_t seen_here) {
      const std::uint32_t seen = seen_above | seen_here;
      const Entry* entry = entries.data() + starts[cell];
      const Entry* const end = entries.data() + starts[cell + 1];
      if (entry != end && entry->repeats == kFiner)
        return finer[entry->id].for_each_candidate(region, visit, depth + 1, seen);
      for (; entry != end; ++entry) {
        if ((entry->repeats & seen) == 0) visit(entry->id);
      }
    });
  }
};

[[nodiscard]] BoxGrid build_grid(const std::vector<Aabb>& boxes);

}  // namespace wallslide::detail
