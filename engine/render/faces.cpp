#include "render/faces.hpp"

#include <glm/common.hpp>
#include <span>

namespace wallslide::render {
namespace {

/// Metres. Planes nearer to each other than this would fight in the depth buffer, so they count as one.
constexpr double kFlush = 1e-4;

/// A flat box on one side of the room.
Aabb side_of(Aabb room, Facing facing) {
  const int axis = axis_of(facing);
  room.min[axis] = room.max[axis] = sign_of(facing) > 0 ? room.max[axis] : room.min[axis];
  return room;
}

/// Where a box's side lies, measured along the way that it faces.
double front_of(const Aabb& box, Facing facing) {
  return sign_of(facing) > 0 ? box.max[axis_of(facing)] : -box.min[axis_of(facing)];
}

double back_of(const Aabb& box, Facing facing) {
  return sign_of(facing) > 0 ? box.min[axis_of(facing)] : -box.max[axis_of(facing)];
}

bool has_area(const Aabb& rect, Facing facing) {
  return std::ranges::all_of(plane_axes(facing), [&](int axis) { return rect.max[axis] - rect.min[axis] > 1e-6; });
}

/// The part of a box's side that looks into a tile. A side on the border of two tiles looks into one of them.
std::optional<Aabb> side_in(const Aabb& tile, const Aabb& box, Facing facing) {
  const double front = front_of(box, facing);
  if (front < back_of(tile, facing) || front >= front_of(tile, facing)) return std::nullopt;
  Aabb rect{glm::max(box.min, tile.min), glm::min(box.max, tile.max)};
  rect.min[axis_of(facing)] = rect.max[axis_of(facing)] = front * sign_of(facing);
  return has_area(rect, facing) ? std::optional(rect) : std::nullopt;
}

/// Adds to `rest` what `cover` leaves of `rect`, seen along `facing`.
void subtract(Aabb rect, const Aabb& cover, Facing facing, std::vector<Aabb>& rest) {
  if (!has_area({glm::max(rect.min, cover.min), glm::min(rect.max, cover.max)}, facing)) {
    rest.push_back(rect);
    return;
  }
  for (const int axis : plane_axes(facing)) {
    Aabb before = rect;
    Aabb after = rect;
    before.max[axis] = rect.min[axis] = std::max(rect.min[axis], cover.min[axis]);
    after.min[axis] = rect.max[axis] = std::min(rect.max[axis], cover.max[axis]);
    if (has_area(before, facing)) rest.push_back(before);
    if (has_area(after, facing)) rest.push_back(after);
  }
}

/// What the other solids leave of one's side. Of two sides in one plane, the earlier solid's is kept.
std::vector<Aabb> uncovered(const Aabb& side, Facing facing, std::span<const Aabb> solids, std::size_t own) {
  const double plane = front_of(side, facing);
  std::vector<Aabb> pieces{side};
  std::vector<Aabb> rest;
  for (std::size_t other = 0; other < solids.size() && !pieces.empty(); ++other) {
    const double front = front_of(solids[other], facing) - plane;
    const bool covers = back_of(solids[other], facing) - plane <= kFlush && front > (other < own ? -kFlush : kFlush);
    if (!covers) continue;
    rest.clear();
    for (const Aabb& piece : pieces) subtract(piece, solids[other], facing, rest);
    pieces.swap(rest);
  }
  return pieces;
}

/// Nobody sees a room from below, and one with a roof is open to a camera outside it.
bool is_drawn(const StaticScene& statics, const Aabb& solid, Facing facing) {
  const bool outermost = front_of(solid, facing) >= front_of(statics.room, facing);
  const bool flat = front_of(solid, facing) == back_of(solid, facing);
  return !outermost || (facing != Facing::down && !(statics.roofed && flat));
}

using NamedBox = std::pair<BoxId, Aabb>;

/// A later box comes first, so that of two sides in one plane it is the later one's that shows, like paint.
std::vector<NamedBox> named_solids_near(const StaticScene& statics, const Aabb& region) {
  std::vector<NamedBox> found;
  statics.boxes->for_each_near(region, [&](BoxId id, const Aabb& box) { found.emplace_back(id, box); });
  std::ranges::sort(found, std::greater{}, &NamedBox::first);
  const auto repeats = std::ranges::unique(found, {}, &NamedBox::second);
  found.erase(repeats.begin(), repeats.end());
  for (const Facing facing : kFacings) {
    const Aabb side = side_of(statics.room, facing);
    if ((statics.roofed || facing == Facing::down) && meets(side, region)) found.emplace_back(kBounds, side);
  }
  return found;
}

std::vector<Aabb> boxes_of(std::span<const NamedBox> named) {
  std::vector<Aabb> boxes(named.size());
  std::ranges::transform(named, boxes.begin(), &NamedBox::second);
  return boxes;
}

void add_tile(const StaticScene& statics, const Aabb& tile, std::vector<BoxFace>& faces) {
  const std::vector<NamedBox> named = named_solids_near(statics, grown(tile, Vec3(kFlush)));
  const std::vector<Aabb> solids = boxes_of(named);
  for (std::size_t index = 0; index < solids.size(); ++index) {
    for (const Facing facing : kFacings) {
      const auto side = side_in(tile, solids[index], facing);
      if (!side || !is_drawn(statics, solids[index], facing)) continue;
      for (const Aabb& piece : uncovered(*side, facing, solids, index)) {
        faces.push_back({piece, facing, statics.material_of(named[index].first, solids[index], facing), solids[index]});
      }
    }
  }
}

}  // namespace

std::vector<Aabb> solids_near(const StaticScene& statics, const Aabb& region) {
  return boxes_of(named_solids_near(statics, region));
}

std::vector<BoxFace> loose_faces(const LooseBox& loose, const Vec3& eye, const Aabb& region) {
  std::vector<BoxFace> faces;
  for (const Facing facing : kFacings) {
    const Aabb side = side_of(loose.box, facing);
    if (glm::dot(eye - side.min, normal_of(facing)) <= 0 || !meets(side, region)) continue;
    const glm::ivec3 first(glm::floor(glm::max(side.min, region.min) / kTileSize));
    const glm::ivec3 count = glm::ivec3(glm::floor(glm::min(side.max, region.max) / kTileSize)) - first + 1;
    for (int index = 0; index < count.x * count.y * count.z; ++index) {
      const Vec3 corner =
          Vec3(first + glm::ivec3(index % count.x, index / count.x % count.y, index / count.x / count.y)) * kTileSize;
      const Aabb rect{glm::max(side.min, corner), glm::min(side.max, corner + kTileSize)};
      if (has_area(rect, facing))
        faces.push_back({rect, facing, loose.materials[static_cast<std::size_t>(facing)], loose.box, loose.shift});
    }
  }
  return faces;
}

std::vector<BoxFace> exposed_faces(const StaticScene& statics, const Aabb& chunk) {
  constexpr int kTiles = static_cast<int>(kChunkSize / kTileSize);
  std::vector<BoxFace> faces;
  for (int index = 0; index < kTiles * kTiles * kTiles; ++index) {
    const glm::ivec3 place{index % kTiles, index / kTiles % kTiles, index / kTiles / kTiles};
    const Vec3 corner = chunk.min + Vec3(place) * kTileSize;
    const Aabb tile{corner, corner + kTileSize};
    if (meets(tile, statics.room)) add_tile(statics, tile, faces);
  }
  return faces;
}

}  // namespace wallslide::render
