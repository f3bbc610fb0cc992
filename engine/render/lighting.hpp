#pragma once

#include <glm/vec4.hpp>
#include <span>
#include <vector>

#include "render/faces.hpp"
#include "render/quality.hpp"

// Baked vertex lighting. A face is covered with a grid of samples, and at each one the light is summed once: ambient
// light, darkened in corners (ambient occlusion), and each lamp and the sun, as far as shadow rays reach them. The
// samples become the face's vertices, and the GPU blends between them. A shadow ray is tested only against
// the few boxes that lie between its row of samples and the light.
namespace wallslide::render {

/// The light at one point of a face, worked out once.
struct LightSample {
  Rgb static_light{0.0F};   // Ambient light, the sun, and any lights but the face's own.
  Rgb flicker_light{0.0F};  // The face's own lights.
  glm::vec4 shares{0.0F};   // How much of each of those arrives: 0 in its shadow.
  float occlusion = 1;      // Less in corners and on stains. It dims what is added later, such as the lamp.
};

/// Some of the lines of a face's grid, across and up, as indices into LitFace::lines.
using LineChoice = std::array<std::vector<std::uint8_t>, 2>;

/// A face's light, on those lines of the grid that add something.
struct LitFace {
  std::array<std::vector<double>, 2> lines;  // Coordinates on each of plane_axes(), the borders included.
  std::vector<LightSample> samples;          // Row by row.
  std::vector<Light> flicker_lights;         // The strongest four at most, which `high` evaluates for each pixel.
  LineChoice far;                            // Enough for a face that is far away.
  Aabb reach = {};                           // Holds every shadow ray.
  std::uint64_t serial = 0;                  // ChunkCache gives each its own.

  [[nodiscard]] const LightSample& at(std::size_t across, std::size_t up) const {
    return samples[up * lines[0].size() + across];
  }
};

/// What lights a place, and what shades it beside the static scene's boxes.
struct Surroundings {
  std::span<const Light> lights;
  std::span<const Aabb> shutters = {};
};

/// Metres between samples.
[[nodiscard]] inline double sample_spacing(Quality quality) { return quality == Quality::high ? 0.25 : 0.5; }

[[nodiscard]] LitFace light_face(const StaticScene& statics, const BoxFace& face, const Surroundings& around,
                                 double spacing);

/// The light round a model: all lights in sight, as one from a blend of their directions.
struct LightProbe {
  Rgb colour{0.0F};
  glm::vec3 towards{0.0F};
};

[[nodiscard]] LightProbe probe_light(const StaticScene& statics, const Vec3& point, const Surroundings& around);

}  // namespace wallslide::render
