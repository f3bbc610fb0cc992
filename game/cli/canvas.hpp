// A picture that is drawn once and saved as either PNG or SVG.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "core/result.hpp"
#include "lab/svg.hpp"

namespace wallslide::cli {

using Paint = std::uint32_t;  // 0xRRGGBB.

class Canvas {
 public:
  virtual ~Canvas() = default;

  virtual void rect(const lab::Panel& panel, Paint paint) = 0;
  virtual void disc(lab::Dot middle, double radius, Paint paint) = 0;
  /// With round ends.
  virtual void line(lab::Dot from, lab::Dot to, double width, Paint paint) = 0;
  /// Plain ASCII, about 12 pixels high for each unit of `scale`.
  virtual void text(const std::string& words, lab::Dot middle, int scale, Paint paint) = 0;
  [[nodiscard]] virtual Status save(const std::filesystem::path& path) const = 0;
};

[[nodiscard]] std::unique_ptr<Canvas> png_canvas(lab::Dot size);
[[nodiscard]] std::unique_ptr<Canvas> svg_canvas(lab::Dot size, std::string_view title);

}  // namespace wallslide::cli
