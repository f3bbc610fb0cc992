#pragma once

#include <span>

#include "render/camera.hpp"
#include "render/gl.hpp"
#include "render/static_scene.hpp"

namespace wallslide::render {

/// Holds a sprite, wherever it is seen from.
[[nodiscard]] Aabb bounds_of(const Sprite& sprite);

/// Draws all of a frame's sprites with one call.
class Sprites {
 public:
  Sprites();

  /// Needs sprite.vert and sprite.frag in use.
  void draw(const View& view, std::span<const Sprite> sprites);

 private:
  Triangles triangles_;
};

}  // namespace wallslide::render
