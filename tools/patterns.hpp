#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

// Patterns of a point in metres. Each repeats every kRepeat metres both ways, so all that is built of them is seamless.
namespace wallslide::tools {

using Point = glm::vec2;
using Paint = glm::vec3;  // sRGB.

inline constexpr float kRepeat = 4;

/// From 0 to 1, the same for the same arguments.
[[nodiscard]] float random(int x, int y, int seed);

/// From -1 to 1, with `bumps` across and up one repeat, and finer ones for each further octave.
[[nodiscard]] float noise(Point point, glm::ivec2 bumps, int octaves, int seed);
[[nodiscard]] inline float noise(Point point, int bumps, int octaves, int seed) {
  return noise(point, {bumps, bumps}, octaves, seed);
}

/// One stone, plank or panel of many.
struct Piece {
  float edge = 0;  // Metres to its border.
  int id = 0;
  Point from_middle{0.0F};

  [[nodiscard]] float trait(int which) const { return random(id, which, 77); }
};

/// Courses of blocks, `count` across and up. Odd courses are shifted by `shift` blocks, and `jitter` varies widths.
[[nodiscard]] Piece blocks(Point point, glm::ivec2 count, float shift, float jitter);
/// Irregular stones, `count` across.
[[nodiscard]] Piece stones(Point point, int count, int seed);

/// The uppermost of many scattered leaves.
struct Leaf {
  float depth = -1;  // From 0, the lowest, to 1; -1 where there is no leaf.
  float shade = 0;   // How much the leaf's fold, vein and rim brighten it; near 1.
  float hue = 0;     // From 0 to 1.
  Point middle{0.0F};
};
[[nodiscard]] Leaf leaves(Point point, int count, int layers, int seed);

/// 0 up to `from`, and 1 from `to`. They may be in either order.
[[nodiscard]] float ramp(float from, float to, float value);
/// 1 between `from` and `to`, with slightly soft borders.
[[nodiscard]] float band(float from, float to, float value);

}  // namespace wallslide::tools
