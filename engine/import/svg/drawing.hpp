#pragma once

#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "assets/image.hpp"

// SVG as maze generators write it: lines, shapes and paths, with styles, transforms and <use>. Markers, gradients,
// clipping and filters are left out, and text is listed but not drawn.
namespace wallslide::importer {

struct SvgLabel {
  std::string text;
  glm::dvec2 place;  // In the page's units.
};

struct SvgDrawing {
  assets::Image image;
  std::vector<SvgLabel> labels;
};

Result<SvgDrawing> draw_svg(std::string_view text);

}  // namespace wallslide::importer
