#include "render/camera.hpp"

#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace wallslide::render {
namespace {

constexpr double kNearest = 0.001;  // Metres. A nearer plane would leave the depth buffer no precision.
constexpr double kUsualNear = 0.1;

}  // namespace

View make_view(const Camera& camera, glm::ivec2 pixels, double clearance, double far) {
  const double yaw = glm::radians(camera.yaw);
  const double pitch = glm::radians(camera.pitch);
  View view{.eye = camera.eye, .far = far};
  view.forward = {std::sin(yaw) * std::cos(pitch), std::sin(pitch), -std::cos(yaw) * std::cos(pitch)};
  view.right = {std::cos(yaw), 0.0, std::sin(yaw)};
  view.up = glm::cross(view.right, view.forward);

  const double tall = std::tan(glm::radians(camera.field_of_view) / 2);
  view.focal = pixels.y / (2 * tall);
  const double wide = tall * pixels.x / pixels.y;
  const double corner = std::sqrt(1 + tall * tall + wide * wide);  // From the eye, for a plane 1 m away.
  const double near = std::clamp(0.9 * clearance / corner, kNearest, kUsualNear);
  view.to_clip = glm::frustum(-wide * near, wide * near, -tall * near, tall * near, near, far * 1.1) *
                 glm::lookAt(Vec3(0.0), view.forward, view.up);
  view.inward = {view.forward * wide + view.right, view.forward * wide - view.right, view.forward * tall + view.up,
                 view.forward * tall - view.up};
  return view;
}

bool in_view(const View& view, const Aabb& box) {
  const Vec3 middle = centre(box) - view.eye;
  const Vec3 half = (box.max - box.min) * 0.5;
  return std::ranges::all_of(view.inward, [&](const Vec3& normal) {
    return glm::dot(normal, middle) + glm::dot(glm::abs(normal), half) >= 0;
  });
}

double distance_to(const Aabb& box, const Vec3& point) {
  return glm::length(glm::clamp(point, box.min, box.max) - point);
}

}  // namespace wallslide::render
