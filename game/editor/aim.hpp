#pragma once

#include "collision/box_world.hpp"
#include "editor/blueprint.hpp"

// What the pointer is on. Both views give a ray: from the eye, or from above straight down into one storey.
namespace wallslide::editor {

/// The level as the tools see it.
struct Site {
  const Blueprint& blueprint;
  const BoxWorld& walls;  // The level's boxes, under their indices.
  double step = 1;        // Metres of the grid to which all snaps.
};

enum class Vantage { inside, above };

struct Ray {
  Vec3 from{0.0};
  Vec3 way{0.0, -1.0, 0.0};  // Of unit length.
  Vantage vantage = Vantage::inside;
};

struct Aim {
  Ray ray;
  Vec3 point{0.0};  // On a surface or, where there is none, on the storey's plane.
  Vec3 normal{0.0, 1.0, 0.0};
  std::optional<BoxId> box = {};     // That the surface is of.
  std::optional<Entity> thing = {};  // The nearest that the ray meets on its way, or the box or stairs that it ends on.
  Vec3 thing_point{0.0};
  Vec3 thing_normal{0.0};

  /// The axis of the normal.
  [[nodiscard]] int axis() const { return normal.x != 0 ? 0 : normal.y != 0 ? 1 : 2; }
  /// Just under the surface.
  [[nodiscard]] Vec3 inside() const { return point - normal * 1e-3; }
};

struct RayHit {
  double distance = 0;
  Vec3 normal{0.0};
};

/// Where a ray enters a box (the slab method). Nothing if it starts inside.
[[nodiscard]] std::optional<RayHit> enters(const Ray& ray, const Aabb& box);

/// Where a ray crosses the plane across `axis` through `point`.
[[nodiscard]] std::optional<Vec3> on_plane(const Ray& ray, const Vec3& point, int axis);

/// It looks through the solid that the eye is in, as the picture does. Nothing where the ray leaves for the sky.
[[nodiscard]] std::optional<Aim> aim_along(const Site& site, const Ray& ray);

/// The space by which a thing is seen and picked, which a point has too.
[[nodiscard]] Aabb handle_of(const Entity& thing);

/// Its box, and for a lift all that the box passes through.
[[nodiscard]] Aabb swept_space(const Entity& thing);

[[nodiscard]] bool is_solid_at(const BoxWorld& walls, const Aabb& space);

/// Metres from a point to the first wall that way, or `limit`.
[[nodiscard]] double free_run(const BoxWorld& walls, const Vec3& from, const Vec3& way, double limit);

/// The nearest corner of the snap grid, whose heights count from the floor of the point's storey.
[[nodiscard]] Vec3 snapped(const Site& site, const Vec3& point);

/// The square of the snap grid that a point on a surface across `axis` is in, as a flat box.
[[nodiscard]] Aabb snap_square(const Site& site, const Vec3& point, int axis);

/// A flat box drawn out along a normal; backward if `metres` is below 0.
[[nodiscard]] inline Aabb extruded(const Aabb& face, const Vec3& normal, double metres) {
  return merged(face, moved(face, normal * metres));
}

}  // namespace wallslide::editor
