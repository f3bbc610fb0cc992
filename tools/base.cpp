#include <cmath>

#include "textures.hpp"

namespace wallslide::tools {
namespace {

constexpr Paint kDarkSteel{0.27F, 0.29F, 0.32F};

/// From 0 to 1 and back, `count` times a metre.
float zigzag(float metres, float count) { return std::abs(2 * glm::fract(metres * count) - 1); }

/// A painted plate with a bevel, a groove round it and a rivet in each corner.
Texel plate(Point point, glm::ivec2 count, Paint colour) {
  const Piece piece = blocks(point, count, 0, 0);
  const float rivet =
      ramp(0.022F, 0.01F, glm::distance(glm::abs(piece.from_middle), kRepeat / Point(count) / 2.0F - 0.07F));
  const float chipped = ramp(0.62F, 0.7F, noise(point, 56, 4, 60) + 0.5F * ramp(0.05F, 0, piece.edge));
  const Paint paint = colour * (0.92F + 0.14F * piece.trait(0) + 0.05F * noise(point, {8, 256}, 2, 61));
  return {
      glm::mix(paint, Paint(0.42F, 0.41F, 0.4F), 0.7F * chipped) * (0.25F + 0.75F * ramp(0.004F, 0.012F, piece.edge)),
      0.012F * ramp(0.004F, 0.028F, piece.edge) + 0.008F * rivet};
}

Texel slats(float across, float count) {
  const float slat = ramp(0.25F, 0.6F, zigzag(across, count));
  return {kDarkSteel * (0.3F + 1.2F * slat), 0.01F * slat};
}

/// A pipe along the wall, clamped every metre.
Texel with_pipe(Point point, Texel wall, float height, float radius, Paint colour) {
  const float off = (point.y - height) / radius;
  if (std::abs(off) >= 1) return wall;
  const float round = std::sqrt(1 - off * off);
  const float clamp = ramp(0.1F, 0.08F, zigzag(point.x, 1));
  const Paint paint = glm::mix(colour, Paint(0.55F), clamp);
  return {paint * (0.35F + 0.65F * round) + 0.16F * ramp(0.3F, 0, std::abs(off - 0.35F)),
          0.6F * radius * round + 0.006F * clamp};
}

Texel grimy(Point point, Texel texel) {
  const float rust = ramp(0.25F, 0.75F, noise(point, {24, 3}, 4, 62)) * ramp(-0.3F, 0.3F, noise(point, 3, 2, 63));
  texel.colour = glm::mix(texel.colour, texel.colour * Paint(0.8F, 0.62F, 0.48F), 0.7F * rust);
  texel.colour *= 1 + 0.1F * noise(point, 6, 6, 64);
  return texel;
}

Texel hazard_stripes(Point point) {
  const float yellow = ramp(0.47F, 0.53F, zigzag(point.x + point.y, 3));
  const float worn = ramp(0.25F, 0.6F, noise(point, 30, 4, 65));
  return {glm::mix(glm::mix(Paint(0.13F), Paint(0.82F, 0.66F, 0.16F), yellow), kDarkSteel, 0.8F * worn), 0.016F};
}

}  // namespace

Texel base_wall(Point point) {
  Texel wall = plate(point, {4, 4}, {0.58F, 0.62F, 0.66F});
  wall = blend(wall, plate(point, {2, 8}, {0.3F, 0.42F, 0.52F}), band(0.5F, 1, point.y));
  wall = blend(wall, plate(point, {8, 8}, kDarkSteel * 1.3F), ramp(0.504F, 0.496F, point.y));
  const Piece panel = blocks(point, {4, 4}, 0, 0);
  const float vent = band(-0.3F, 0.3F, panel.from_middle.x) * band(1.2F, 1.5F, point.y);
  if (panel.id % 4 == 1) wall = blend(wall, slats(point.y, 20), vent);
  wall = blend(wall, {kDarkSteel * 0.5F, 0}, band(2.5F, 2.86F, point.y));
  wall = with_pipe(point, wall, 2.76F, 0.07F, {0.5F, 0.53F, 0.56F});
  return grimy(point, with_pipe(point, wall, 2.6F, 0.05F, {0.7F, 0.4F, 0.22F}));
}

/// Corrugated sheet between girders, over a warning stripe.
Texel base_other_wall(Point point) {
  const float rib = ramp(0.25F, 0.75F, zigzag(point.x, 6));
  Texel wall{Paint(0.66F, 0.38F, 0.22F) * (0.8F + 0.22F * rib), 0.016F * rib};
  wall = blend(wall, plate(point, {4, 8}, {0.66F, 0.66F, 0.63F}), band(1.5F, 2, point.y));
  wall = blend(wall, plate(point, {4, 8}, kDarkSteel * 1.3F), ramp(0.504F, 0.496F, point.y) + band(2.5F, 3, point.y));
  wall = blend(wall, hazard_stripes(point), band(0.5F, 0.72F, point.y));
  Texel girder = plate(point + Point(0.125F, 0), {16, 4}, kDarkSteel * 1.5F);
  girder.height += 0.02F;
  return grimy(point, blend(wall, girder, ramp(0.87F, 0.88F, zigzag(point.x, 0.5F))));
}

/// Tread plate, with a grating here and there.
Texel base_floor(Point point) {
  const Piece tile = blocks(point, {4, 4}, 0, 0);
  const Piece cell = blocks(point, {40, 40}, 0, 0);
  const float lean = (cell.id + cell.id / 1000) % 2 == 0 ? 1 : -1;
  const Point turned{cell.from_middle.x + lean * cell.from_middle.y, cell.from_middle.x - lean * cell.from_middle.y};
  const float tread = ramp(1, 0.5F, glm::length(turned / Point(0.065F, 0.02F))) * ramp(0.1F, 0.11F, tile.edge);
  Texel floor = plate(point, {4, 4}, {0.46F, 0.48F, 0.5F});
  floor = {floor.colour * (1 + 0.16F * tread), floor.height + 0.004F * tread};
  const float bars = ramp(0.02F, 0.012F, cell.edge);
  if (tile.id == 1000 || tile.id == 3002) {
    floor = blend(floor, {kDarkSteel * (0.25F + 1.3F * bars), 0.01F * bars}, ramp(0.1F, 0.11F, tile.edge));
  }
  floor.colour *= 1 + 0.16F * noise(point, 5, 6, 66);
  return floor;
}

Texel base_ceiling(Point point) {
  const Piece tile = blocks(point, {4, 4}, 0, 0);
  const Texel ceiling = plate(point, {4, 4}, {0.45F, 0.48F, 0.52F});
  return blend(ceiling, slats(point.x, 8), tile.trait(3) > 0.7F ? ramp(0.17F, 0.18F, tile.edge) : 0);
}

}  // namespace wallslide::tools
