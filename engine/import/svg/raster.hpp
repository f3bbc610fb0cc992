#pragma once

#include <optional>
#include <span>

#include "assets/colour_names.hpp"
#include "assets/image.hpp"
#include "import/svg/paths.hpp"

// Drawing figures as a picture, by scanline filling. Edges are not blurred, since the picture is made to be traced.
namespace wallslide::importer {

struct Figure {
  std::vector<Polyline> lines;
  std::optional<assets::Rgba> fill;
  std::optional<assets::Rgba> stroke;
  double stroke_width = 1;
  bool is_even_odd = false;  // Its fill rule, which is otherwise "nonzero".
};

/// On white, at a size that gives the usual straight line some two dozen pixels. Fails if that would take too long.
Result<assets::Image> rasterise(std::span<const Figure> figures);

}  // namespace wallslide::importer
