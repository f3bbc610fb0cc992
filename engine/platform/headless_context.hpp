#pragma once

#include <memory>

#include "core/result.hpp"
#include "platform/gl_loader.hpp"

namespace wallslide::platform {

/// A current OpenGL 3.3 core context that needs no display, and so has no default framebuffer. It must outlive every
/// GL object.
class HeadlessContext {
 public:
  static Result<std::unique_ptr<HeadlessContext>> open();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;
  ~HeadlessContext();

  [[nodiscard]] static GlLoader gl_loader();

 private:
  explicit HeadlessContext(void* display) : display_(display) {}

  void* display_;  // The EGLDisplay, which owns the context.
};

}  // namespace wallslide::platform
