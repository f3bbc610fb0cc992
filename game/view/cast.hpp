#pragma once

#include <array>
#include <glm/ext/matrix_transform.hpp>

#include "level/things.hpp"
#include "render/stage.hpp"

namespace wallslide {

/// The models of what moves.
struct Cast {
  std::array<ModelId, kMonsterKindNames.size()> monsters{};  // By MonsterKind.
  std::array<ModelId, kKeyKinds.size()> keys{};              // By KeyKind.
  ModelId exit = 0;
  ModelId door = 0;
  ModelId health = 0;
  ModelId weapon = 0;
};

inline constexpr Rgb kShotColour{0.3F, 0.75F, 1.0F};
inline constexpr Rgb kThrownColour{0.85F, 0.25F, 1.0F};

// The pieces of a pose.
[[nodiscard]] inline glm::mat4 shift_by(const Vec3& metres) { return glm::translate(glm::mat4(1), glm::vec3(metres)); }
[[nodiscard]] inline glm::mat4 stretch_by(const Vec3& factors) { return glm::scale(glm::mat4(1), glm::vec3(factors)); }
/// Above 0, a model's front rises.
[[nodiscard]] inline glm::mat4 tilt_by(double radians) {
  return glm::rotate(glm::mat4(1), static_cast<float>(radians), {1, 0, 0});
}

[[nodiscard]] inline Sprite glow_at(const Vec3& position, double radius, const Rgb& colour) {
  return {Sprite::Kind::glow, position, glm::vec2(static_cast<float>(radius)), colour};
}

}  // namespace wallslide
