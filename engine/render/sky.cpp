#include "render/sky.hpp"

#include <array>
#include <glm/vec2.hpp>

namespace wallslide::render {

Sky::Sky(const assets::Image& panorama) : texture_(panorama, Quality::fast), dome_(sizeof(glm::vec2), {{2, 0}}) {
  // The dome is never minified much, and mipmaps would blur the zenith, where the panorama's columns meet.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  constexpr GLuint kSectors = 32;
  constexpr std::array kRings{1.0F, 0.95F, 0.85F, 0.72F, 0.58F, 0.44F, 0.3F, 0.15F, 0.0F};  // v, from the horizon up.
  std::vector<glm::vec2> points;
  std::vector<GLuint> indices;
  for (const float ring : kRings) {
    for (GLuint sector = 0; sector <= kSectors; ++sector) {
      const auto low = static_cast<GLuint>(points.size());
      const GLuint high = low + kSectors + 1;
      points.emplace_back(static_cast<float>(sector) / kSectors, ring);
      if (sector < kSectors && ring > 0) indices.insert(indices.end(), {low, low + 1, high + 1, low, high + 1, high});
    }
  }
  dome_.upload(std::as_bytes(std::span(points)), indices, GL_STATIC_DRAW);
}

void Sky::draw() const {
  texture_.bind();
  glDepthMask(GL_FALSE);
  dome_.draw();
  glDepthMask(GL_TRUE);
}

}  // namespace wallslide::render
