#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <vector>

#include "assets/image.hpp"
#include "level/grid.hpp"
#include "level/look.hpp"

// Telling ink from paper. Each function gives a Grid with a cell for each pixel, solid where it is ink, which may be
// larger than a level's limit. Pixels are seen on white, and colour on a black and white maze is a note, never ink.
namespace wallslide::importer {

using namespace level;

enum class Shade { dark, light };
enum class Hue { green, blue, other, none, red };  // From the likeliest to mark a start to the likeliest for an exit.

inline constexpr std::array kHues{Hue::green, Hue::blue, Hue::other, Hue::red};

inline constexpr int kLeastContrast = 24;  // Between ink and paper, of 255.

struct Pixel {
  int red = 0;
  int green = 0;
  int blue = 0;

  [[nodiscard]] int brightness() const { return (77 * red + 150 * green + 29 * blue) >> 8; }
  [[nodiscard]] int spread() const { return std::max({red, green, blue}) - std::min({red, green, blue}); }
  [[nodiscard]] Hue hue() const;
  [[nodiscard]] Srgb colour() const { return Srgb(red, green, blue) / 255.0F; }
};

[[nodiscard]] inline int difference(const Pixel& a, const Pixel& b) {
  return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

[[nodiscard]] inline Pixel on_white(const assets::Image& image, std::size_t index) {
  const std::uint8_t* rgba = &image.rgba[4 * index];
  if (rgba[3] == 255) return {rgba[0], rgba[1], rgba[2]};
  const auto part = [&](int i) { return 255 - (255 - rgba[i]) * rgba[3] / 255; };
  return {part(0), part(1), part(2)};
}

/// The nearest pixel within the picture.
[[nodiscard]] inline Pixel pixel_at(const assets::Image& image, Cell at) {
  return on_white(image, static_cast<std::size_t>(std::clamp(at.row, 0, image.height - 1)) * image.width +
                             std::clamp(at.column, 0, image.width - 1));
}

/// Of a sample of an area's pixels.
[[nodiscard]] Pixel mean_colour(const assets::Image& image, const Area& area);

/// Solid where `test` holds of a pixel and its index.
template <class Test>
[[nodiscard]] Grid pixels_where(const assets::Image& image, Test test) {
  Grid grid{.columns = image.width, .rows = image.height, .cells = std::vector<std::uint8_t>(image.rgba.size() / 4)};
  for (std::size_t i = 0; std::uint8_t& cell : grid.cells) {
    cell = test(on_white(image, i), i) ? kSolid : 0;
    ++i;
  }
  return grid;
}

using Histogram = std::array<double, 256>;

struct Split {
  int last_dark = 0;
  double contrast = 0;  // Between the means of the two sides, of 255.
  double smaller_side = 0;
  double clarity = 0;  // How well the counts fall into two: 1 for a clean drawing, under 0.75 for a photograph.
};

/// Otsu's method: the threshold that leaves the most variance between the two sides.
[[nodiscard]] Split best_split(const Histogram& counts);

/// The brightness that best divides a picture.
struct Shades : Split {
  bool colours_are_notes = false;
};

/// Fails if all pixels are alike.
Result<Shades> measure_shades(const assets::Image& image);

/// The pixels on one side of that threshold.
[[nodiscard]] Grid ink_by_shade(const assets::Image& image, const Shades& shades, Shade ink);

/// For uneven light: the pixels that are darker, or lighter, than the paper round them (adaptive thresholding).
[[nodiscard]] Grid ink_by_local_shade(const assets::Image& image, const Shades& shades, Shade ink);

/// For faint lines and walls of many colours: all that differs from the paper.
[[nodiscard]] Grid ink_unlike(const assets::Image& image, const Shades& shades, const Pixel& paper);

/// For a floor of many colours, among which a threshold would fall: the pixels that are nearly black.
[[nodiscard]] Grid ink_by_blackness(const assets::Image& image);

/// For a coloured maze beside black lettering, which makes the colour look like a note: the pixels that have a colour.
[[nodiscard]] Grid ink_by_colour(const assets::Image& image);

enum class Tint { red_green, blue_yellow };

/// For walls and floor that differ in hue and hardly in brightness: the pixels at the first end of an opponent-colour
/// axis, by Otsu's method. Nothing if the picture does not fall in two along it.
[[nodiscard]] std::optional<Grid> ink_by_tint(const assets::Image& image, Tint axis);

/// The few colours that make up a picture, commonest first (popularity quantisation).
class Swatches {
 public:
  explicit Swatches(const assets::Image& image);
  [[nodiscard]] const std::vector<Pixel>& colours() const { return colours_; }
  /// Whether it is of one that covers much of the picture, as walls and floor do.
  [[nodiscard]] bool is_common(const Pixel& pixel) const { return of(pixel) < common_; }
  /// The index of the nearest.
  [[nodiscard]] std::size_t of(const Pixel& pixel) const { return nearest_[bin_of(pixel)]; }

 private:
  static std::size_t bin_of(const Pixel& pixel) {
    return (pixel.red >> 4 << 8) + (pixel.green >> 4 << 4) + (pixel.blue >> 4);
  }

  std::vector<Pixel> colours_;
  std::vector<std::uint8_t> nearest_;  // By bin.
  std::size_t common_ = 0;
};

}  // namespace wallslide::importer
