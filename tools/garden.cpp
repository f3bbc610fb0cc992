#include <cmath>

#include "textures.hpp"

namespace wallslide::tools {
namespace {

Texel foliage(const Leaf& leaf, Paint dark, Paint light) {
  const float clump = noise(leaf.middle, 7, 2, 30);
  const Paint colour = glm::mix(dark, light, glm::clamp(0.2F + 0.5F * leaf.hue + 0.5F * clump, 0.0F, 1.0F));
  return {colour * leaf.shade * (0.36F + 0.72F * leaf.depth * leaf.depth + 0.2F * clump),
          0.008F * leaf.depth + 0.006F * leaf.shade};
}

Texel paving(Point point, const Piece& piece, Paint cool, Paint warm) {
  const float lumps = noise(point + piece.trait(2), 14, 5, 31);
  const float shade = 0.88F + 0.18F * piece.trait(1) + 0.13F * lumps + 0.07F * noise(point, 256, 1, 32);
  return {glm::mix(cool, warm, piece.trait(0)) * shade, 0.014F * ramp(0, 0.045F, piece.edge) + 0.007F * lumps};
}

/// How high a ridge stands, in radians, in a compass direction.
float ridge(float turn, int seed) {
  return 0.13F - 0.17F * std::abs(noise({turn / 6.2831853F * kRepeat, 0}, 9, 6, seed)) + 0.04F * std::cos(turn);
}

Paint with_clouds(Paint sky, glm::vec3 direction, glm::vec3 sun) {
  const Point overhead = Point(direction.x, direction.z) / (direction.y + 0.22F) * 0.55F;
  const float density = noise(overhead, {7, 10}, 7, 40);
  const float lit =
      glm::clamp(0.6F + 2.6F * (density - noise(overhead + Point(sun.x, sun.z) * 0.05F, {7, 10}, 5, 40)), 0.0F, 1.0F);
  const Paint cloud = glm::mix(Paint(0.62F, 0.6F, 0.72F), Paint(1.0F, 0.92F, 0.82F), lit);
  return glm::mix(sky, cloud, 0.92F * ramp(0.04F, 0.42F, density) * ramp(0.03F, 0.22F, direction.y));
}

}  // namespace

Texel garden_wall(Point point) {
  const Leaf leaf = leaves(point, 40, 6, 100);
  if (leaf.depth < 0) return {{0.06F, 0.09F, 0.05F}, 0};
  Texel hedge = foliage(leaf, {0.24F, 0.44F, 0.22F}, {0.52F, 0.66F, 0.27F});
  hedge.height += 0.05F * noise(point, 7, 2, 30);
  return hedge;
}

/// Sandstone, half overgrown with ivy.
Texel garden_other_wall(Point point) {
  const Piece block = blocks(point + 0.01F * noise(point, 16, 3, 33), {7, 14}, 0.5F, 0.5F);
  const auto growth = [](Point at) { return noise(at, {5, 2}, 3, 34) + 0.22F * std::cos((at.y - 3.3F) * 1.5708F); };
  Texel wall = blend({{0.42F, 0.38F, 0.31F}, 0}, paving(point, block, {0.7F, 0.66F, 0.58F}, {0.76F, 0.66F, 0.5F}),
                     ramp(0.004F, 0.012F, block.edge));
  wall.colour *= 1 - 0.6F * ramp(-0.02F, 0.22F, growth(point + Point(0, 0.04F)));
  const Leaf leaf = leaves(point, 36, 4, 200);
  if (leaf.depth < 0 || growth(leaf.middle) < 0.25F - 0.25F * leaf.hue) return wall;
  const Texel ivy = foliage(leaf, {0.25F, 0.45F, 0.25F}, {0.5F, 0.62F, 0.26F});
  return {ivy.colour * 1.1F, ivy.height + 0.018F};
}

/// Worn setts, with grass between and over them.
Texel garden_floor(Point point) {
  const Piece sett = stones(point + 0.012F * noise(point, 20, 3, 35), 10, 50);
  const float blades = noise(point, {256, 96}, 2, 36) + noise(point, {96, 256}, 2, 37);
  const Paint green = glm::mix(Paint(0.25F, 0.39F, 0.16F), Paint(0.43F, 0.5F, 0.22F), 0.5F + noise(point, 9, 3, 38));
  const float gap = 0.016F + 0.06F * ramp(-0.1F, 0.6F, noise(point, 3, 3, 39)) + 0.014F * blades;
  Texel stone = paving(point, sett, {0.63F, 0.62F, 0.58F}, {0.71F, 0.64F, 0.53F});
  stone.colour *= 0.78F + 0.22F * ramp(gap, gap + 0.04F, sett.edge);
  return blend({green * (1 + 0.32F * blades), 0.006F + 0.002F * blades}, stone,
               ramp(gap - 0.004F, gap + 0.004F, sett.edge));
}

/// Late afternoon, with the sun in the south-west, where the theme has it, and the highest mountains in the north.
Paint garden_sky(float turn, float rise) {
  const glm::vec3 direction{std::sin(turn) * std::cos(rise), std::sin(rise), -std::cos(turn) * std::cos(rise)};
  const glm::vec3 sun = glm::normalize(glm::vec3(-0.55F, 0.74F, 0.38F));
  const Paint haze{0.8F, 0.79F, 0.76F};
  const float from_sun = glm::distance(direction, sun);
  Paint sky = glm::mix(Paint(0.22F, 0.43F, 0.78F), Paint(0.88F, 0.85F, 0.8F), std::exp(-3.4F * rise));
  sky = with_clouds(sky, direction, sun);
  sky += Paint(1.0F, 0.8F, 0.5F) * (0.6F * std::exp(-5 * from_sun) + ramp(0.05F, 0.025F, from_sun));
  const float crags = 1 + 0.1F * noise({turn / 6.2831853F * kRepeat, rise}, 64, 4, 43);
  sky = glm::mix(sky, Paint(0.6F, 0.64F, 0.74F) * crags, ramp(0.003F, 0, rise - ridge(turn, 41) - 0.03F));
  sky = glm::mix(sky, Paint(0.47F, 0.55F, 0.6F) * crags, ramp(0.003F, 0, rise - 0.7F * ridge(turn, 42)));
  return glm::mix(sky, haze, ramp(0.1F, 0, rise));
}

}  // namespace wallslide::tools
