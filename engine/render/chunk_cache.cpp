#include "render/chunk_cache.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>

namespace wallslide::render {
namespace {

using Key = std::tuple<int, int, int>;

constexpr std::size_t kLooseFacesWorthKeeping = 1024;
constexpr std::size_t kProbesWorthKeeping = 1024;
constexpr std::size_t kChunksWorthKeeping = 256;
constexpr std::size_t kMostChunks = 1024;
constexpr double kLookAhead = 6;        // Metres past the limit of sight within which chunks are built.
constexpr double kRoughSpacing = 2;     // Metres between the samples of a face that cannot wait.
constexpr double kDoorClearance = 0.3;  // Metres. The near plane may cut through a shutter that is nearer.

Key key_at(const Vec3& point) {
  const glm::ivec3 place(glm::floor(point / kChunkSize));
  return {place.x, place.y, place.z};
}

Aabb cube_of(const Key& key) {
  const Vec3 corner = std::make_from_tuple<Vec3>(key) * kChunkSize;
  return {corner, corner + kChunkSize};
}

Aabb clipped(const Aabb& box, const Aabb& to) { return {glm::max(box.min, to.min), glm::min(box.max, to.max)}; }

double farthest_in(const Aabb& box, const Vec3& point) {
  return glm::length(glm::max(point - box.min, box.max - point));
}

/// The chunks that meet both a region and the room.
std::vector<Key> keys_in(const Aabb& region, const Aabb& room) {
  const Aabb reach = grown(room, Vec3(1e-3));  // The room's outermost faces look into the chunks beyond it.
  if (!meets(region, reach)) return {};
  const auto [west, bottom, north] = key_at(clipped(region, reach).min);
  const auto [east, top, south] = key_at(clipped(region, reach).max);
  std::vector<Key> keys;
  for (int x = west; x <= east; ++x) {
    for (int y = bottom; y <= top; ++y) {
      for (int z = north; z <= south; ++z) keys.emplace_back(x, y, z);
    }
  }
  return keys;
}

}  // namespace

double clearance_at(const StaticScene& statics, const Vec3& point) {
  double clearance = 1;
  for (const Aabb& solid : solids_near(statics, {point - clearance, point + clearance})) {
    clearance = std::min(clearance, distance_to(solid, point));
  }
  return clearance;
}

const VisibleSet& ChunkCache::look(const View& view, const LookOptions& options) {
  const std::optional<double> budget = chunks_.empty() ? options.first_budget : options.budget;
  view_ = view;
  culling_ = options.culling;
  forget_a_far_chunk();
  move_shutters(options.shutters);
  find_faces(options.loose);
  sort_faces();
  const Clock::time_point began = Clock::now();
  const auto allowed = std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(budget.value_or(0)));
  light_what_is_seen(budget ? began + allowed : Clock::time_point::max());
  spare_time_ = allowed - (Clock::now() - began);
  return visible_;
}

/// The light of the faces that a shutter shades, or has shaded, is out of date.
void ChunkCache::move_shutters(std::span<const Shutter> shutters) {
  if (std::ranges::equal(shutters, shutters_)) return;
  std::vector<Aabb> changed;
  const auto add_missing = [&](std::span<const Shutter> some, std::span<const Shutter> from) {
    std::ranges::copy_if(some, std::back_inserter(changed),
                         [&](const Aabb& box) { return std::ranges::find(from, box) == from.end(); });
  };
  add_missing(shutters, shutters_);
  add_missing(shutters_, shutters);
  shutters_.assign(shutters.begin(), shutters.end());
  probes_.clear();
  const auto outdates = [&](Tile& tile) {
    const auto shades = [&](const Aabb& box) { return meets(box, tile.light.reach); };
    if (tile.detail != Detail::full || std::ranges::none_of(changed, shades)) return false;
    tile.detail = Detail::rough;
    return true;
  };
  for (auto& [place, tile] : loose_tiles_) outdates(tile);
  for (auto& [key, chunk] : chunks_) {
    if (chunk.geometry && std::ranges::count_if(chunk.geometry->tiles, outdates) > 0) chunk.geometry->finished = 0;
  }
}

void ChunkCache::find_faces(std::span<const LooseBox> loose) {
  occlusion_.reset(view_.eye);
  visible_.faces.clear();
  visible_.decor.clear();
  unfinished_.clear();
  // From inside a box, or from under the room, one sees through sides that are not drawn.
  const bool boxes_hide =
      culling_ == Culling::on && view_.eye.y > statics_.room.min.y && clearance_at(statics_, view_.eye) > 0.01;
  for (const Shutter& shutter : shutters_) {
    if (boxes_hide && distance_to(shutter, view_.eye) > kDoorClearance && in_view(view_, shutter))
      occlusion_.add(shutter);
  }
  std::vector<Key> open;
  // From near to far, so that walls hide chunks before those are built.
  for (const Key& key : chunks_within(view_.far + kDecorReach, culling_)) {
    if (!may_see(grown(clipped(cube_of(key), statics_.room), {kDecorReach, 0, kDecorReach}))) continue;
    open.push_back(key);
    if (!boxes_hide) continue;
    for (const Aabb& box : geometry_of(key).boxes) {
      if (in_view(view_, box)) occlusion_.add(box);
    }
  }
  visible_.enclosed = boxes_hide && statics_.roofed && contains(statics_.room, {view_.eye, view_.eye});
  for (const Key& key : open) {
    if (farthest_in(clipped(cube_of(key), statics_.room), view_.eye) >= view_.far) visible_.enclosed = false;
    for (Tile& tile : geometry_of(key).tiles) {
      const BoxFace& face = tile.face;
      const int axis = axis_of(face.facing);
      if ((view_.eye[axis] - face.rect.min[axis]) * sign_of(face.facing) <= 0 || !may_see(face.rect)) continue;
      visible_.faces.push_back({&face, &tile.light, distance_to(face.rect, view_.eye)});
      if (tile.detail != Detail::full) unfinished_.emplace_back(visible_.faces.back().distance, &tile);
    }
    visible_.decor.push_back(&decor_of(key));
  }
  if (loose_tiles_.size() > kLooseFacesWorthKeeping)
    std::erase_if(loose_tiles_, [&](const auto& entry) {
      return entry.second.face.shift != Vec3(0.0) || !may_see(entry.second.face.rect);
    });
  for (const LooseBox& box : loose) add_loose_faces(box);
}

void ChunkCache::add_loose_faces(const LooseBox& loose) {
  if (!may_see(loose.box)) return;
  for (const BoxFace& face : loose_faces(loose, view_.eye, {view_.eye - view_.far, view_.eye + view_.far})) {
    if (!may_see(face.rect)) continue;
    const auto& [low, high] = face.rect;
    const std::array place{low.x, low.y, low.z, high.x, high.y, high.z, face.shift.x, face.shift.y, face.shift.z};
    const std::size_t look = face.material * kFacings.size() + static_cast<std::size_t>(face.facing);
    Tile& tile = loose_tiles_.try_emplace({place, look}, Tile{face}).first->second;
    visible_.faces.push_back({&tile.face, &tile.light, distance_to(face.rect, view_.eye)});
    if (tile.detail != Detail::full) unfinished_.emplace_back(visible_.faces.back().distance, &tile);
  }
}

void ChunkCache::sort_faces() {
  const auto is_opaque = [&](const VisibleFace& seen) {
    return statics_.materials.empty() || !statics_.materials[seen.face->material].opacity;
  };
  const auto clear = std::ranges::partition(visible_.faces, is_opaque).begin();
  std::ranges::sort(visible_.faces.begin(), clear, {}, [](const VisibleFace& seen) {
    const Vec3& corner = seen.face->rect.min;  // It settles ties, so that the order does not depend on what is culled.
    return std::tie(seen.face->material, seen.distance, corner.x, corner.y, corner.z, seen.face->facing);
  });
  std::ranges::sort(clear, visible_.faces.end(), std::greater{},
                    [&](const VisibleFace& seen) { return glm::distance(centre(seen.face->rect), view_.eye); });
}

void ChunkCache::light(Tile& tile, Detail detail) {
  const Vec3 in_front = centre(tile.face.rect) + normal_of(tile.face.facing) * 1e-6;
  tile.light = light_face(statics_, tile.face, {lights_of(key_at(in_front)), shutters_},
                          detail == Detail::full ? sample_spacing(quality_) : kRoughSpacing);
  tile.light.serial = ++faces_lit_;
  tile.detail = detail;
}

void ChunkCache::light_what_is_seen(Clock::time_point deadline) {
  std::ranges::sort(unfinished_, {}, &std::pair<double, Tile*>::first);
  visible_.rough = 0;
  for (const auto& [distance, tile] : unfinished_) {
    if (tile->detail != Detail::full && Clock::now() < deadline) light(*tile, Detail::full);
    if (tile->detail == Detail::none) light(*tile, Detail::rough);
    visible_.rough += tile->detail == Detail::rough ? 1 : 0;
  }
}

/// Faces come before light, since a chunk that is seen cannot do without them.
void ChunkCache::build_ahead() {
  const Clock::time_point deadline = Clock::now() + std::exchange(spare_time_, {});
  if (Clock::now() >= deadline) return;
  const std::vector<Key> keys = chunks_within(view_.far + kLookAhead, Culling::off);
  for (const Key& key : keys) {
    if (chunks_[key].geometry) continue;
    if (Clock::now() >= deadline) return;
    lights_of(key);
    if (Clock::now() >= deadline) return;
    geometry_of(key);
  }
  for (const Key& key : keys) {
    for (Geometry& geometry = geometry_of(key); geometry.finished < geometry.tiles.size(); ++geometry.finished) {
      Tile& tile = geometry.tiles[geometry.finished];
      if (tile.detail == Detail::full) continue;
      if (Clock::now() >= deadline) return;
      light(tile, Detail::full);
    }
  }
}

bool ChunkCache::may_see(const Aabb& box) const {
  const double distance = distance_to(box, view_.eye);
  return distance <= view_.far && (culling_ == Culling::off || (in_view(view_, box) && !occlusion_.hides(box)));
}

LightProbe ChunkCache::light_at(const Vec3& point) {
  if (probes_.size() > kProbesWorthKeeping) probes_.clear();
  const auto [probe, is_new] = probes_.try_emplace({point.x, point.y, point.z});
  if (is_new) probe->second = probe_light(statics_, point, {lights_of(key_at(point)), shutters_});
  return probe->second;
}

/// From near to far. With culling, only those in the frustum.
std::vector<Key> ChunkCache::chunks_within(double reach, Culling culling) const {
  std::vector<std::pair<double, Key>> found;
  for (const Key& key : keys_in({view_.eye - reach, view_.eye + reach}, statics_.room)) {
    const double distance = distance_to(cube_of(key), view_.eye);
    if (distance <= reach + kDecorReach &&
        (culling == Culling::off || in_view(view_, grown(cube_of(key), Vec3(kDecorReach)))))
      found.emplace_back(distance, key);
  }
  std::ranges::sort(found);
  std::vector<Key> keys(found.size());
  std::ranges::transform(found, keys.begin(), &std::pair<double, Key>::second);
  return keys;
}

const Decor& ChunkCache::decor_of(const Key& key) {
  std::optional<Decor>& decor = chunks_[key].decor;
  if (!decor) decor = statics_.decorate ? statics_.decorate(cube_of(key)) : Decor{};
  return *decor;
}

const std::vector<Light>& ChunkCache::lights_of(const Key& key) {
  std::optional<std::vector<Light>>& lights = chunks_[key].lights;
  if (lights) return *lights;
  const Aabb cube = cube_of(key);
  const auto reaches = [&](const Light& light) { return distance_to(cube, light.position) < light.range; };
  std::ranges::copy_if(statics_.lights, std::back_inserter(lights.emplace()), reaches);
  for (const Key& neighbour : keys_in(grown(cube, Vec3(kChunkSize / 2)), statics_.room)) {
    std::ranges::copy_if(decor_of(neighbour).lights, std::back_inserter(*lights), reaches);
  }
  return *lights;
}

ChunkCache::Geometry& ChunkCache::geometry_of(const Key& key) {
  std::optional<Geometry>& geometry = chunks_[key].geometry;
  if (geometry) return *geometry;
  const Aabb cube = cube_of(key);
  geometry = Geometry{};
  for (const BoxFace& face : exposed_faces(statics_, cube)) geometry->tiles.push_back({face});
  const Aabb interior =
      grown(statics_.room, Vec3(-1e-3));  // The shell, and flat boxes in it, are drawn on one side only.
  std::ranges::copy_if(solids_near(statics_, cube), std::back_inserter(geometry->boxes),
                       [&](const Aabb& box) { return meets(box, interior); });
  return *geometry;
}

/// One at a time, since freeing a row of chunks at once would be a hitch. After a leap there may be too many for that.
void ChunkCache::forget_a_far_chunk() {
  const auto is_far = [&](const auto& entry) {
    return distance_to(cube_of(entry.first), view_.eye) > view_.far + kLookAhead + 2 * kChunkSize;
  };
  if (chunks_.size() > kMostChunks) std::erase_if(chunks_, is_far);
  if (chunks_.size() <= kChunksWorthKeeping) return;
  if (const auto far = std::ranges::find_if(chunks_, is_far); far != chunks_.end()) chunks_.erase(far);
}

}  // namespace wallslide::render
