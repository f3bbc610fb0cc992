#include <cmath>

#include "textures.hpp"

namespace wallslide::tools {
namespace {

/// Nudges a point, so that straight joints come out chipped.
Point roughened(Point point, float metres) {
  return point + metres * Point(noise(point, 14, 4, 1), noise(point, 14, 4, 2));
}

Texel mortar(Point point) { return {Paint(0.27F, 0.25F, 0.22F) * (1 + 0.3F * noise(point, 128, 2, 3)), 0}; }

/// One block's face, of its own shade and tilt, with its rim worn round.
Texel stone(Point point, const Piece& piece, Paint cool, Paint warm) {
  const Point own = point + 3.0F * Point(piece.trait(5), piece.trait(6));
  const float lumps = noise(own, 12, 5, 4) + 0.35F * noise(own, 64, 3, 12);
  const float crack = ramp(0.007F, 0,
                           std::abs(piece.from_middle.x + piece.from_middle.y * (piece.trait(7) - 0.5F) +
                                    0.07F * noise(own, 16, 4, 5))) *
                      ramp(0.8F, 0.9F, piece.trait(4));
  const float tilt = glm::dot(piece.from_middle, Point(piece.trait(2), piece.trait(3)) - 0.5F);
  const float shade = 0.84F + 0.28F * piece.trait(1) + 0.17F * lumps + 0.1F * noise(point, 256, 1, 6) - 0.4F * crack;
  return {glm::mix(cool, warm, piece.trait(0)) * shade * (0.86F + 0.14F * ramp(0, 0.07F, piece.edge)),
          0.022F * ramp(0, 0.05F, piece.edge) + 0.012F * lumps + 0.04F * tilt - 0.005F * crack};
}

/// Streaks from above, and moss near the floor.
Texel weathered(Point point, Texel texel) {
  texel.colour *= 1 - 0.25F * ramp(0.05F, 0.6F, noise(point, {28, 2}, 3, 7));
  const float damp = ramp(1.2F, 0, point.y) + ramp(3.5F, kRepeat, point.y);
  const float moss = ramp(0.45F, 0.95F, 0.6F * damp + 0.7F * noise(point, 7, 6, 8) - 6 * texel.height + 0.1F);
  texel.colour = glm::mix(texel.colour, Paint(0.25F, 0.33F, 0.16F) * (1 + 0.5F * noise(point, 160, 2, 9)), 0.8F * moss);
  return texel;
}

Texel ashlar(Point point) {
  const Piece block = blocks(roughened(point, 0.018F), {6, 11}, 0.5F, 0.55F);
  const Texel face = stone(point, block, {0.52F, 0.53F, 0.55F}, {0.6F, 0.56F, 0.5F});
  return blend(mortar(point), face, ramp(0.006F, 0.016F, block.edge));
}

Texel wood(Point point, const Piece& plank, Paint colour) {
  const float grain = noise(point + plank.trait(1), {3, 96}, 3, 10);
  return {colour * (0.8F + 0.35F * plank.trait(0) + 0.28F * grain) * (0.4F + 0.6F * ramp(0, 0.016F, plank.edge)),
          0.01F * ramp(0, 0.02F, plank.edge) + 0.002F * grain};
}

}  // namespace

Texel dungeon_wall(Point point) { return weathered(point, ashlar(point)); }

/// Brick between bands of stone.
Texel dungeon_other_wall(Point point) {
  const float course = kRepeat / 11;
  const Piece brick = blocks(roughened(point, 0.007F), {12, 33}, 0.5F, 0.1F);
  Texel face = stone(point, brick, {0.55F, 0.34F, 0.27F}, {0.66F, 0.45F, 0.33F});
  face.height *= 0.6F;
  const Texel brickwork = blend({mortar(point).colour * 1.35F, 0}, face, ramp(0.004F, 0.011F, brick.edge));
  const float bands = ramp(2 * course + 0.004F, 2 * course, point.y) + band(7 * course, 8 * course, point.y);
  return weathered(point, blend(brickwork, ashlar(point), point.y > 10 * course ? 1 : bands));
}

Texel dungeon_floor(Point point) {
  const Piece flag = stones(roughened(point, 0.02F), 7, 20);
  const Texel face = stone(point, flag, {0.45F, 0.46F, 0.48F}, {0.53F, 0.49F, 0.43F});
  const Paint dirt = glm::mix(mortar(point).colour, Paint(0.2F, 0.27F, 0.14F), ramp(0, 0.4F, noise(point, 3, 3, 11)));
  return blend({dirt, 0}, face, ramp(0.006F, 0.02F, flag.edge));
}

/// Boards on beams.
Texel dungeon_ceiling(Point point) {
  const Texel boards = wood(point, blocks(point, {2, 16}, 0.5F, 0), {0.5F, 0.38F, 0.27F});
  const float from_beam = std::abs(glm::fract(point.x + 0.5F) - 0.5F);
  Texel beam = wood({point.y, point.x}, {.edge = 0.12F - from_beam}, {0.4F, 0.28F, 0.19F});
  beam.height += 0.03F;
  return blend({boards.colour * (0.5F + 0.5F * ramp(0.1F, 0.3F, from_beam)), boards.height}, beam,
               ramp(0.125F, 0.115F, from_beam));
}

}  // namespace wallslide::tools
