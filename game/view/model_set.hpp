#pragma once

#include <glm/ext/matrix_transform.hpp>
#include <vector>

#include "render/static_scene.hpp"

namespace wallslide::view {

/// The models of what moves.
struct ModelSet {
  std::vector<render::ModelId> monsters, weapons, pickups;  // In the order of their definitions.
  render::ModelId exit = 0;
  render::ModelId door = 0;
};

// The pieces of a pose.
[[nodiscard]] inline glm::mat4 shift_by(const Vec3& metres) { return glm::translate(glm::mat4(1), glm::vec3(metres)); }
[[nodiscard]] inline glm::mat4 stretch_by(const Vec3& factors) { return glm::scale(glm::mat4(1), glm::vec3(factors)); }
/// Above 0, a model's front rises.
[[nodiscard]] inline glm::mat4 tilt_by(double radians) {
  return glm::rotate(glm::mat4(1), static_cast<float>(radians), {1, 0, 0});
}

[[nodiscard]] inline render::Sprite glow_at(const Vec3& position, double radius, const render::Rgb& colour) {
  return {render::Sprite::Kind::glow, position, glm::vec2(static_cast<float>(radius)), colour};
}

}  // namespace wallslide::view
