#include "render/texture.hpp"

#include <algorithm>

namespace wallslide::render {
namespace {

assets::Image placeholder() {
  constexpr int kSide = 64;
  assets::Image image{kSide, kSide};
  for (int i = 0; i < kSide * kSide; ++i) {
    const std::uint8_t level = (i % kSide / 16 + i / kSide / 16) % 2 == 0 ? 220 : 50;
    image.rgba.insert(image.rgba.end(), {level, 40, level, 255});
  }
  return image;
}

void set_filter(Quality quality) {
  // Blending two mipmap levels would add a quarter to a software frame.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  quality == Quality::high ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
  // Mesa's software filter visits every texel in the box round a pixel's footprint, and nothing bounds that. On a face
  // that is seen edge-on it is millions of texels for each pixel.
  const bool is_software = quality_for(gl_renderer_name()) == Quality::fast;
  if (quality == Quality::high && !is_software && GLAD_GL_EXT_texture_filter_anisotropic != 0) {
    GLfloat most = 1;
    glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &most);
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, std::min(most, 8.0F));
  }
}

}  // namespace

Texture::Texture(const assets::Image& image, Quality quality) {
  GLuint name = 0;
  glGenTextures(1, &name);
  texture_ = {name, [](GLuint old) { glDeleteTextures(1, &old); }};
  bind();
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
  glGenerateMipmap(GL_TEXTURE_2D);
  set_filter(quality);
}

void Texture::bind(int unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, texture_.name());
}

assets::Image one_pixel(std::uint8_t red, std::uint8_t green, std::uint8_t blue) {
  return {1, 1, {red, green, blue, 255}};
}

assets::Image image_or_placeholder(const std::filesystem::path& file, Warnings& warnings) {
  return image_or_placeholder(assets::load_image(file), file.string(), warnings);
}

assets::Image image_or_placeholder(Result<assets::Image> image, const std::string& name, Warnings& warnings) {
  GLint largest = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
  if (image && std::max(image->width, image->height) > largest) {
    image = Error{"this graphics driver takes at most " + std::to_string(largest) + " pixels a side", name};
  }
  if (image) return *std::move(image);
  warnings.push_back(core::describe(image.error()) + "; a placeholder texture is drawn instead");
  return placeholder();
}

}  // namespace wallslide::render
