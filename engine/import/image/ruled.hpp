#pragma once

#include "import/image/shades.hpp"
#include "import/image/tracing.hpp"

// Pictures that no threshold can part into ink and paper, such as a game's screenshot or lines over a photograph. Here
// the lattice comes first, from the rhythm of the picture's edges, and then whole tiles or sides are compared.
namespace wallslide::importer {

struct Ruled {
  std::string walls;  // What they are, in words.
  Grid ink;           // Their pixels.
  Tracing tracing;
};

/// Walls as lines that stand out from both their sides, and as tiles of one colour. None for a picture with no rhythm.
[[nodiscard]] std::vector<Ruled> trace_by_rhythm(const assets::Image& image);

}  // namespace wallslide::importer
