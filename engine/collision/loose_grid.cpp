#include "loose_grid.hpp"

#include <glm/common.hpp>
#include <utility>

namespace wallslide::detail {

void LooseGrid::place(std::uint32_t item, const Aabb& box) {
  const Vec3 size = (box.max - box.min) * (1 + 1e-12) + 1e-6;  // With room for the rounding of a query's subtraction.
  int level = 0;
  while (level + 1 < kLevels && std::max({size.x, size.y, size.z}) > 4 << level) ++level;
  Level& known = levels_[level];
  const Aabb corner{box.min, box.min};
  known = {glm::max(known.largest, size), (levels_used_ >> level & 1) != 0 ? merged(known.corners, corner) : corner};
  levels_used_ |= 1U << level;

  const std::uint64_t key = key_of(cell_of(box.min, level), level);
  if (item == items_.size()) {
    items_.push_back({box, key});
    if (4 * items_.size() <= buckets_.size()) return link(item);
    buckets_.assign(std::bit_ceil(4 * items_.size()), kNone);
    for (std::uint32_t each = 0; each < items_.size(); ++each) link(each);
    return;
  }
  items_[item].box = box;
  if (items_[item].key == key) return;
  std::uint32_t* from = &buckets_[bucket_of(items_[item].key)];
  while (*from != item) from = &items_[*from].next;
  *from = items_[item].next;
  items_[item].key = key;
  link(item);
}

void LooseGrid::link(std::uint32_t item) {
  items_[item].next = std::exchange(buckets_[bucket_of(items_[item].key)], item);
}

}  // namespace wallslide::detail
