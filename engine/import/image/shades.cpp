#include "import/image/shades.hpp"

#include <algorithm>
#include <array>

namespace wallslide::importer {
namespace {

constexpr int kVivid = 80;          // The least spread of red, green and blue that makes a pixel a colour.
constexpr int kLeastContrast = 24;  // Of 255.

struct Pixel {
  int red = 0;
  int green = 0;
  int blue = 0;

  [[nodiscard]] int brightness() const { return (77 * red + 150 * green + 29 * blue) >> 8; }
  [[nodiscard]] bool vivid() const { return std::max({red, green, blue}) - std::min({red, green, blue}) >= kVivid; }
  [[nodiscard]] Shade hue() const {
    if (red >= std::max(green, blue) + kVivid) return Shade::red;
    return green >= std::max(red, blue) + kVivid ? Shade::green : Shade::other_colour;
  }
};

Pixel on_white(const assets::Image& image, std::size_t index) {
  const std::uint8_t* rgba = &image.rgba[4 * index];
  const auto part = [&](int i) { return 255 - (255 - rgba[i]) * rgba[3] / 255; };
  return {part(0), part(1), part(2)};
}

using Histogram = std::array<double, 256>;

struct Split {
  int last_dark = 0;
  double contrast = 0;
  double smaller_side = 0;  // Pixels.
  double clarity = 0;
};

/// Otsu's method: the threshold that leaves the most variance between the two sides.
Split best_split(const Histogram& counts) {
  double total = 0;
  double sum = 0;
  double squares = 0;
  for (int level = 0; level < 256; ++level) {
    total += counts[level];
    sum += counts[level] * level;
    squares += counts[level] * level * level;
  }
  Split best;
  double dark = 0;
  double dark_sum = 0;
  for (int level = 0; level < 255; ++level) {
    dark += counts[level];
    dark_sum += counts[level] * level;
    if (dark == 0 || dark == total) continue;
    const double contrast = (sum - dark_sum) / (total - dark) - dark_sum / dark;
    const double clarity = dark * (total - dark) * contrast * contrast / (total * squares - sum * sum);
    if (clarity > best.clarity) best = {level, contrast, std::min(dark, total - dark), clarity};
  }
  return best;
}

}  // namespace

Result<Shades> sort_pixels(const assets::Image& image) {
  const std::size_t count = image.rgba.size() / 4;
  Histogram all{};
  Histogram greys{};
  double vivid = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Pixel pixel = on_white(image, i);
    ++all[pixel.brightness()];
    ++(pixel.vivid() ? vivid : greys[pixel.brightness()]);
  }
  // If the greys alone make a picture, colours are notes on it. If not, the walls or the floor are coloured. The
  // blurred edges of coloured lines are grey too, but never far darker than the paper.
  const Split grey_split = best_split(greys);
  const bool colours_are_notes = grey_split.contrast >= 96 && 3 * grey_split.smaller_side >= vivid;
  const Split split = colours_are_notes ? grey_split : best_split(all);
  if (split.contrast < kLeastContrast) return Error{"the image is all one shade, so it shows no walls"};
  Shades shades{image.width, image.height, std::vector<Shade>(count), split.clarity};
  for (std::size_t i = 0; i < count; ++i) {
    const Pixel pixel = on_white(image, i);
    const Shade plain = pixel.brightness() <= split.last_dark ? Shade::dark : Shade::light;
    shades.pixels[i] = colours_are_notes && pixel.vivid() ? pixel.hue() : plain;
  }
  return shades;
}

Grid pixels_of(const Shades& shades, Shade wall) {
  Grid grid{.columns = shades.width, .rows = shades.height, .cells = std::vector<std::uint8_t>(shades.pixels.size())};
  std::ranges::transform(shades.pixels, grid.cells.begin(), [&](Shade shade) { return shade == wall ? kSolid : 0; });
  return grid;
}

}  // namespace wallslide::importer
