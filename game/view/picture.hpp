#pragma once

#include "assets/image.hpp"
#include "render/gl.hpp"
#include "view/overlay.hpp"

namespace wallslide::view {

/// An image to draw on an Overlay, with sharp pixels. It needs a GL context.
class Picture {
 public:
  explicit Picture(const assets::Image& image);

  /// The largest rectangle of its shape in the middle of `room`.
  [[nodiscard]] Rect fitted(const Rect& room) const;
  void draw(const Rect& rect) const;

 private:
  render::GlObject texture_;
  Pixel size_;
};

}  // namespace wallslide::view
