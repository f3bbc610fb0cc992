#include "cli/canvas.hpp"

#include <fmt/format.h>
#include <stb_easy_font.h>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "assets/image.hpp"
#include "core/files.hpp"

namespace wallslide::cli {
namespace {

class PngCanvas final : public Canvas {
 public:
  explicit PngCanvas(glm::ivec2 size)
      : image_{size.x, size.y, std::vector<std::uint8_t>(std::size_t{4} * size.x * size.y, 255)} {}

  void rect(const lab::Panel& panel, Paint paint) override {
    const lab::Dot from = glm::round(panel.min);
    fill({from, glm::max(glm::round(panel.max), from + 1.0)}, paint, [](lab::Dot) { return true; });
  }
  void disc(lab::Dot middle, double radius, Paint paint) override {
    fill({middle - radius, middle + radius + 1.0}, paint,
         [&](lab::Dot at) { return glm::distance(at, middle) <= radius; });
  }
  void line(lab::Dot from, lab::Dot to, double width, Paint paint) override {
    const int dots = static_cast<int>(2 * glm::distance(from, to)) + 1;
    for (int dot = 0; dot <= dots; ++dot) disc(glm::mix(from, to, 1.0 * dot / dots), width / 2, paint);
  }
  void text(const std::string& words, lab::Dot middle, int scale, Paint paint) override {
    struct Corner {  // As stb_easy_font writes it, four to a rectangle.
      float x, y, z;
      std::uint32_t colour;
    };
    std::string letters = words;
    std::vector<Corner> corners(64 * (letters.size() + 1));
    const int count = stb_easy_font_print(0, 0, letters.data(), nullptr, corners.data(),
                                          static_cast<int>(corners.size() * sizeof(Corner)));
    const lab::Dot origin = glm::round(middle - lab::Dot(stb_easy_font_width(letters.data()) - 1, 7) * (scale / 2.0));
    const auto place = [&](int i) {
      return origin + lab::Dot(corners[i].x, corners[i].y) * static_cast<double>(scale);
    };
    for (int i = 0; i < count; ++i) rect({place(4 * i), place(4 * i + 2)}, paint);
  }
  [[nodiscard]] Status save(const std::filesystem::path& path) const override {
    return assets::write_png(path, image_);
  }

 private:
  /// Paints the pixels of a panel whose centres pass a test.
  template <class Test>
  void fill(const lab::Panel& panel, Paint paint, Test covers) {
    const lab::Dot size(image_.width, image_.height);
    const glm::ivec2 first(glm::clamp(panel.min, lab::Dot(0), size));
    const glm::ivec2 end(glm::clamp(panel.max, lab::Dot(0), size));
    for (int y = first.y; y < end.y; ++y) {
      for (int x = first.x; x < end.x; ++x) {
        if (!covers(lab::Dot(x + 0.5, y + 0.5))) continue;
        std::uint8_t* rgba = &image_.rgba[4 * (static_cast<std::size_t>(y) * image_.width + x)];
        for (int part = 0; part < 3; ++part) rgba[part] = static_cast<std::uint8_t>(paint >> (16 - 8 * part));
      }
    }
  }

  assets::Image image_;
};

class SvgCanvas final : public Canvas {
 public:
  SvgCanvas(lab::Dot size, std::string_view title) : svg_(size, title) {}

  /// The outline keeps a flat box in sight, and closes the seam between two that touch.
  void rect(const lab::Panel& panel, Paint paint) override {
    svg_.rect({panel.min, glm::max(panel.max, panel.min + 0.1)}, hex(paint), hex(paint));
  }
  void disc(lab::Dot middle, double radius, Paint paint) override { svg_.circle(middle, radius, hex(paint)); }
  void line(lab::Dot from, lab::Dot to, double width, Paint paint) override {
    svg_.line(from, to, hex(paint), width);
    disc(to, width / 2, paint);
  }
  void text(const std::string& words, lab::Dot middle, int scale, Paint paint) override {
    svg_.text(words, middle + lab::Dot(0, 4 * scale), {11 * scale, hex(paint), "middle"});
  }
  [[nodiscard]] Status save(const std::filesystem::path& path) const override {
    return core::write_file(path, svg_.finish());
  }

 private:
  static std::string hex(Paint paint) { return fmt::format("#{:06x}", paint); }

  lab::Svg svg_;
};

}  // namespace

std::unique_ptr<Canvas> png_canvas(lab::Dot size) { return std::make_unique<PngCanvas>(glm::ivec2(glm::ceil(size))); }

std::unique_ptr<Canvas> svg_canvas(lab::Dot size, std::string_view title) {
  return std::make_unique<SvgCanvas>(glm::ceil(size), title);
}

}  // namespace wallslide::cli
