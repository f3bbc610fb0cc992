#pragma once

#include <glm/vec4.hpp>
#include <span>

#include "render/camera.hpp"
#include "render/gl.hpp"

namespace wallslide::render {

/// A straight line in the world, unlit, and as wide on the screen at any distance.
struct DebugLine {
  Vec3 from{0.0};
  Vec3 to{0.0};
  glm::vec4 colour{1.0F};  // As the screen shows it, and the opacity.
  float width = 1;         // Thousandths of a radian.
  bool through_walls = false;
};

/// Draws a frame's lines. A core context has no wide lines, so each is a strip that faces the eye.
class DebugLines {
 public:
  DebugLines();

  /// Needs line.vert and line.frag in use.
  void draw(const View& view, std::span<const DebugLine> lines);

 private:
  void draw_pass(const View& view, std::span<const DebugLine> lines, bool hidden_parts);

  Triangles triangles_;
};

}  // namespace wallslide::render
