#include "import/image/shades.hpp"

#include <array>
#include <cmath>

namespace wallslide::importer {
namespace {

// All of 255.
constexpr int kVivid = 80;         // The least spread of red, green and blue that makes a pixel a colour.
constexpr int kTinge = 40;         // By which one of them must lead to give it a hue.
constexpr int kGreyContrast = 96;  // At which the greys make a picture by themselves.

constexpr double kLeastCover = 0.04;  // Of a picture, for its walls or its floor. Less is a mark or a solution.

}  // namespace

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

namespace {

template <class IsInk>
Grid ink_where(const assets::Image& image, const Shades& shades, IsInk is_ink) {
  return pixels_where(image, [&](const Pixel& pixel, std::size_t index) {
    return is_ink(pixel, index) && !(shades.colours_are_notes && pixel.spread() >= kVivid);
  });
}

/// The paper's shade all over a picture: that of the palest third of each tile, blended between the tiles' middles.
class PaperShade {
 public:
  template <class Paleness>
  PaperShade(int width, int height, Paleness paleness)
      : size_(std::max({width / kTiles, height / kTiles, 8})),
        columns_((width - 1) / size_ + 1),
        rows_((height - 1) / size_ + 1) {
    for (int tile = 0; tile < columns_ * rows_; ++tile) {
      std::array<int, 256> counts{};
      int left = 0;
      for (int y = tile / columns_ * size_; y < std::min((tile / columns_ + 1) * size_, height); ++y) {
        for (int x = tile % columns_ * size_; x < std::min((tile % columns_ + 1) * size_, width); ++x, ++left)
          ++counts[paleness(static_cast<std::size_t>(y) * width + x)];
      }
      int level = 255;
      for (left /= 3; counts[level] <= left; --level) left -= counts[level];
      levels_.push_back(level);
    }
  }

  /// Along one row of pixels.
  [[nodiscard]] std::vector<double> along(int y, int width) const {
    std::vector<double> knots(columns_);
    for (int column = 0; column < columns_; ++column)
      knots[column] = blend(y, rows_, [&](int row) { return levels_[row * columns_ + column]; });
    std::vector<double> shades(width);
    for (int x = 0; x < width; ++x) shades[x] = blend(x, columns_, [&](int column) { return knots[column]; });
    return shades;
  }

 private:
  template <class LevelOf>
  [[nodiscard]] double blend(int pixel, int tiles, LevelOf level_of) const {
    const double at = std::clamp((pixel + 0.5) / size_ - 0.5, 0.0, tiles - 1.0);
    const int tile = static_cast<int>(at);
    return level_of(tile) + (level_of(std::min(tile + 1, tiles - 1)) - level_of(tile)) * (at - tile);
  }

  static constexpr int kTiles = 24;  // Along the longer side.
  int size_;
  int columns_;
  int rows_;
  std::vector<double> levels_;
};

}  // namespace

Hue Pixel::hue() const {
  if (red >= std::max(green, blue) + kTinge) return Hue::red;
  if (green >= std::max(red, blue) + kTinge) return Hue::green;
  if (blue >= std::max(red, green) + kTinge) return Hue::blue;
  return spread() >= kVivid ? Hue::other : Hue::none;
}

Pixel mean_colour(const assets::Image& image, const Area& area) {
  constexpr int kSamples = 6;  // A side.
  Pixel sum;
  int count = 0;
  for (int y = area.top; y < area.bottom; y += std::max(area.height() / kSamples, 1)) {
    for (int x = area.left; x < area.right; x += std::max(area.width() / kSamples, 1), ++count) {
      const Pixel one = pixel_at(image, {x, y});
      sum = {sum.red + one.red, sum.green + one.green, sum.blue + one.blue};
    }
  }
  return count == 0 ? sum : Pixel{sum.red / count, sum.green / count, sum.blue / count};
}

Result<Shades> measure_shades(const assets::Image& image) {
  Histogram all{};
  Histogram greys{};
  double vivid = 0;
  for (std::size_t i = 0; i < image.rgba.size() / 4; ++i) {
    const Pixel pixel = on_white(image, i);
    ++all[pixel.brightness()];
    ++(pixel.spread() >= kVivid ? vivid : greys[pixel.brightness()]);
  }
  // If the greys alone make a picture, colours are notes on it. If not, the walls or the floor are coloured. The
  // blurred edges of coloured lines are grey too, but never far darker than the paper.
  const Split grey_split = best_split(greys);
  const bool colours_are_notes = grey_split.contrast >= kGreyContrast && 3 * grey_split.smaller_side >= vivid;
  const Split split = colours_are_notes ? grey_split : best_split(all);
  if (split.contrast < kLeastContrast && !ink_by_tint(image, Tint::red_green) && !ink_by_tint(image, Tint::blue_yellow))
    return Error{"the image is all one shade, so it shows no walls"};
  return Shades{split, colours_are_notes};
}

Grid ink_by_shade(const assets::Image& image, const Shades& shades, Shade ink) {
  return ink_where(image, shades, [&](const Pixel& pixel, std::size_t) {
    return (pixel.brightness() <= shades.last_dark) == (ink == Shade::dark);
  });
}

Grid ink_by_local_shade(const assets::Image& image, const Shades& shades, Shade ink) {
  const auto paleness = [&](std::size_t index) {
    const int brightness = on_white(image, index).brightness();
    return ink == Shade::dark ? brightness : 255 - brightness;
  };
  const PaperShade paper(image.width, image.height, paleness);
  std::vector<std::uint8_t> depths(image.rgba.size() / 4);
  std::array<int, 256> tally{};
  for (std::size_t i = 0; i < depths.size();) {
    for (const double shade : paper.along(static_cast<int>(i / image.width), image.width)) {
      depths[i] = static_cast<std::uint8_t>(std::max(shade - paleness(i), 0.0));
      ++tally[depths[i++]];
    }
  }
  Histogram counts{};
  std::ranges::copy(tally, counts.begin());
  const int last_paper = std::max(best_split(counts).last_dark, kLeastContrast / 2);
  return ink_where(image, shades, [&](const Pixel&, std::size_t index) { return depths[index] > last_paper; });
}

Grid ink_unlike(const assets::Image& image, const Shades& shades, const Pixel& paper) {
  const int least = std::max(kLeastContrast, static_cast<int>(shades.contrast / 5));
  return ink_where(image, shades, [&](const Pixel& pixel, std::size_t) { return difference(pixel, paper) >= least; });
}

Grid ink_by_blackness(const assets::Image& image) {
  return pixels_where(image, [](const Pixel& pixel, std::size_t) { return difference(pixel, {}) < kVivid; });
}

Grid ink_by_colour(const assets::Image& image) {
  return pixels_where(image, [](const Pixel& pixel, std::size_t) { return pixel.spread() >= kVivid; });
}

std::optional<Grid> ink_by_tint(const assets::Image& image, Tint axis) {
  constexpr std::size_t kStride = 7;  // Enough of a sample.
  const auto level_of = [&](const Pixel& pixel) {
    return (255 + (axis == Tint::red_green ? pixel.red - pixel.green : pixel.blue - (pixel.red + pixel.green) / 2)) / 2;
  };
  const std::size_t pixels = image.rgba.size() / 4;
  Histogram counts{};
  for (std::size_t i = 0; i < pixels; i += kStride) counts[level_of(on_white(image, i))] += kStride;
  const Split split = best_split(counts);
  if (2 * split.contrast < kLeastContrast || split.smaller_side < kLeastCover * static_cast<double>(pixels))
    return std::nullopt;
  return pixels_where(image, [&](const Pixel& pixel, std::size_t) { return level_of(pixel) > split.last_dark; });
}

Swatches::Swatches(const assets::Image& image) : nearest_(4096) {
  constexpr std::size_t kMostColours = 12;
  constexpr std::size_t kCommon = 8;  // One pixel in so many.
  constexpr int kLeastDifference = 48;
  struct Bin {
    std::size_t count = 0;
    Pixel first;
  };
  std::vector<Bin> bins(nearest_.size());
  for (std::size_t i = 0; i < image.rgba.size() / 4; ++i) {
    const Pixel pixel = on_white(image, i);
    if (Bin& bin = bins[bin_of(pixel)]; bin.count++ == 0) bin.first = pixel;
  }
  std::erase_if(bins, [](const Bin& bin) { return bin.count == 0; });
  std::ranges::stable_sort(bins, std::greater<>(), &Bin::count);
  for (const Bin& bin : bins) {
    const auto is_near = [&](const Pixel& colour) { return difference(colour, bin.first) < kLeastDifference; };
    if (colours_.size() == kMostColours || std::ranges::any_of(colours_, is_near)) continue;
    colours_.push_back(bin.first);
    if (kCommon * bin.count > image.rgba.size() / 4) common_ = colours_.size();
  }
  for (const Bin& bin : bins) {
    const auto nearest =
        std::ranges::min_element(colours_, {}, [&](const Pixel& colour) { return difference(colour, bin.first); });
    nearest_[bin_of(bin.first)] = static_cast<std::uint8_t>(nearest - colours_.begin());
  }
}

}  // namespace wallslide::importer
