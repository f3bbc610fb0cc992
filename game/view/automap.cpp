#include "view/automap.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace wallslide::view {
namespace {

constexpr double kMappedDistance = 20;  // Metres.

std::pair<int, int> tile_at(const Vec3& point) {
  return {static_cast<int>(std::floor(point.x / render::kTileSize)),
          static_cast<int>(std::floor(point.z / render::kTileSize))};
}

bool in_sight(const BoxWorld& boxes, const Vec3& eye, const Vec3& point) {
  return glm::distance(eye, point) < kMappedDistance && !cast_ray(boxes, eye, point - eye);
}

/// The renderer's list errs towards more, and would give away what is behind a wall.
bool in_sight(const BoxWorld& boxes, const Vec3& eye, const render::BoxFace& face) {
  const Vec3 lift = render::normal_of(face.facing) * 0.02;
  const Vec3 near_part = glm::mix(glm::clamp(eye, face.rect.min, face.rect.max), centre(face.rect), 0.3);
  return in_sight(boxes, eye, centre(face.rect) + lift) || in_sight(boxes, eye, near_part + lift);
}

/// The middle of the side of a door that faces the eye.
Vec3 door_front(const Aabb& box, const Vec3& eye, int slide) {
  Vec3 point = centre(box);
  point[2 - slide] = std::clamp(eye[2 - slide], box.min[2 - slide], box.max[2 - slide]);
  return point;
}

}  // namespace

void Automap::explore(const rules::Run& run, const Vec3& eye, std::span<const render::VisibleFace> faces) {
  const rules::World& world = run.world;
  const BoxWorld& solid = run.state.boxes;
  for (const render::VisibleFace& visible : faces) {
    const render::BoxFace& face = *visible.face;
    if (face.facing == render::Facing::down || visible.distance > kMappedDistance) continue;
    std::vector<render::BoxFace>& known = tiles_[tile_at(face.rect.min)];
    const auto same = [&](const render::BoxFace& other) {
      return other.facing == face.facing && other.rect == face.rect;
    };
    if (std::ranges::any_of(known, same) || !in_sight(solid, eye, face)) continue;
    known.push_back(face);
    extent_ = merged(extent_.value_or(face.rect), face.rect);
  }
  const std::optional<Vec3>& exit = world.level.exit;
  exit_seen_ = exit_seen_ || (exit && in_sight(solid, eye, *exit + Vec3(0, 1, 0)));
  for (std::size_t index = 0; index < world.things.doors.size(); ++index) {
    const Aabb near = grown(world.things.doors[index].box, Vec3(0.02));
    if (in_sight(solid, eye, door_front(near, eye, rules::slide_axis(world.things.doors[index]))))
      doors_seen_.insert(index);
  }
  for (std::size_t index = 0; index < world.things.pickups.size(); ++index) {
    if (in_sight(solid, eye, world.things.pickups[index].position + Vec3(0, 0.8, 0))) pickups_seen_.insert(index);
  }
}

void Automap::for_each(const Aabb& region, const std::function<void(const render::BoxFace&)>& visit) const {
  const auto [west, north] = tile_at(region.min - render::kTileSize);
  const auto [east, south] = tile_at(region.max);
  for (int column = west; column <= east; ++column) {
    const auto end = tiles_.upper_bound({column, south});
    for (auto tile = tiles_.lower_bound({column, north}); tile != end; ++tile) {
      for (const render::BoxFace& face : tile->second) {
        if (meets(face.rect, region)) visit(face);
      }
    }
  }
}

}  // namespace wallslide::view
