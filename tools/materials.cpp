// The materials that every theme offers, and those of the campaign. Each fills one repeat, whatever size it is given.
#include <cmath>

#include "textures.hpp"

namespace wallslide::tools {
namespace {

/// From the nearest border of the repeat.
float from_border(Point point) {
  const Point near = glm::min(point, kRepeat - point);
  return std::min(near.x, near.y);
}

/// A board that runs along `along`, with its border `edge` away.
Texel board(float along, float across, float edge, int id, float height) {
  const float grain = noise({along, across}, {3, 90}, 3, 90 + id);
  const Paint wood = Paint(0.66F, 0.47F, 0.27F) * (0.85F + 0.25F * random(id, 0, 91) + 0.16F * grain);
  return {wood * (0.35F + 0.65F * ramp(0, 0.035F, edge)), height * ramp(0, 0.05F, edge) + 0.003F * grain};
}

float stud(Point point, Point place, float radius) { return ramp(radius, radius * 0.6F, glm::distance(point, place)); }

}  // namespace

Texel crate(Point point) {
  constexpr float kRail = 0.55F;
  const float plank = point.x / 0.8F;
  Texel texel = board(point.y, point.x, 0.8F * std::min(glm::fract(plank), 1 - glm::fract(plank)),
                      static_cast<int>(plank), 0.02F);
  texel.colour *=
      0.8F * (0.6F + 0.4F * ramp(0, 0.25F,
                                 std::min(from_border(point) - kRail, std::abs(point.x - point.y) * 0.707F - 0.26F)));
  if (const float edge = 0.26F - std::abs(point.x - point.y) * 0.707F; edge > 0)
    texel = board((point.x + point.y) / 2, point.x - point.y + 2, edge, 7, 0.05F);
  const Point near = glm::min(point, kRepeat - point);
  if (near.x < kRail) texel = board(point.y, point.x, std::min(near.x + 0.01F, kRail - near.x), 8, 0.08F);
  if (near.y < kRail) texel = board(point.x, point.y, std::min(near.y + 0.01F, kRail - near.y), 9, 0.08F);
  return blend(texel, {Paint(0.2F), 0.1F},
               std::max(stud(near, {0.28F, 0.28F}, 0.07F), stud(near, {1.4F, 0.28F}, 0.06F)));
}

Texel metal(Point point) {
  const Piece piece = blocks(point, {2, 2}, 0, 0);
  const float rivet = stud(glm::abs(piece.from_middle), {0.85F, 0.85F}, 0.06F);
  const float shade =
      0.9F + 0.12F * piece.trait(0) + 0.06F * noise(point, {6, 200}, 2, 92) + 0.1F * noise(point, 5, 5, 93);
  return {Paint(0.55F, 0.58F, 0.62F) * shade * (0.3F + 0.7F * ramp(0.008F, 0.03F, piece.edge)) * (1 + 0.2F * rivet),
          0.025F * ramp(0.008F, 0.06F, piece.edge) + 0.03F * rivet};
}

Texel trim(Point point) {
  return {Paint(0.7F) * (0.9F + 0.1F * noise(point, {60, 4}, 3, 94) + 0.12F * noise(point, 8, 5, 95)),
          0.004F * noise(point, 20, 3, 96)};
}

Texel lift_plate(Point point) {
  if (from_border(point) < 0.4F) {
    const float yellow = ramp(0.47F, 0.53F, std::abs(2 * glm::fract(point.x + point.y) - 1));
    return {glm::mix(Paint(0.12F), Paint(0.92F, 0.72F, 0.12F), yellow) * (0.9F + 0.12F * noise(point, 20, 4, 97)),
            0.03F};
  }
  const Piece piece = blocks(point, {16, 16}, 0.5F, 0);
  const float tread = ramp(0.085F, 0.05F, std::abs(piece.from_middle.x) + 2.5F * std::abs(piece.from_middle.y));
  return {Paint(0.52F, 0.54F, 0.57F) * (0.9F + 0.3F * tread + 0.12F * noise(point, 6, 5, 98)), 0.015F * tread};
}

Texel lava(Point point) {
  const Point bent = point + 0.12F * Point(noise(point, 6, 3, 99), noise(point, 6, 3, 100));
  const Piece piece = stones(bent, 7, 101);
  const float heat = ramp(0.2F + 0.14F * noise(point, 3, 2, 102), 0, piece.edge);
  const Paint crust = Paint(0.3F, 0.08F, 0.04F) * (1 + 0.5F * noise(point, 30, 4, 103));
  return {glm::mix(glm::mix(crust, Paint(1.0F, 0.32F, 0.04F), ramp(0, 0.6F, heat)), Paint(1.0F, 0.85F, 0.3F),
                   ramp(0.7F, 1, heat)),
          0.01F * (1 - heat)};
}

/// Shallow, with the light's net of caustics on the bottom.
Texel water(Point point) {
  const Point bent = point + 0.14F * Point(noise(point, 7, 2, 106), noise(point, 7, 2, 107));
  const float caustic = ramp(0.07F, 0, stones(bent, 8, 108).edge) * (0.6F + 0.4F * noise(point, 5, 2, 109));
  return {glm::mix(Paint(0.13F, 0.4F, 0.52F) * (1 + 0.25F * noise(point, 3, 3, 110)), Paint(0.6F, 0.88F, 0.95F),
                   0.7F * caustic),
          0.02F * noise(point, 10, 2, 111)};
}

/// A chequered floor.
Texel marble(Point point) {
  const Piece tile = blocks(point, {4, 4}, 0, 0);
  const bool is_dark = (static_cast<int>(point.x) + static_cast<int>(point.y)) % 2 == 0;
  const float vein = ramp(0.06F, 0, std::abs(noise(point, 4, 5, 112 + tile.id % 5)));
  const Paint stone = is_dark ? Paint(0.3F, 0.29F, 0.3F) + 0.14F * vein : Paint(0.76F, 0.72F, 0.64F) - 0.14F * vein;
  return {stone * (0.92F + 0.12F * tile.trait(0) + 0.08F * noise(point, 9, 4, 117)) *
              (0.4F + 0.6F * ramp(0.004F, 0.02F, tile.edge)),
          0.008F * ramp(0.004F, 0.03F, tile.edge)};
}

/// A panel of corrugated steel in a frame. It is grey, for a level to tint.
Texel container(Point point) {
  const float ridge = ramp(0.3F, 0.7F, std::abs(2 * glm::fract(point.x * 2) - 1));
  const float rail =
      ramp(0.24F, 0.2F, std::min(std::min(point.y, kRepeat - point.y), 2.5F * std::min(point.x, kRepeat - point.x)));
  const float rust = ramp(0.25F, 0.7F, noise(point, {14, 4}, 5, 118));
  const Paint paint =
      glm::mix(Paint(0.8F), Paint(0.5F, 0.4F, 0.32F), 0.7F * rust) * (1 + 0.06F * noise(point, 8, 4, 119));
  return blend({paint * (0.74F + 0.26F * ridge), 0.06F * ridge}, {paint * 0.55F, 0.08F}, rail);
}

glm::vec4 bars(Point point) {
  const float off = (glm::fract(point.x) - 0.5F) / 0.13F;
  const float rail = (point.y - kRepeat / 2) / 0.14F;
  const float round = std::sqrt(std::max(1 - std::min(off * off, rail * rail), 0.0F));
  return {Paint(0.42F, 0.42F, 0.45F) * (0.45F + 0.6F * round + 0.15F * noise(point, 24, 3, 104)), ramp(0, 0.3F, round)};
}

glm::vec4 glass(Point point) {
  if (from_border(point) < 0.07F) return {Paint(0.3F, 0.32F, 0.35F), 1};
  const float streak = ramp(0.2F, 0.7F, noise({glm::mod(point.x + point.y, kRepeat), 0}, 5, 2, 105));
  return {Paint(0.68F, 0.86F, 0.95F) + 0.1F * streak, 0.26F + 0.12F * streak};
}

}  // namespace wallslide::tools
