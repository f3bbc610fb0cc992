#pragma once

#include <glm/vec2.hpp>

#include "assets/image.hpp"
#include "render/gl.hpp"

namespace wallslide::render {

/// Where a frame is drawn.
struct Target {
  GLuint framebuffer = 0;  // 0 is the window.
  glm::ivec2 size{0};      // Pixels.
};

/// Colour and depth off the screen.
class Framebuffer {
 public:
  /// `samples` is 0 for no multisampling.
  static Result<Framebuffer> create(glm::ivec2 size, int samples = 0);

  [[nodiscard]] Target target() const { return {framebuffer_.name(), size_}; }

 private:
  Framebuffer() = default;

  GlObject colour_;
  GlObject depth_;
  GlObject framebuffer_;
  glm::ivec2 size_{0};
};

void bind(const Target& target);

/// Copies the colour between targets of one size, resolving multisampling, and leaves `to` bound.
void copy_colour(const Target& from, const Target& to);

[[nodiscard]] assets::Image read_pixels(const Target& target);

}  // namespace wallslide::render
