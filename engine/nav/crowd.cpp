#include "nav/crowd.hpp"

#include <bit>
#include <utility>

namespace wallslide::nav {
namespace {

constexpr std::uint32_t kEnd = 0xFFFFFFFF;

/// Shifted so that truncation rounds down for any position in a world.
std::int64_t cell_of(double metres, double cells_per_metre) {
  return static_cast<std::int64_t>((metres + 2e6) * cells_per_metre);
}

}  // namespace

void Crowd::index(const BodyShape& shape, double stride) {
  shape_ = shape;
  range_ = spacing() + std::max(0.45, 2 * stride);
  heads_.assign(std::bit_ceil(8 * agents.size() + 8), kEnd);
  next_.resize(agents.size());
  const double scale = 0.5 / range_;  // So any walker's neighbours lie in two cells by two.
  for (std::uint32_t i = 0; i < agents.size(); ++i) {
    if (!agents[i].present) continue;
    next_[i] = std::exchange(heads_[bucket(cell_of(agents[i].feet.x, scale), cell_of(agents[i].feet.z, scale))], i);
  }
}

void Crowd::find_neighbours(std::uint32_t self, std::vector<std::uint32_t>& found) const {
  found.clear();
  const Vec3& feet = agents[self].feet;
  const double scale = 0.5 / range_;
  const std::int64_t column = cell_of(feet.x - range_, scale);
  const std::int64_t row = cell_of(feet.z - range_, scale);
  for (int cell = 0; cell < 4; ++cell) {
    for (std::uint32_t i = heads_[bucket(column + cell % 2, row + cell / 2)]; i != kEnd; i = next_[i]) {
      const Vec3 apart = agents[i].feet - feet;
      if (i != self && apart.x * apart.x + apart.z * apart.z < range_ * range_ && std::abs(apart.y) < shape_.height)
        found.push_back(i);
    }
  }
}

}  // namespace wallslide::nav
