#include "assets/image_survey.hpp"

#include <cstdlib>

#include "assets/bytes.hpp"
#include "assets/image.hpp"

namespace wallslide::assets {
namespace {

/// A segment is FF, a marker and a length. Padding may stand between two.
DeclaredSize jpeg_size(std::string_view bytes) {
  for (std::size_t at = 2; at < bytes.size(); at = bytes.find('\xFF', at)) {
    const std::uint32_t marker = big_endian(bytes, at, 2);
    if (marker >= 0xFFC0 && marker <= 0xFFC2) return {big_endian(bytes, at + 7, 2), big_endian(bytes, at + 5, 2)};
    at += marker == 0xFFFF ? 1 : 2 + big_endian(bytes, at + 2, 2);
  }
  return {};
}

DeclaredSize bmp_size(std::string_view bytes) {
  if (little_endian(bytes, 14) == 12) return {little_endian(bytes, 18, 2), little_endian(bytes, 20, 2)};
  const std::int64_t height = static_cast<std::int32_t>(little_endian(bytes, 22));  // Negative if stored top down.
  return {little_endian(bytes, 18), std::abs(height)};
}

}  // namespace

DeclaredSize declared_size(std::string_view bytes) {
  const std::string_view kind = image_kind(bytes);
  if (kind == "PNG") return {big_endian(bytes, 16), big_endian(bytes, 20)};
  if (kind == "GIF") return {little_endian(bytes, 6, 2), little_endian(bytes, 8, 2)};
  if (kind == "JPEG") return jpeg_size(bytes);
  return kind == "BMP" ? bmp_size(bytes) : DeclaredSize{};
}

}  // namespace wallslide::assets
