#include "import/image/animation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

#include "assets/bytes.hpp"
#include "import/image/measure.hpp"
#include "import/image/picture.hpp"

namespace wallslide::importer {
namespace {

using assets::little_endian;

constexpr double kBetterThanFirstFrame = 1.4;  // Times its merit. A walker that moves changes the score a little.

constexpr std::size_t kFramesKept = 5;
constexpr std::size_t kPixelsKept = 4'000'000;     // Large frames are slow to read, so fewer are kept.
constexpr std::size_t kLargestFrame = 16'000'000;  // Pixels.
constexpr std::size_t kMostPixelsDrawn = 200'000'000;
constexpr std::size_t kCostOfPatch = 10'000;  // In pixels, for setting up its decoder.

// Sizes in bytes, from the GIF89a specification.
constexpr std::size_t kHeaderSize = 13;
constexpr std::size_t kControlSize = 8;
constexpr std::size_t kDescriptorSize = 10;

enum class Disposal { keep = 1, clear = 2, restore = 3 };  // What becomes of a patch before the next is drawn.

struct Patch {
  Area area;
  std::string_view control;  // Its graphic control extension, if any.
  std::string_view data;     // From its image descriptor on.

  [[nodiscard]] Disposal disposal() const { return static_cast<Disposal>(little_endian(control, 3, 1) >> 2 & 7); }
};

int word_at(std::string_view bytes, std::size_t at) { return static_cast<int>(little_endian(bytes, at, 2)); }

/// In bytes, of the colour table that a byte of flags announces.
std::size_t table_size(std::string_view gif, std::size_t flags_at) {
  const std::uint32_t flags = little_endian(gif, flags_at, 1);
  return (flags & 0x80) == 0 ? 0 : std::size_t{6} << (flags & 7);
}

std::size_t after_sub_blocks(std::string_view gif, std::size_t at) {
  while (at < gif.size() && gif[at] != 0) at += 1 + little_endian(gif, at, 1);
  return at + 1;
}

std::vector<Patch> patches_of(std::string_view gif) {
  std::vector<Patch> patches;
  std::string_view control;
  std::size_t cost = 0;
  for (std::size_t at = kHeaderSize + table_size(gif, 10); at < gif.size();) {
    if (gif[at] == '!') {
      if (gif.substr(at).starts_with("!\xF9\4")) control = gif.substr(at, kControlSize);
      at = after_sub_blocks(gif, at + 2);
      continue;
    }
    const int left = word_at(gif, at + 1);
    const int top = word_at(gif, at + 3);
    const Area area{left, top, left + word_at(gif, at + 5), top + word_at(gif, at + 7)};
    const std::size_t end = after_sub_blocks(gif, at + kDescriptorSize + table_size(gif, at + 9) + 1);
    cost += kCostOfPatch + std::size_t{1} * area.width() * area.height();
    const bool is_on_screen = area.right <= word_at(gif, 6) && area.bottom <= word_at(gif, 8);
    if (gif[at] != ',' || end > gif.size() || !is_on_screen || cost > kMostPixelsDrawn) break;
    patches.push_back({area, std::exchange(control, {}), gif.substr(at, end - at)});
    at = end;
  }
  return patches;
}

/// The decoder reads only stills, so the patch is wrapped as a file of its own size.
Result<assets::Image> decode_patch(std::string_view gif, const Patch& patch) {
  std::string still(gif.substr(0, kHeaderSize + table_size(gif, 10)));
  still.replace(6, 4, patch.data.substr(5, 4));
  still[11] = 0;  // No background colour.
  still.append(patch.control).append(",\0\0\0\0", 5).append(patch.data.substr(5)).append(";");
  return assets::decode_image(still, "");
}

/// Calls `visit` with each pixel of an area of the screen, in reading order.
template <class Visit>
void for_each_pixel(assets::Image& screen, const Area& area, Visit visit) {
  for (int y = area.top; y < area.bottom; ++y) {
    std::uint8_t* pixel = &screen.rgba[4 * (std::size_t{1} * y * screen.width + area.left)];
    for (int x = area.left; x < area.right; ++x, pixel += 4) visit(pixel);
  }
}

/// Draws a patch, and leaves in `pixels` what it covered.
void draw_patch(assets::Image& screen, const Area& area, assets::Image& pixels) {
  for_each_pixel(screen, area, [next = pixels.rgba.data()](std::uint8_t* pixel) mutable {
    if (next[3] == 0) std::copy_n(pixel, 4, next);
    next = std::swap_ranges(pixel, pixel + 4, next);
  });
}

void dispose(assets::Image& screen, const Patch& patch, assets::Image covered) {
  if (patch.disposal() == Disposal::clear) std::ranges::fill(covered.rgba, 0);
  if (patch.disposal() != Disposal::clear && patch.disposal() != Disposal::restore) return;
  for_each_pixel(screen, patch.area, [next = covered.rgba.data()](std::uint8_t* pixel) mutable {
    next = std::swap_ranges(pixel, pixel + 4, next);
  });
}

/// A frame whose maze has flaws may be unfinished, or have a search drawn over it.
double merit_of(const Result<Readings>& frame) {
  if (!frame || frame->best_score() == 0) return 0;
  const Grid& grid = *std::ranges::find(frame->all, frame->best_score(), &Reading::score)->draft.level.grid;
  return frame->best_score() * (is_perfect(grid) ? 1 : kPriorOfFlaws);
}

}  // namespace

std::vector<Frame> later_frames(std::string_view bytes) {
  if (assets::image_kind(bytes) != "GIF") return {};
  const std::vector<Patch> patches = patches_of(bytes);
  assets::Image screen{word_at(bytes, 6), word_at(bytes, 8)};
  const std::size_t size = std::size_t{1} * screen.width * screen.height;
  if (patches.size() < 2 || size == 0 || size > kLargestFrame) return {};
  screen.rgba.resize(4 * size);
  const std::size_t last = patches.size() - 1;
  const std::size_t kept = std::clamp<std::size_t>(kPixelsKept / size, 1, kFramesKept);
  std::vector<Frame> frames;
  for (std::size_t i = 0; i <= last; ++i) {
    Result<assets::Image> pixels = decode_patch(bytes, patches[i]);
    if (!pixels) break;
    draw_patch(screen, patches[i].area, *pixels);
    if (i > 0 && i * kept / last > (i - 1) * kept / last) frames.push_back({static_cast<int>(i + 1), screen});
    dispose(screen, patches[i], *std::move(pixels));
  }
  std::ranges::reverse(frames);
  return frames;
}

Result<Readings> read_animation(assets::Image first, std::string_view bytes, const LoadOptions& options) {
  LoadOptions plain = options;  // --invert and --as must not change which frame it is.
  plain.invert = false;
  plain.roles.clear();
  Frame best{1, std::move(first)};
  Result<Readings> readings = read_picture(best.image, plain);
  const double first_score = readings ? readings->best_score() : 0;
  double to_beat = first_score >= kConvincing ? kBetterThanFirstFrame * merit_of(readings) : 0;
  for (Frame& frame : first_score >= kGoodScore ? std::vector<Frame>() : later_frames(bytes)) {
    Result<Readings> others = read_picture(frame.image, plain);
    const double merit = merit_of(others);
    if (merit <= to_beat) continue;
    to_beat = kClearlyBetter * merit;
    best = std::move(frame);
    readings = std::move(others);
    if (merit >= kGoodScore) break;
  }
  if (options.invert || !options.roles.empty()) readings = read_picture(best.image, options);
  if (!readings || best.number == 1) return readings;
  for (Reading& one : readings->all) {
    one.draft.guess(fmt::format("frame {} of the animation", best.number));
    if (one.sure != kStated)
      one.sure = std::max(one.sure, kSureOfRoughFit);  // The best of several may be fair by chance.
  }
  return readings;
}

}  // namespace wallslide::importer
