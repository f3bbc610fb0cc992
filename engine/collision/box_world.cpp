#include "box_world.hpp"

#include <bit>
#include <cmath>
#include <glm/common.hpp>
#include <limits>
#include <stdexcept>
#include <string>

#include "box_grid.hpp"

namespace wallslide {
namespace {

/// NaN fails every comparison, so this meets() no region, not even an endless one.
const Aabb kNowhere{Vec3(std::numeric_limits<double>::quiet_NaN()), Vec3(std::numeric_limits<double>::quiet_NaN())};

std::uint64_t hashed(std::uint64_t hash, const Aabb& box) {
  for (const double value : {box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z}) {
    hash ^= std::bit_cast<std::uint64_t>(value);
    hash = (hash ^ hash >> 32) * 0x9e3779b97f4a7c15 + 1;
    hash = (hash ^ hash >> 29) * 0xbf58476d1ce4e5b9;
  }
  return hash;
}

[[noreturn]] void refuse(const std::string& what) {
  throw std::invalid_argument("wallslide: " + what + " must be finite, with min <= max on every axis");
}

}  // namespace

bool is_valid(const Aabb& box) {
  const Vec3 size = box.max - box.min;
  return size.x >= 0 && size.y >= 0 && size.z >= 0 && std::isfinite(size.x + size.y + size.z);
}

BoxWorld::BoxWorld(std::vector<Aabb> boxes, const Aabb& bounds) : solid_(std::move(boxes)) {
  if (!is_valid(bounds)) refuse("the bounds");
  for (std::size_t id = 0; id < solid_.size(); ++id) {
    if (!is_valid(solid_[id])) refuse("box " + std::to_string(id));
    fingerprint_ = hashed(fingerprint_, solid_[id]);
  }
  fingerprint_ = hashed(fingerprint_, bounds);
  bounds_ = {glm::clamp(bounds.min, kWidestBounds.min, kWidestBounds.max),
             glm::clamp(bounds.max, kWidestBounds.min, kWidestBounds.max)};
  grid_ = std::make_shared<const detail::BoxGrid>(detail::build_grid(solid_));
}

Aabb BoxWorld::box(BoxId id) const {
  const auto change = changes_.find(id);
  return change == changes_.end() ? solid_.at(id) : change->second.box;
}

bool BoxWorld::enabled(BoxId id) const {
  const auto change = changes_.find(id);
  return change == changes_.end() ? id < size() : change->second.enabled;
}

void BoxWorld::set_enabled(BoxId id, bool enabled) { apply(id, box(id), enabled); }

void BoxWorld::set_box(BoxId id, const Aabb& box) {
  if (!is_valid(box)) refuse("box " + std::to_string(id));
  apply(id, box, enabled(id));
}

void BoxWorld::apply(BoxId id, const Aabb& box, bool enabled) {
  Change& change = changes_.try_emplace(id, Change{.home = solid_.at(id)}).first->second;
  fingerprint_ = hashed(fingerprint_ + 2 * std::uint64_t{id} + (enabled ? 1 : 0), box);
  change.box = box;
  change.enabled = enabled;
  const bool at_home = contains(change.home, box);
  solid_[id] = enabled && at_home ? box : kNowhere;
  std::erase_if(strays_, [id](const auto& stray) { return stray.first == id; });
  if (enabled && !at_home) strays_.emplace_back(id, box);
}

double BoxWorld::cell_size() const { return 1 / grid_->cells_per_metre; }

[[gnu::flatten]] void BoxWorld::visit_near(const Aabb& region, void* self,
                                           void (*visit)(void*, BoxId, const Aabb&)) const {
  grid_->for_each_candidate(region, [&](BoxId id) {
    if (meets(solid_[id], region)) visit(self, id, solid_[id]);
  });
  for (const auto& [id, box] : strays_) {
    if (meets(box, region)) visit(self, id, box);
  }
}

}  // namespace wallslide
