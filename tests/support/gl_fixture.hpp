#pragma once

#include <gtest/gtest.h>

#include <cstdlib>

#include "import/load.hpp"
#include "platform/headless_context.hpp"
#include "render/framebuffer.hpp"
#include "rules/world.hpp"
#include "support/game_data.hpp"
#include "support/support.hpp"

namespace wallslide::test {

inline World world_of(const std::string& text, const std::string& path = "level") {
  return make_world(must(parse_level(text, path, with_schema())), {});
}

/// A context of exactly GL 3.3 with debug output on. Any GL error fails the test.
class GlTest : public testing::Test {
 protected:
  static constexpr glm::ivec2 kSize{320, 180};

  void SetUp() override {
    setenv("MESA_GL_VERSION_OVERRIDE", "3.3", 1);
    setenv("MESA_GLSL_VERSION_OVERRIDE", "330", 1);
    context_ = must(HeadlessContext::open());
    ASSERT_TRUE(load_gl(HeadlessContext::gl_loader()));
    ASSERT_NE(GLAD_GL_KHR_debug, 0);
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(note, &gl_errors);
    frame = must(Framebuffer::create(kSize));
  }

  void TearDown() override {
    frame.reset();
    context_.reset();
    EXPECT_EQ(gl_errors, "");
  }

  std::optional<Framebuffer> frame;
  std::string gl_errors;

 private:
  static void note(GLenum, GLenum type, GLuint, GLenum, GLsizei, const GLchar* message, const void* errors) {
    if (type != GL_DEBUG_TYPE_ERROR && type != GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR) return;
    static_cast<std::string*>(const_cast<void*>(errors))->append(message).append("\n");
  }

  std::unique_ptr<HeadlessContext> context_;
};

/// The pixels for which `test(red, green, blue)` holds.
template <class Test>
int count_pixels(const Image& image, Test test) {
  int count = 0;
  for (std::size_t at = 0; at < image.rgba.size(); at += 4) {
    count += test(image.rgba[at], image.rgba[at + 1], image.rgba[at + 2]) ? 1 : 0;
  }
  return count;
}

/// The pixels in which some colour differs by more than `slack`.
inline int differing_pixels(const Image& first, const Image& second, int slack = 0) {
  int count = 0;
  for (std::size_t at = 0; at < first.rgba.size(); at += 4) {
    const auto gap = [&](std::size_t part) { return std::abs(first.rgba[at + part] - second.rgba[at + part]); };
    count += std::max({gap(0), gap(1), gap(2)}) > slack ? 1 : 0;
  }
  return count;
}

}  // namespace wallslide::test
