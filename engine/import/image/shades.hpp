#pragma once

#include <vector>

#include "assets/image.hpp"
#include "level/grid.hpp"

namespace wallslide::importer {

using namespace level;

/// Dark and light are wall and floor, one way or the other. A colour on a black and white maze is a note on its floor.
enum class Shade : std::uint8_t { dark, light, red, green, other_colour };

struct Shades {
  int width = 0;
  int height = 0;
  std::vector<Shade> pixels;
  double clarity = 1;  // How well the pixels fall into two shades: 1 for a clean drawing, under 0.75 for a photograph.
};

/// Sorts the pixels, as seen on white, at the brightness that best divides them. Fails if all are alike.
Result<Shades> sort_pixels(const assets::Image& image);

/// A grid with a cell for each pixel, solid where it has this shade. It may be larger than a level's limit.
[[nodiscard]] Grid pixels_of(const Shades& shades, Shade wall);

}  // namespace wallslide::importer
