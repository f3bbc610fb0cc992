#include "space.hpp"

#include <limits>

namespace wallslide::detail {

void Space::remember(const Region& region) {
  count_ = 0;
  const auto keep = [this](const Solid& solid) {
    if (count_ < solids_.size()) solids_[count_] = solid;
    ++count_;
  };
  ask_world(region, keep);
  kept_ = count_ <= solids_.size() ? region : Region{{1, 1, 1}, {0, 0, 0}};
}

Solid Space::beyond_bounds(int side) const {
  constexpr double kEndless = std::numeric_limits<double>::infinity();
  const int axis = side / 2;
  Aabb outside{Vec3(-kEndless), Vec3(kEndless)};
  if (side % 2 == 0) {
    outside.max[axis] = world_.bounds().min[axis];
  } else {
    outside.min[axis] = world_.bounds().max[axis];
  }
  return grow(kBounds, outside);
}

}  // namespace wallslide::detail
