// The broad phase for boxes that change: a hierarchy of loose grids, kept in one spatial hash.
//
// The grids have cells of 4, 8, 16... metres. A box is filed once, in the finest grid whose cells are as large as it
// is, under the cell of its lowest corner. So moving it is at most a change of one list, and nothing is ever rebuilt. A
// query makes up for that by also looking in the cells just below its region, from which a box could reach into it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "aabb.hpp"

namespace wallslide::detail {

/// The part of `box` that lies within `limits`; flat on the nearest side if none does.
[[nodiscard]] inline Aabb clipped(const Aabb& box, const Aabb& limits) {
  const auto clip = [&](const Vec3& v) {
    return Vec3(std::clamp(v.x, limits.min.x, limits.max.x), std::clamp(v.y, limits.min.y, limits.max.y),
                std::clamp(v.z, limits.min.z, limits.max.z));
  };
  return {clip(box.min), clip(box.max)};
}

class LooseGrid {
 public:
  /// Files an item under a new box. Items are numbered from 0 in the order of their first call.
  void place(std::uint32_t item, const Aabb& box);

  /// Calls `visit(item)` once for each item whose box meets the region.
  template <class Visit>
  void for_each(const Aabb& region, const Visit& visit) const {
    for (std::uint32_t left = levels_used_; left != 0; left &= left - 1) search(std::countr_zero(left), region, visit);
  }

 private:
  using Cell = std::array<std::uint64_t, 3>;
  static constexpr std::uint32_t kNone = 0xFFFFFFFF;
  static constexpr int kLevels = 20;

  struct Item {
    Aabb box;
    std::uint64_t key = 0;       // Of its cell.
    std::uint32_t next = kNone;  // In its bucket.
  };
  struct Level {
    Vec3 largest{0.0};  // The size of its boxes so far,
    Aabb corners;       // and where their lowest corners have been.
  };

  /// Each coordinate has 19 bits, which cover kWidestBounds. The outermost cells run on for ever.
  static Cell cell_of(const Vec3& point, int level) {
    const auto along = [level](double metres) {
      const double cell = metres / 4 + 0x40000;
      return (cell > 0 ? static_cast<std::uint64_t>(static_cast<int>(std::min(cell, double{0x7FFFF}))) : 0) >> level;
    };
    return {along(point.x), along(point.y), along(point.z)};
  }
  static std::uint64_t key_of(const Cell& cell, int level) {
    return static_cast<std::uint64_t>(level) << 57 | cell[0] << 38 | cell[1] << 19 | cell[2];
  }
  [[nodiscard]] std::size_t bucket_of(std::uint64_t key) const {
    return (key * 0x9e3779b97f4a7c15) >> (std::countl_zero(std::uint64_t{buckets_.size()}) + 1);
  }
  void link(std::uint32_t item);

  template <class Visit>
  void search(int level, const Aabb& region, const Visit& visit) const {
    const Level& known = levels_[level];
    const Aabb corners{region.min - known.largest, region.max};
    if (!meets(corners, known.corners)) return;
    const Aabb shared = clipped(corners, known.corners);
    const Cell low = cell_of(shared.min, level);
    const Cell high = cell_of(shared.max, level);
    if ((high[0] - low[0] + 1) * (high[1] - low[1] + 1) * (high[2] - low[2] + 1) > items_.size()) {
      for (std::uint32_t item = 0; item < items_.size(); ++item) {
        if (static_cast<int>(items_[item].key >> 57) == level && meets(items_[item].box, region)) visit(item);
      }
      return;
    }
    for (std::uint64_t y = low[1]; y <= high[1]; ++y) {
      for (std::uint64_t x = low[0]; x <= high[0]; ++x) {
        for (std::uint64_t z = low[2]; z <= high[2]; ++z) {
          const std::uint64_t key = key_of({x, y, z}, level);
          for (std::uint32_t item = buckets_[bucket_of(key)]; item != kNone; item = items_[item].next) {
            if (items_[item].key == key && meets(items_[item].box, region)) visit(item);
          }
        }
      }
    }
  }

  std::vector<Item> items_;
  std::vector<std::uint32_t> buckets_;  // The first item of each. Their number is a power of two.
  std::array<Level, kLevels> levels_{};
  std::uint32_t levels_used_ = 0;  // A bit for each.
};

}  // namespace wallslide::detail
