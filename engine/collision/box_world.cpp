#include "box_world.hpp"

#include <bit>
#include <cmath>
#include <stdexcept>
#include <string>

#include "box_index.hpp"

namespace wallslide {
namespace {

using detail::BoxIndex;
using detail::ChangedBox;

std::uint64_t hashed(std::uint64_t hash, const Aabb& box) {
  for (const double value : {box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z}) {
    hash = (std::rotl(hash, 29) ^ std::bit_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15 + 1;
  }
  return hash;
}

[[noreturn]] void refuse(const std::string& what) {
  throw std::invalid_argument("wallslide: " + what + " must be finite, with min <= max on every axis");
}

void require_box(const BoxIndex& index, BoxId id) {
  const ChangedBox* record = index.record_of(id);
  if (id >= index.size || (record != nullptr && record->state == ChangedBox::State::removed))
    throw std::out_of_range("wallslide: there is no box " + std::to_string(id));
}

/// The box's place in `changed`, which it is given if it has none.
std::uint32_t claim_slot(BoxIndex& index, BoxId id) {
  if (index.slot_of(id) != BoxIndex::kUnchanged) return index.slot_of(id);
  if (index.slots.empty()) index.lowest_changed = id;
  if (id < index.lowest_changed) {  // It at least doubles, so that changing boxes from last to first is not quadratic.
    const auto more = std::min<std::size_t>(index.lowest_changed - id + index.slots.size(), index.lowest_changed);
    index.slots.insert(index.slots.begin(), more, BoxIndex::kUnchanged);
    index.lowest_changed -= static_cast<BoxId>(more);
  }
  const std::size_t place = id - index.lowest_changed;
  if (place >= index.slots.size()) index.slots.resize(place + 1, BoxIndex::kUnchanged);
  index.changed.push_back({.id = id, .box = id < index.first->boxes.size() ? index.first->boxes[id] : Aabb{}});
  return index.slots[place] = static_cast<std::uint32_t>(index.changed.size() - 1);
}

/// Every change goes through here. Copies of a world share one index until the first of them changes it.
template <class Edit>
void change_box(std::shared_ptr<BoxIndex>& shared, BoxId id, const Edit& edit) {
  if (shared.use_count() > 1) shared = std::make_shared<BoxIndex>(*shared);
  BoxIndex& index = *shared;
  const std::uint32_t slot = claim_slot(index, id);
  ChangedBox& record = index.changed[slot];
  ++index.revision;
  edit(index, record);
  Aabb reach = record.box;
  for (const ChangedBox::Past& place : record.past) reach = place.until == 0 ? reach : merged(reach, place.box);
  index.loose.place(slot, reach);
  const std::uint64_t traits = (std::uint64_t{record.layers} << 32) + 4 * std::uint64_t{id};
  index.fingerprint = hashed(index.fingerprint + traits + static_cast<std::uint64_t>(record.state), record.box);
}

}  // namespace

bool is_valid(const Aabb& box) {
  const Vec3 size = box.max - box.min;
  return size.x >= 0 && size.y >= 0 && size.z >= 0 && std::isfinite(size.x + size.y + size.z);
}

BoxWorld::BoxWorld(std::vector<Aabb> boxes, const Aabb& bounds) : index_(std::make_shared<BoxIndex>()) {
  if (!is_valid(bounds)) refuse("the bounds");
  bounds_ = detail::clipped(bounds, kWidestBounds);
  index_->origin = hashed(1, bounds);
  for (std::size_t id = 0; id < boxes.size(); ++id) {
    if (!is_valid(boxes[id])) refuse("box " + std::to_string(id));
    index_->origin = hashed(index_->origin, boxes[id]);
  }
  index_->fingerprint = index_->origin;
  index_->size = boxes.size();
  detail::BoxGrid grid = detail::build_grid(boxes);
  index_->first = std::make_shared<detail::FirstBoxes>(detail::FirstBoxes{std::move(boxes), std::move(grid)});
}

std::size_t BoxWorld::size() const { return index_->size; }
std::uint64_t BoxWorld::fingerprint() const { return index_->fingerprint; }
double BoxWorld::cell_size() const { return 1 / index_->first->grid.cells_per_metre; }

Aabb BoxWorld::box(BoxId id) const {
  require_box(*index_, id);
  const ChangedBox* record = index_->record_of(id);
  return record != nullptr ? record->box : index_->first->boxes[id];
}

bool BoxWorld::enabled(BoxId id) const {
  const ChangedBox* record = index_->record_of(id);
  return record != nullptr ? record->state == ChangedBox::State::enabled : id < size();
}

Layers BoxWorld::layers(BoxId id) const {
  require_box(*index_, id);
  const ChangedBox* record = index_->record_of(id);
  return record != nullptr ? record->layers : kDefaultLayer;
}

void BoxWorld::set_enabled(BoxId id, bool enabled) {
  require_box(*index_, id);
  if (enabled == this->enabled(id)) return;
  change_box(index_, id, [&](BoxIndex&, ChangedBox& record) {
    record.state = enabled ? ChangedBox::State::enabled : ChangedBox::State::disabled;
    record.past = {};
  });
}

void BoxWorld::set_box(BoxId id, const Aabb& box) {
  if (!is_valid(box)) refuse("box " + std::to_string(id));
  if (box == this->box(id)) return;
  change_box(index_, id, [&](BoxIndex& index, ChangedBox& record) {
    std::shift_right(record.past.begin(), record.past.end(), 1);
    record.past[0] = {index.revision, record.box};
    record.box = box;
  });
}

void BoxWorld::set_layers(BoxId id, Layers layers) {
  require_box(*index_, id);
  change_box(index_, id, [&](BoxIndex&, ChangedBox& record) { record.layers = layers; });
}

BoxId BoxWorld::add(const Aabb& box, Layers layers) {
  if (!is_valid(box)) refuse("a new box");
  const BoxId id = index_->free_ids.empty() ? static_cast<BoxId>(size()) : index_->free_ids.back();
  change_box(index_, id, [&](BoxIndex& index, ChangedBox& record) {
    if (id < index.size) index.free_ids.pop_back();
    index.size = std::max(index.size, std::size_t{id} + 1);
    record = {.id = id, .layers = layers, .box = box};
  });
  return id;
}

void BoxWorld::remove(BoxId id) {
  require_box(*index_, id);
  change_box(index_, id, [&](BoxIndex& index, ChangedBox& record) {
    record.state = ChangedBox::State::removed;
    index.free_ids.push_back(id);
  });
}

void BoxWorld::visit_near(const Aabb& region, Layers mask, void* self, void (*visit)(void*, BoxId, const Aabb&)) const {
  index_->for_each(region, mask, [&](BoxId id, const Aabb& box) { visit(self, id, box); });
}

}  // namespace wallslide
