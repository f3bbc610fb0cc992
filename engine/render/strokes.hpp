#pragma once

#include <glm/vec4.hpp>
#include <span>

#include "render/camera.hpp"
#include "render/gl.hpp"

namespace wallslide {

/// A straight stroke in the world, unlit, and as wide on the screen at any distance.
struct Stroke {
  Vec3 from{0.0};
  Vec3 to{0.0};
  glm::vec4 colour{1.0F};  // As the screen shows it, and the opacity.
  float width = 1;         // Thousandths of a radian.
  bool through_walls = false;
};

/// Draws a frame's strokes. A core context has no wide lines, so each is a strip that faces the eye.
class Strokes {
 public:
  Strokes();

  /// Needs stroke.vert and stroke.frag in use.
  void draw(const Lens& lens, std::span<const Stroke> strokes);

 private:
  void draw_pass(const Lens& lens, std::span<const Stroke> strokes, bool hidden_parts);

  Triangles triangles_;
};

}  // namespace wallslide
