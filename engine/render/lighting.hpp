#pragma once

#include <glm/vec4.hpp>
#include <span>
#include <vector>

#include "render/faces.hpp"
#include "render/quality.hpp"

// Baked vertex lighting. A face is covered with a grid of samples, and at each one the light is summed once: ambient
// light, darkened in corners (ambient occlusion), and each lamp and the sun, as far as shadow rays reach them. The
// samples become the face's vertices, and the GPU blends between them.
namespace wallslide::render {

/// The light at one point of a face, worked out once.
struct LightSample {
  Rgb static_light{0.0F};   // Ambient light, the sun, and any lights but the face's own.
  Rgb flicker_light{0.0F};  // The face's own lights.
  glm::vec4 shares{0.0F};   // How much of each of those arrives: 0 in its shadow.
  float occlusion = 1;      // Less in corners and on stains. It dims what is added later, such as the lamp.
};

/// The lines of a face's grid that are drawn, across and up, as indices into LitFace::lines.
using LineChoice = std::array<std::vector<std::uint8_t>, 2>;

/// A face's light, sampled on a grid.
struct LitFace {
  std::array<std::vector<double>, 2> lines;  // Coordinates on each of plane_axes(), the borders included.
  std::vector<LightSample> samples;          // Row by row.
  std::vector<Light> flicker_lights;         // The strongest four at most, which `high` evaluates for each pixel.
  LineChoice near;
  LineChoice far;

  [[nodiscard]] const LightSample& at(std::size_t across, std::size_t up) const {
    return samples[up * lines[0].size() + across];
  }
};

[[nodiscard]] LitFace light_face(const StaticScene& statics, const BoxFace& face, std::span<const Light> lights,
                                 Quality quality);

/// The light round a model: all lights in sight, as one from a blend of their directions.
struct LightProbe {
  Rgb colour{0.0F};
  glm::vec3 towards{0.0F};
};

[[nodiscard]] LightProbe probe_light(const StaticScene& statics, const Vec3& point, std::span<const Light> lights);

}  // namespace wallslide::render
