#include "view/automap.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace wallslide::view {
namespace {

constexpr double kMappedDistance = 20;  // Metres.
constexpr std::size_t kMostChalkMarks = 1000;
constexpr int kMostZoomSteps = 5;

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
  const Vec3& feet = run.state.player.body.position;
  const glm::ivec3 square(glm::floor(feet));
  if (run.state.player.body.grounded) footprints_.try_emplace({square.x, square.z, square.y}, feet);
  notice_things(run, eye);
}

void Automap::notice_door(const rules::Run& run, const Vec3& eye, std::size_t index) {
  const rules::Door& door = run.world.things.doors[index];
  if (doors_seen_.contains(index)) return;
  if (door.kind == rules::DoorKind::secret && run.state.doors[index].openness == 0) {
    for (int side = 0; side < 4; ++side) {
      const int axis = side / 2 * 2;
      Aabb face = door.box;
      face.min[axis] = face.max[axis] = (side % 2 == 0 ? door.box.min : door.box.max)[axis];
      Vec3 front = centre(face);
      front[axis] += side % 2 == 0 ? -0.02 : 0.02;
      if (in_sight(run.state.boxes, eye, front)) false_walls_[{index, side}] = face;
    }
  } else if (in_sight(run.state.boxes, eye, door_front(grown(door.box, Vec3(0.02)), eye, rules::slide_axis(door)))) {
    doors_seen_.insert(index);
    false_walls_.erase(false_walls_.lower_bound({index, 0}), false_walls_.lower_bound({index + 1, 0}));
  }
}

void Automap::notice_things(const rules::Run& run, const Vec3& eye) {
  const rules::World& world = run.world;
  const BoxWorld& solid = run.state.boxes;
  const std::optional<Vec3>& exit = world.level.exit;
  exit_seen_ = exit_seen_ || (exit && in_sight(solid, eye, *exit + Vec3(0, 1, 0)));
  for (std::size_t index = 0; index < world.things.doors.size(); ++index) notice_door(run, eye, index);
  for (std::size_t index = 0; index < world.things.pickups.size(); ++index) {
    if (in_sight(solid, eye, world.things.pickups[index].position + Vec3(0, 0.8, 0))) pickups_seen_.insert(index);
  }
  std::size_t count = 0;
  const auto notice = [&](Landmark::Kind kind, const Aabb& box) {
    const Aabb near = grown(box, Vec3(0.05));
    if (in_sight(solid, eye, glm::clamp(eye, near.min, near.max))) landmarks_[count] = {kind, box};
    ++count;
  };
  for (const rules::Lift& lift : world.things.lifts) notice(Landmark::Kind::lift, rules::shaft_of(lift));
  for (const Aabb& ladder : world.things.ladders) notice(Landmark::Kind::ladder, ladder);
  for (const rules::Switch& lever : world.things.switches)
    notice(Landmark::Kind::lever, box_at(lever.position, 0.2, 0.2));
  for (const rules::Teleporter& pad : world.things.teleporters) notice(Landmark::Kind::teleporter, rules::pad_box(pad));
}

void Automap::for_each_footprint(const Aabb& region, const std::function<void(const Vec3&)>& visit) const {
  const glm::ivec3 low(glm::floor(region.min));
  const glm::ivec3 high(glm::floor(region.max));
  for (int x = low.x; x <= high.x; ++x) {
    const auto end = footprints_.upper_bound({x, high.z, high.y});
    for (auto print = footprints_.lower_bound({x, low.z, low.y}); print != end; ++print) {
      if (meets({print->second, print->second}, region)) visit(print->second);
    }
  }
}

void Automap::chalk(const ChalkMark& mark) {
  const auto is_there = [&](const ChalkMark& old) {
    return old.normal == mark.normal && glm::distance(old.point, mark.point) < 0.25;
  };
  if (std::erase_if(chalk_marks_, is_there) > 0) return;
  if (chalk_marks_.size() == kMostChalkMarks) chalk_marks_.erase(chalk_marks_.begin());
  chalk_marks_.push_back(mark);
}

void Automap::zoom_by(int steps) { zoom_steps_ = std::clamp(zoom_steps_ + steps, -kMostZoomSteps, kMostZoomSteps); }

double Automap::zoom() const { return std::pow(1.3, zoom_steps_); }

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
