#include "assets/image.hpp"

#include <fmt/format.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "assets/bytes.hpp"
#include "assets/inflate.hpp"
#include "assets/xpm.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace wallslide::assets {
namespace {

/// Feeds stb_image, and notes a read past the end: stb takes such bytes for zeros and may report success.
struct Feed {
  std::string_view rest;
  bool ran_out = false;

  static int read(void* user, char* into, int size) {
    Feed& feed = *static_cast<Feed*>(user);
    if (size > 0 && feed.rest.empty()) feed.ran_out = true;
    const std::size_t count = feed.rest.copy(into, static_cast<std::size_t>(size));
    feed.rest.remove_prefix(count);
    return static_cast<int>(count);
  }
  static void skip(void* user, int count) {
    Feed& feed = *static_cast<Feed*>(user);
    feed.rest.remove_prefix(std::min(feed.rest.size(), static_cast<std::size_t>(count)));
  }
  static int at_end(void* user) { return static_cast<Feed*>(user)->rest.empty() ? 1 : 0; }
};

Result<Image> decode_with_stb(std::string_view bytes) {
  Feed feed{bytes};
  const stbi_io_callbacks callbacks{Feed::read, Feed::skip, Feed::at_end};
  Image image;
  int channels = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_callbacks(&callbacks, &feed, &image.width, &image.height, &channels, 4), stbi_image_free);
  if (feed.ran_out) return Error{"the file is truncated"};
  if (!pixels) return Error{stbi_failure_reason() != nullptr ? stbi_failure_reason() : "the file is corrupt"};
  if (image.width < 1 || image.height < 1) return Error{"it has no pixels"};
  image.rgba.assign(pixels.get(), pixels.get() + std::size_t{4} * image.width * image.height);
  return image;
}

/// What stb_image leaves unchecked in a PNG: that it is whole, that its checksums hold, and that its pixel data
/// unpacks to at most `max_unpacked` bytes. Takes no memory to speak of.
Status check_png(std::string_view bytes, std::uint64_t max_unpacked) {
  Inflater pixels;
  std::uint64_t unpacked = 0;
  const auto fits = [&](std::string_view piece) { return (unpacked += piece.size()) <= max_unpacked; };
  for (std::size_t at = 8;;) {  // A chunk is its length, a name, the data and a checksum.
    const std::size_t length = big_endian(bytes, at);
    if (at + 12 + length > bytes.size()) return Error{"the file is truncated"};
    const std::string_view chunk = bytes.substr(at + 4, 4 + length);
    const bool critical = (chunk[0] & 0x20) == 0;
    const auto* const first = reinterpret_cast<const Bytef*>(chunk.data());
    if (critical && crc32_z(0, first, chunk.size()) != big_endian(bytes, at + 8 + length)) {
      return Error{"a checksum is wrong, so the file is corrupt"};
    }
    if (chunk.starts_with("IEND")) return {};
    if (chunk.starts_with("IDAT") && !pixels.feed(chunk.substr(4), fits)) {
      return Error{unpacked > max_unpacked ? "its pixel data unpacks to more than its size allows"
                                           : "its pixel data is corrupt"};
    }
    at += 12 + length;
  }
}

/// A camera stores its pixels as the sensor lay, and in EXIF one of eight ways to turn and mirror them. 1 is upright.
int exif_orientation(std::string_view jpeg) {
  using namespace std::string_view_literals;
  constexpr std::uint32_t kOrientationTag = 0x112;
  for (std::size_t at = 2; at + 4 < jpeg.size() && jpeg[at] == '\xFF' && jpeg[at + 1] != '\xDA';
       at += 2 + big_endian(jpeg, at + 2, 2)) {
    const std::string_view segment = jpeg.substr(at + 4, big_endian(jpeg, at + 2, 2));
    if (jpeg[at + 1] != '\xE1' || !segment.starts_with("Exif\0\0"sv)) continue;
    const std::string_view tiff = segment.substr(6);
    const auto read = tiff.starts_with("II") ? little_endian : big_endian;
    const std::size_t table = std::min<std::size_t>(read(tiff, 4, 4), tiff.size());
    for (std::size_t i = 0, entry = table + 2; i < read(tiff, table, 2) && entry < tiff.size(); ++i, entry += 12) {
      if (read(tiff, entry, 2) == kOrientationTag) return static_cast<int>(read(tiff, entry + 8, 2));
    }
  }
  return 1;
}

/// An image whose pixel at x, y is the one at the index that `source_of` gives.
template <class SourceOf>
Image resampled(const Image& image, int width, int height, SourceOf source_of) {
  Image made{width, height, std::vector<std::uint8_t>(std::size_t{4} * width * height)};
  std::uint8_t* next = made.rgba.data();
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) next = std::copy_n(&image.rgba[std::size_t{4} * source_of(x, y)], 4, next);
  }
  return made;
}

Image turned_upright(Image image, int orientation) {
  if (orientation < 2 || orientation > 8) return image;
  const bool swaps = orientation >= 5;
  const bool flips_x = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool flips_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  return resampled(image, swaps ? image.height : image.width, swaps ? image.width : image.height, [&](int x, int y) {
    if (swaps) std::swap(x, y);
    return (flips_y ? image.height - 1 - y : y) * image.width + (flips_x ? image.width - 1 - x : x);
  });
}

/// One tile of a sheet. It is enlarged so that its pixels stay sharp, and what is clear takes a dark shade of the rest.
Result<Image> tile_of(const Image& sheet, std::string_view xywh) {
  constexpr int kSharpSide = 128;
  std::vector<int> numbers;
  for (const std::string_view part : core::split(xywh, ','))
    numbers.push_back(
        static_cast<int>(std::clamp<std::int64_t>(core::parse_integer(part).value_or(-1), -1, kMaxImageSide)));
  if (numbers.size() != 4 || std::min(numbers[0], numbers[1]) < 0 || std::min(numbers[2], numbers[3]) < 1 ||
      numbers[0] + numbers[2] > sheet.width || numbers[1] + numbers[3] > sheet.height)
    return Error{
        fmt::format("#xywh={:.40} must be a rectangle within its {} x {} pixels", xywh, sheet.width, sheet.height)};
  const int zoom = std::max(kSharpSide / std::max(numbers[2], numbers[3]), 1);
  Image tile = resampled(sheet, zoom * numbers[2], zoom * numbers[3],
                         [&](int x, int y) { return (numbers[1] + y / zoom) * sheet.width + numbers[0] + x / zoom; });
  const std::array<double, 3> mean = mean_of(tile);
  for (std::size_t at = 0; at < tile.rgba.size(); ++at) {
    const double cover = tile.rgba[at | 3] / 255.0;
    tile.rgba[at] =
        static_cast<std::uint8_t>(at % 4 == 3 ? 255 : cover * tile.rgba[at] + (1 - cover) * 100 * mean[at % 4]);
  }
  return tile;
}

/// stb takes an OS/2 bitmap's header for 12 bytes longer than it is, and so loses four colours of its palette.
std::string with_padded_palette(std::string_view bytes) {
  constexpr std::size_t kOffsetAt = 10;
  const std::uint32_t pixels_at = little_endian(bytes, kOffsetAt);
  std::string padded(bytes);
  padded.insert(std::min<std::size_t>(pixels_at, bytes.size()), 12, '\0');
  for (std::size_t i = 0; i < 4; ++i) padded[kOffsetAt + i] = static_cast<char>((pixels_at + 12) >> (8 * i));
  return padded;
}

Result<Image> decode(std::string_view kind, std::string_view bytes) {
  if (kind == "XPM") return decode_xpm(bytes);
  const auto [width, height] = declared_size(bytes);
  WS_CHECK(check_image_size(width, height));
  // At most 8 bytes a pixel and one more a row; the slack covers interlacing.
  if (kind == "PNG") WS_CHECK(check_png(bytes, static_cast<std::uint64_t>(8 * (width + 1) * (height + 8))));
  if (const std::uint32_t packing = little_endian(bytes, 30);
      kind == "BMP" && little_endian(bytes, 14) >= 40 && (packing == 1 || packing == 2))
    return Error{"it is compressed by run lengths (RLE); save it without compression, or as PNG"};
  if (kind == "BMP" && little_endian(bytes, 14) == 12 && little_endian(bytes, 24, 2) <= 8)
    return decode_with_stb(with_padded_palette(bytes));
  WS_TRY(Image image, decode_with_stb(bytes));
  return turned_upright(std::move(image), kind == "JPEG" ? exif_orientation(bytes) : 1);
}

}  // namespace

DeclaredSize declared_size(std::string_view bytes) {
  // stb gives no size for a huge PNG, which is just when the message needs one.
  if (image_kind(bytes) == "PNG") return {big_endian(bytes, 16), big_endian(bytes, 20)};
  int width = 0;
  int height = 0;  // Negative for a BMP that is stored top down.
  const auto length = static_cast<int>(std::min<std::size_t>(bytes.size(), 1U << 30));
  stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), length, &width, &height, nullptr);
  return {static_cast<std::uint32_t>(width), std::abs(std::int64_t{height})};
}

Status check_image_size(std::int64_t width, std::int64_t height) {
  if (width <= kMaxImageSide && height <= kMaxImageSide) return {};
  return Error{fmt::format("it has {0} x {1} pixels; the limit is {2} x {2}", width, height, kMaxImageSide)};
}

std::string_view image_kind(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return "PNG";
  if (bytes.starts_with("\xFF\xD8\xFF")) return "JPEG";
  if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) return "GIF";
  if (bytes.starts_with("/* XPM */")) return "XPM";
  // Text may open with "BM" too, but never has a zero in the header's length.
  if (bytes.starts_with("BM") && bytes.size() > 17 && bytes[17] == '\0') return "BMP";
  return {};
}

Result<Image> decode_image(std::string_view bytes, const std::string& file) {
  const std::string_view kind = image_kind(bytes);
  if (kind.empty()) return Error{"this is not a PNG, JPEG, BMP, GIF or XPM image", file};
  Result<Image> image = decode(kind, bytes);
  if (!image) return Error{fmt::format("cannot read this {} image: {}", kind, image.error().message), file};
  return image;
}

Result<Image> load_image(const std::filesystem::path& path) {
  constexpr std::string_view kFragment = "#xywh=";
  const std::string name = path.string();
  const std::size_t end = name.rfind(kFragment);
  WS_TRY(const std::string bytes, core::read_file(name.substr(0, end)));
  Result<Image> image = decode_image(bytes, name);
  if (!image || end == std::string::npos) return image;
  image = tile_of(*image, std::string_view(name).substr(end + kFragment.size()));
  return image ? image : Error{image.error().message, name};
}

std::array<double, 3> mean_of(const Image& image) {
  std::array<double, 3> sums{};
  double weight = 1;
  for (std::size_t at = 0; at < image.rgba.size(); at += 4) {
    weight += 255.0 * image.rgba[at + 3];
    for (std::size_t part = 0; part < 3; ++part) sums[part] += image.rgba[at + part] * image.rgba[at + 3];
  }
  for (double& sum : sums) sum /= weight;
  return sums;
}

Result<std::string> encode_png(const Image& image) {
  assert(image.rgba.size() == std::size_t{4} * image.width * image.height);
  std::string bytes;
  const auto append = [](void* into, void* data, int size) {
    static_cast<std::string*>(into)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
  };
  if (stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.rgba.data(), 0) == 0) {
    return Error{"out of memory"};
  }
  return bytes;
}

Status write_png(const std::filesystem::path& path, const Image& image) {
  WS_TRY(const std::string bytes, encode_png(image));
  return core::write_file(path, bytes);
}

}  // namespace wallslide::assets
