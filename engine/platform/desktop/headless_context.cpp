#include "platform/headless_context.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <fmt/format.h>

#include <array>

namespace wallslide::platform {
namespace {

Error failure(const char* what) { return {fmt::format("{} (EGL error {:#x}). {}", what, eglGetError(), kGlAdvice)}; }

}  // namespace

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::open() {
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
  if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) {
    return failure("cannot start OpenGL without a display");
  }
  std::unique_ptr<HeadlessContext> owner(new HeadlessContext(display));
  constexpr std::array<EGLint, 7> kWanted{
      EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
      EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
  eglBindAPI(EGL_OPENGL_API);
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kWanted.data());
  if (context == EGL_NO_CONTEXT || eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_FALSE) {
    return failure("OpenGL 3.3 is not available");
  }
  return owner;
}

HeadlessContext::~HeadlessContext() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglTerminate(display_);
}

GlLoader HeadlessContext::gl_loader() { return eglGetProcAddress; }

}  // namespace wallslide::platform
