#include "import/model/solids.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <numeric>
#include <tuple>

#include "collision/box_world.hpp"
#include "import/model/faces.hpp"

namespace wallslide::importer {
namespace {

constexpr double kSlack = 0.004;  // Metres within which faces count as meeting.

Vec3 size_of(const Aabb& box) { return box.max - box.min; }
double area_across(const Vec3& size, int axis) { return size[(axis + 1) % 3] * size[(axis + 2) % 3]; }
Vec3 shared_size(const Aabb& a, const Aabb& b) {
  return glm::max(glm::min(a.max, b.max) - glm::max(a.min, b.min), 0.0);
}

/// A box around nearly all of the model is the room that it stands in.
bool is_room(const Aabb& box, const Aabb& extent) {
  return area_across(size_of(box), 1) >= 0.8 * area_across(size_of(extent), 1) && size_of(box).y >= 1.8 &&
         box.max.y >= extent.max.y - 1;
}

/// The triangles in groups that hang together by their corners.
std::vector<std::vector<Triangle>> connected_parts(std::span<const Triangle> triangles) {
  std::vector<std::uint32_t> leader(triangles.size());
  std::iota(leader.begin(), leader.end(), 0U);
  const auto find = [&](std::uint32_t i) {
    while (leader[i] != i) i = leader[i] = leader[leader[i]];
    return i;
  };
  std::vector<std::uint32_t> corners(3 * triangles.size());
  std::iota(corners.begin(), corners.end(), 0U);
  const auto place = [&](std::uint32_t corner) {
    const Vec3& point = triangles[corner / 3][corner % 3];
    return std::tuple(point.x, point.y, point.z);
  };
  std::ranges::sort(corners, {}, place);
  for (std::size_t i = 1; i < corners.size(); ++i) {
    if (place(corners[i]) != place(corners[i - 1])) continue;
    const std::uint32_t a = find(corners[i] / 3);
    const std::uint32_t b = find(corners[i - 1] / 3);
    leader[std::max(a, b)] = std::min(a, b);
  }
  std::vector<std::vector<Triangle>> parts;
  std::vector<std::size_t> part_of(triangles.size());
  for (std::uint32_t i = 0; i < triangles.size(); ++i) {
    part_of[i] = parts.size();
    if (find(i) == i) parts.emplace_back();
    parts[part_of[find(i)]].push_back(triangles[i]);
  }
  return parts;
}

/// Whether the triangles are the four sides and the top of the box around them, with or without its bottom.
bool is_box(std::span<const Triangle> part, const Aabb& box) {
  std::array<std::array<double, 2>, 3> covered{};
  for (const Triangle& triangle : part) {
    const auto axis = flat_axis(triangle);
    if (!axis) return false;
    const bool low = triangle[0][*axis] - box.min[*axis] <= kSlack;
    if (!low && box.max[*axis] - triangle[0][*axis] > kSlack) return false;
    covered[*axis][low ? 0 : 1] += std::abs(area_vector(triangle)[*axis]);
  }
  const auto whole = [&](int axis, int end) {
    const double area = area_across(size_of(box), axis);
    return area > 0 && std::abs(covered[axis][end] - area) <= 0.01 * area;
  };
  return whole(0, 0) && whole(0, 1) && whole(2, 0) && whole(2, 1) && whole(1, 1);
}

/// Faces, indexed by place.
struct Surface {
  std::vector<Face> faces;
  BoxWorld index;

  explicit Surface(std::vector<Face> all) : faces(std::move(all)) {
    std::vector<Aabb> boxes(faces.size());
    std::ranges::transform(faces, boxes.begin(), &Face::box);
    index = BoxWorld(std::move(boxes));
  }
  template <class Visit>
  void for_each_near(const Aabb& region, Visit visit) const {
    index.for_each_near(region, [&](BoxId id, const Aabb&) { visit(faces[id]); });
  }
};

/// How far down a face reaches that hangs from one whole edge of a top and looks away from it.
std::optional<double> skirt_bottom(const Surface& surface, const Aabb& top, int axis, bool positive) {
  Aabb edge = top;
  edge.min[axis] = edge.max[axis] = positive ? top.max[axis] : top.min[axis];
  const int along = 2 - axis;
  double length = 0;
  double bottom = -HUGE_VAL;
  surface.for_each_near(grown(edge, Vec3(kSlack)), [&](const Face& face) {
    const double shared = shared_size(face.box, edge)[along];
    if (face.axis != axis || face.positive != positive || face.box.min.y > top.min.y - kSlack || shared <= kSlack)
      return;
    length += shared;
    bottom = std::max(bottom, face.box.min.y);
  });
  return length >= 0.9 * size_of(top)[along] ? std::optional(bottom) : std::nullopt;
}

/// Where two blocks touch, their faces stand back to back, and nobody can be between them.
bool is_backed(const Surface& surface, const Face& face, const Vec3& at) {
  bool backed = false;
  surface.for_each_near(grown({at, at}, Vec3(kSlack)), [&](const Face& other) {
    backed = backed || (other.axis == face.axis && other.positive != face.positive);
  });
  return backed;
}

/// The wall under a top that has skirts on two opposite edges, down to the first thing below it. A top with anything
/// standing free under it is a roof.
std::optional<Aabb> wall_under(const Surface& surface, const Aabb& top, int axis) {
  const auto near = skirt_bottom(surface, top, axis, false);
  const auto far = near ? skirt_bottom(surface, top, axis, true) : std::nullopt;
  if (!far) return std::nullopt;
  Aabb wall = top;
  wall.min.y = std::max(*near, *far);
  const auto inside = [&] { return grown(wall, -glm::min(Vec3(kSlack), size_of(wall) / 2.0)); };
  surface.for_each_near(inside(), [&](const Face& face) {
    if (face.axis == 1) wall.min.y = std::max(wall.min.y, face.box.max.y);
  });
  bool roof = false;
  surface.for_each_near(inside(), [&](const Face& face) {
    const Aabb part{glm::max(face.box.min, wall.min), glm::min(face.box.max, wall.max)};
    roof = roof || !is_backed(surface, face, centre(part));
  });
  return roof ? std::nullopt : std::optional(wall);
}

/// Hollow walls would be rooms that nobody can enter, and the start might be put in one.
std::vector<Aabb> fill_walls(const Surface& surface, const Aabb& extent) {
  std::vector<Aabb> walls;
  for (const Face& face : surface.faces) {
    if (face.axis != 1 || !face.positive) continue;
    std::optional<Aabb> wall = wall_under(surface, face.box, 2);
    if (!wall) wall = wall_under(surface, face.box, 0);
    if (wall && !is_room(*wall, extent)) walls.push_back(*wall);
  }
  join_boxes(walls);
  return walls;
}

/// Whether the walls just behind a face account for all of it.
bool is_covered(const Face& face, const BoxWorld& walls) {
  Vec3 back(0);
  back[face.axis] = face.positive ? -kSlack / 4 : kSlack / 4;
  const Aabb behind = moved(face.box, back);
  double area = 0;
  walls.for_each_near(behind,
                      [&](BoxId, const Aabb& wall) { area += area_across(shared_size(behind, wall), face.axis); });
  return area >= area_across(size_of(face.box), face.axis) - 1e-6;
}

}  // namespace

Result<std::vector<Aabb>> boxes_of_meshes(std::span<const std::span<const Triangle>> meshes, const Aabb& extent) {
  std::vector<Aabb> boxes;
  std::vector<Triangle> flat;
  std::vector<Triangle> slanted;
  for (const std::span<const Triangle> mesh : meshes) {
    for (std::vector<Triangle>& part : connected_parts(mesh)) {
      std::erase_if(part, [](const Triangle& triangle) { return area_vector(triangle) == Vec3(0); });
      if (part.empty()) continue;
      if (const Aabb box = box_around(part); is_box(part, box) && !is_room(box, extent)) {
        boxes.push_back(box);
        continue;
      }
      for (const Triangle& triangle : part) (flat_axis(triangle) ? flat : slanted).push_back(triangle);
    }
  }
  WS_TRY(std::vector<Face> faces, flat_faces(flat));
  const Surface surface(std::move(faces));
  const std::vector<Aabb> walls = fill_walls(surface, extent);
  const BoxWorld wall_index(walls);
  boxes.insert(boxes.end(), walls.begin(), walls.end());
  std::vector<Aabb> rest = stepped_boxes(slanted);
  for (const Face& face : surface.faces) {
    if (!is_covered(face, wall_index)) rest.push_back(face.box);
  }
  join_boxes(rest);  // Which also makes one of a face's two sides.
  boxes.insert(boxes.end(), rest.begin(), rest.end());
  return boxes;
}

}  // namespace wallslide::importer
