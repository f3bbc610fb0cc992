#include "render/sprites.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <vector>

namespace wallslide::render {
namespace {

struct SpriteVertex {
  glm::vec3 position;
  glm::vec4 shape;  // The corner, from -1 to 1; the kind; and a phase, so that no two flames move alike.
  Rgb colour;
};

struct Quad {
  Vec3 middle;  // From the eye.
  Vec3 across;
  Vec3 up;
};

Quad quad_of(const View& view, const Sprite& sprite) {
  const Vec3 middle = sprite.position - view.eye;
  const glm::dvec2 radii = sprite.radii;
  if (sprite.kind == Sprite::Kind::shadow) return {middle, {radii.x, 0, 0}, {0, 0, radii.y}};
  if (sprite.kind != Sprite::Kind::glow) return {middle, view.right * radii.x, {0, radii.y, 0}};
  // A glow comes towards the eye and shrinks to match, so that the wall behind it cuts no hard edge into it.
  const double nearer = std::max(1 - radii.x / std::max(glm::length(middle), 1e-6), 0.5);
  return {middle * nearer, view.right * radii.x * nearer, view.up * radii.y * nearer};
}

}  // namespace

Aabb bounds_of(const Sprite& sprite) {
  const glm::dvec2 radii = sprite.radii;
  const Vec3 reach = sprite.kind == Sprite::Kind::shadow ? Vec3(radii.x, 0, radii.y)
                     : sprite.kind == Sprite::Kind::glow ? Vec3(glm::length(radii) + radii.x)
                                                         : Vec3(radii.x, radii.y, radii.x);
  return {sprite.position - reach, sprite.position + reach};
}

Sprites::Sprites()
    : triangles_(sizeof(SpriteVertex), {{3, offsetof(SpriteVertex, position)},
                                        {4, offsetof(SpriteVertex, shape)},
                                        {3, offsetof(SpriteVertex, colour)}}) {}

void Sprites::draw(const View& view, std::span<const Sprite> sprites) {
  std::vector<SpriteVertex> points;
  std::vector<GLuint> indices;
  for (const Sprite& sprite : sprites) {
    const Quad quad = quad_of(view, sprite);
    const double phase = std::fmod(sprite.position.x * 1.3 + sprite.position.z * 2.9, 50.0);
    const auto first = static_cast<GLuint>(points.size());
    indices.insert(indices.end(), {first, first + 1, first + 3, first, first + 3, first + 2});
    for (const double y : {-1.0, 1.0}) {
      for (const double x : {-1.0, 1.0}) {
        points.push_back(
            {quad.middle + quad.across * x + quad.up * y, {x, y, static_cast<int>(sprite.kind), phase}, sprite.colour});
      }
    }
  }
  triangles_.upload(std::as_bytes(std::span(points)), indices, GL_STREAM_DRAW);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  glDepthMask(GL_FALSE);
  triangles_.draw();
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

}  // namespace wallslide::render
