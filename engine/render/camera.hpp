#pragma once

#include <array>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>

#include "collision/aabb.hpp"

namespace wallslide::render {

struct Camera {
  Vec3 eye{0.0};
  double yaw = 0;             // Degrees; 0 faces north (-Z) and 90 east (+X).
  double pitch = 0;           // Degrees; above 0 looks up.
  double field_of_view = 70;  // Degrees from top to bottom.
};

/// A camera fitted to a frame. All that GL sees is relative to the eye, so floats suffice however far out it stands.
struct View {
  Vec3 eye{0.0};
  Vec3 right{0.0}, up{0.0}, forward{0.0};
  double far = 0;              // Metres from the eye, in any direction, past which nothing is drawn.
  double focal = 1;            // Pixels that one metre covers, one metre away.
  glm::mat4 to_clip{1.0F};     // From metres relative to the eye.
  std::array<Vec3, 4> inward;  // The normals of the frustum's sides, which all pass through the eye.

  [[nodiscard]] glm::vec3 relative(const Vec3& point) const { return point - eye; }
};

/// The whole near plane lies within `clearance` metres of the eye, so it cuts nothing that is farther away.
[[nodiscard]] View make_view(const Camera& camera, glm::ivec2 pixels, double clearance, double far);

/// False only if no part of the box is in the frustum.
[[nodiscard]] bool in_view(const View& view, const Aabb& box);

/// From the point to the nearest point of the box; 0 inside it.
[[nodiscard]] double distance_to(const Aabb& box, const Vec3& point);

}  // namespace wallslide::render
