#include "render/chunk_cache.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace wallslide::render {
namespace {

using Key = std::tuple<int, int, int>;

constexpr std::size_t kLooseFacesWorthKeeping = 4096;
constexpr std::size_t kChunksWorthKeeping = 1024;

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

const VisibleSet& ChunkCache::look(const View& view, Culling culling, std::span<const LooseBox> loose) {
  view_ = view;
  culling_ = culling;
  forget_far_chunks();
  occlusion_.reset(view.eye);
  visible_.faces.clear();
  visible_.decor.clear();
  // From inside a box, or from under the room, one sees through sides that are not drawn.
  const bool boxes_hide =
      culling == Culling::on && view.eye.y > statics_.room.min.y && clearance_at(statics_, view.eye) > 0.01;
  std::vector<Key> open;
  for (const Key& key : chunks_in_view()) {
    if (!may_see(grown(clipped(cube_of(key), statics_.room), {kDecorReach, 0, kDecorReach}))) continue;
    open.push_back(key);
    if (!boxes_hide) continue;
    for (const Aabb& box : geometry_of(key).boxes) {
      if (in_view(view, box)) occlusion_.add(box);
    }
  }
  visible_.enclosed = boxes_hide && statics_.roofed && contains(statics_.room, {view.eye, view.eye});
  for (const Key& key : open) {
    if (farthest_in(clipped(cube_of(key), statics_.room), view.eye) >= view.far) visible_.enclosed = false;
    add_faces(key);
    visible_.decor.push_back(&decor_of(key));
  }
  loose_faces_.clear();
  if (loose_light_.size() > kLooseFacesWorthKeeping) loose_light_.clear();
  for (const LooseBox& box : loose) add_loose_faces(box);
  const auto is_opaque = [&](const VisibleFace& seen) {
    return statics_.materials.empty() || !statics_.materials[seen.face->material].opacity;
  };
  const auto clear = std::ranges::partition(visible_.faces, is_opaque).begin();
  std::ranges::sort(visible_.faces.begin(), clear, {}, [](const VisibleFace& seen) {
    const Vec3& corner = seen.face->rect.min;  // It settles ties, so that the order does not depend on what is culled.
    return std::tie(seen.face->material, seen.distance, corner.x, corner.y, corner.z, seen.face->facing);
  });
  std::ranges::sort(clear, visible_.faces.end(), std::greater{},
                    [&](const VisibleFace& seen) { return glm::distance(centre(seen.face->rect), view.eye); });
  return visible_;
}

bool ChunkCache::may_see(const Aabb& box) const {
  const double distance = distance_to(box, view_.eye);
  return distance <= view_.far && (culling_ == Culling::off || (in_view(view_, box) && !occlusion_.hides(box)));
}

void ChunkCache::add_loose_faces(const LooseBox& loose) {
  if (!may_see(loose.box)) return;
  for (const BoxFace& face : loose_faces(loose, view_.eye, {view_.eye - view_.far, view_.eye + view_.far})) {
    if (!may_see(face.rect)) continue;
    const auto& [low, high] = face.rect;
    const auto [light, is_new] = loose_light_.try_emplace({{low.x, low.y, low.z, high.x, high.y, high.z}, face.facing});
    if (is_new) light->second = light_face(statics_, face, lights_of(key_at(centre(face.rect))), quality_);
    visible_.faces.push_back({&loose_faces_.emplace_back(face), &light->second, distance_to(face.rect, view_.eye)});
  }
}

LightProbe ChunkCache::light_at(const Vec3& point) { return probe_light(statics_, point, lights_of(key_at(point))); }

/// From near to far, so that walls hide chunks before those are built.
std::vector<Key> ChunkCache::chunks_in_view() const {
  const double reach = view_.far + kDecorReach;
  std::vector<std::pair<double, Key>> found;
  for (const Key& key : keys_in({view_.eye - reach, view_.eye + reach}, statics_.room)) {
    if (culling_ == Culling::on && !in_view(view_, grown(cube_of(key), Vec3(kDecorReach)))) continue;
    found.emplace_back(distance_to(cube_of(key), view_.eye), key);
  }
  std::ranges::sort(found);
  std::vector<Key> keys(found.size());
  std::ranges::transform(found, keys.begin(), &std::pair<double, Key>::second);
  return keys;
}

void ChunkCache::add_faces(const Key& key) {
  Geometry& geometry = geometry_of(key);
  for (std::size_t index = 0; index < geometry.faces.size(); ++index) {
    const BoxFace& face = geometry.faces[index];
    if (glm::dot(view_.eye - face.rect.min, normal_of(face.facing)) <= 0 || !may_see(face.rect)) continue;
    std::optional<LitFace>& light = geometry.light[index];
    if (!light) light = light_face(statics_, face, lights_of(key), quality_);
    visible_.faces.push_back({&face, &*light, distance_to(face.rect, view_.eye)});
  }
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
  geometry = Geometry{.faces = exposed_faces(statics_, cube)};
  geometry->light.resize(geometry->faces.size());
  const Aabb interior =
      grown(statics_.room, Vec3(-1e-3));  // The shell, and flat boxes in it, are drawn on one side only.
  std::ranges::copy_if(solids_near(statics_, cube), std::back_inserter(geometry->boxes),
                       [&](const Aabb& box) { return meets(box, interior); });
  return *geometry;
}

void ChunkCache::forget_far_chunks() {
  if (chunks_.size() <= kChunksWorthKeeping) return;
  std::erase_if(chunks_, [&](const auto& entry) {
    return distance_to(cube_of(entry.first), view_.eye) > view_.far + 2 * kChunkSize;
  });
}

}  // namespace wallslide::render
