#pragma once

#include "render/texture.hpp"

namespace wallslide::render {

/// A panorama on a dome, behind everything.
class Sky {
 public:
  explicit Sky(const assets::Image& panorama);

  /// Needs sky.vert and sky.frag in use. Drawn after the walls, it costs only the pixels that they leave.
  void draw() const;

 private:
  Texture texture_;
  Triangles dome_;
};

}  // namespace wallslide::render
