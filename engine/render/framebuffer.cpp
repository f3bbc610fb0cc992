#include "render/framebuffer.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wallslide::render {
namespace {

GlObject attach(GLenum attachment, GLenum format, glm::ivec2 size, int samples) {
  GLuint name = 0;
  glGenRenderbuffers(1, &name);
  glBindRenderbuffer(GL_RENDERBUFFER, name);
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, name);
  return {name, [](GLuint old) { glDeleteRenderbuffers(1, &old); }};
}

}  // namespace

Result<Framebuffer> Framebuffer::create(glm::ivec2 size, int samples) {
  GLuint name = 0;
  glGenFramebuffers(1, &name);
  Framebuffer made;
  made.framebuffer_ = {name, [](GLuint old) { glDeleteFramebuffers(1, &old); }};
  made.size_ = size;
  glBindFramebuffer(GL_FRAMEBUFFER, name);
  made.colour_ = attach(GL_COLOR_ATTACHMENT0, GL_RGBA8, size, samples);
  made.depth_ = attach(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size, samples);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    return Error{fmt::format("this graphics driver cannot draw {}x{} pixels; try a smaller size", size.x, size.y)};
  }
  return made;
}

void bind(const Target& target) {
  glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
  glViewport(0, 0, target.size.x, target.size.y);
}

void copy_colour(const Target& from, const Target& to) {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to.framebuffer);
  glBlitFramebuffer(0, 0, from.size.x, from.size.y, 0, 0, to.size.x, to.size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  bind(to);
}

assets::Image read_pixels(const Target& target) {
  const auto row = static_cast<std::ptrdiff_t>(target.size.x) * 4;
  assets::Image image{target.size.x, target.size.y, std::vector<std::uint8_t>(row * target.size.y)};
  bind(target);
  glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
  for (int y = 0; y < image.height / 2; ++y) {  // GL's rows run from the bottom.
    const auto upper = image.rgba.begin() + y * row;
    std::swap_ranges(upper, upper + row, image.rgba.end() - (y + 1) * row);
  }
  for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) image.rgba[alpha] = 255;
  return image;
}

}  // namespace wallslide::render
