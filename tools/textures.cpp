#include "textures.hpp"

#include <stb_image_write.h>

#include <cmath>
#include <cstdint>
#include <vector>

#include "core/files.hpp"

namespace wallslide::tools {
namespace {

void append(void* to, void* data, int size) {
  static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
}

/// JPEG, because these images are mostly grain, and as PNG would be six times the size.
template <class PaintAt>
Status write_jpeg(const std::filesystem::path& file, int width, int height, int quality, PaintAt paint_at) {
  std::vector<std::uint8_t> pixels;
  for (int index = 0; index < width * height; ++index) {
    const Paint paint = glm::clamp(paint_at(index % width, index / width), 0.0F, 1.0F);
    for (int part = 0; part < 3; ++part) pixels.push_back(static_cast<std::uint8_t>(std::lround(paint[part] * 255)));
  }
  std::string bytes;
  stbi_write_jpg_to_func(append, &bytes, width, height, 3, pixels.data(), quality);
  return core::write_file(file, bytes);
}

/// One repeat of a surface, in rows from the top.
class Canvas {
 public:
  Canvas(Painter painter, int side) : side_(side), step_(kRepeat / static_cast<float>(side)) {
    for (int index = 0; index < side * side; ++index) {
      texels_.push_back(painter((Point(glm::ivec2(index % side, side - 1 - index / side)) + 0.5F) * step_));
    }
  }

  [[nodiscard]] const Texel& at(int x, int y) const {
    return texels_[(y + side_) % side_ * side_ + (x + side_) % side_];
  }

  [[nodiscard]] glm::vec3 normal(int x, int y) const {
    return glm::normalize(
        glm::vec3(at(x - 1, y).height - at(x + 1, y).height, at(x, y + 1).height - at(x, y - 1).height, 2 * step_));
  }

  /// Lit from above, and darker in hollows, so that the relief shows without a normal map.
  [[nodiscard]] Paint shaded(int x, int y) const {
    float around = 0;
    for (const int reach : {2, 5}) {
      around += at(x - reach, y).height + at(x + reach, y).height + at(x, y - reach).height + at(x, y + reach).height;
    }
    const float raised = glm::clamp((at(x, y).height - around / 8) * 30, -0.3F, 0.15F);
    return at(x, y).colour * (1 + raised + glm::dot(normal(x, y), glm::vec3(-0.14F, 0.32F, 0)));
  }

 private:
  int side_;
  float step_;  // Metres a texel.
  std::vector<Texel> texels_;
};

}  // namespace

Status write_surface(const std::filesystem::path& folder, const std::string& name, Painter painter, int side) {
  const Canvas canvas(painter, side);
  WS_CHECK(write_jpeg(folder / (name + ".jpg"), side, side, 82, [&](int x, int y) { return canvas.shaded(x, y); }));
  return write_jpeg(folder / (name + "_normal.jpg"), side / 2, side / 2, 91, [&](int x, int y) {
    glm::vec3 sum{0.0F};
    for (int index = 0; index < 4; ++index) sum += canvas.normal(2 * x + index % 2, 2 * y + index / 2);
    return glm::normalize(sum) * 0.5F + 0.5F;
  });
}

Status write_clear(const std::filesystem::path& file, glm::vec4 (*painter)(Point)) {
  constexpr int kSide = 256;
  std::vector<std::uint8_t> pixels;
  for (int index = 0; index < kSide * kSide; ++index) {
    const glm::vec4 paint =
        glm::clamp(painter((Point(glm::ivec2(index % kSide, index / kSide)) + 0.5F) * (kRepeat / kSide)), 0.0F, 1.0F);
    for (int part = 0; part < 4; ++part) pixels.push_back(static_cast<std::uint8_t>(std::lround(paint[part] * 255)));
  }
  std::string bytes;
  stbi_write_png_to_func(append, &bytes, kSide, kSide, 4, pixels.data(), 0);
  return core::write_file(file, bytes);
}

Status write_sky(const std::filesystem::path& file) {
  constexpr int kWidth = 2048;
  constexpr int kHeight = 512;
  constexpr float kStep = 6.2831853F / kWidth;  // Radians a pixel, both ways.
  return write_jpeg(file, kWidth, kHeight, 93, [](int x, int y) {
    return garden_sky((static_cast<float>(x) + 0.5F) * kStep, (static_cast<float>(kHeight - y) - 0.5F) * kStep);
  });
}

}  // namespace wallslide::tools
