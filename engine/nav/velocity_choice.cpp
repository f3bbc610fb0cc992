#include "nav/velocity_choice.hpp"

#include <glm/geometric.hpp>

namespace wallslide::nav {

VelocitySolver::VelocitySolver(const Area& limits) {
  corners_[0] = limits.min;
  corners_[1] = {limits.max.x, limits.min.y};
  corners_[2] = limits.max;
  corners_[3] = {limits.min.x, limits.max.y};
}

void VelocitySolver::require(HalfPlane demand) {
  constexpr double kSliver = 1e-6;  // Metres a second that are left open, so that the polygon keeps an inside.
  double lowest = kInfinity;
  double highest = -kInfinity;
  for (std::size_t i = 0; i < count_; ++i) {
    lowest = std::min(lowest, glm::dot(corners_[i], demand.normal));
    highest = std::max(highest, glm::dot(corners_[i], demand.normal));
  }
  const double least = std::min(demand.least, highest - kSliver);
  if (lowest >= least || count_ + 2 > kMostCorners) return;
  std::array<Vec2, 2 * kMostCorners> kept;
  std::size_t count = 0;
  for (std::size_t i = 0, last = count_ - 1; i < count_; last = i++) {
    const double before = glm::dot(corners_[last], demand.normal) - least;
    const double now = glm::dot(corners_[i], demand.normal) - least;
    if ((before < 0) != (now < 0)) kept[count++] = glm::mix(corners_[last], corners_[i], before / (before - now));
    if (now >= 0) kept[count++] = corners_[i];
  }
  count_ = std::min(count, kMostCorners);
  std::copy_n(kept.begin(), count_, corners_.begin());
}

Vec2 VelocitySolver::nearest(const Vec2& wanted) const {
  Vec2 best = corners_[0];
  double best_squared = kInfinity;
  bool inside = true;
  bool has_area = false;
  for (std::size_t i = 0, last = count_ - 1; i < count_; last = i++) {
    const Vec2 edge = corners_[i] - corners_[last];
    const Vec2 offset = wanted - corners_[last];
    const double length_squared = glm::dot(edge, edge);
    if (length_squared < 1e-24) continue;
    inside = inside && cross(edge, offset) >= 0;
    has_area = has_area || cross(edge, offset) > 0;
    const Vec2 miss = offset - edge * std::clamp(glm::dot(offset, edge) / length_squared, 0.0, 1.0);
    if (glm::dot(miss, miss) < best_squared) {
      best_squared = glm::dot(miss, miss);
      best = wanted - miss;
    }
  }
  return inside && has_area ? wanted : best;
}

}  // namespace wallslide::nav
