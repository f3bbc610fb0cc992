#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/files.hpp"
#include "core/result.hpp"

namespace wallslide::assets {

inline constexpr int kMaxImageSide = core::kHasLittleMemory ? 4096 : 8192;

struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;  // Four bytes a pixel, rows from the top.
};

struct DeclaredSize {
  std::int64_t width = 0;
  std::int64_t height = 0;
};

/// The pixels that the header of a PNG, JPEG, BMP or GIF claims; none for anything else.
[[nodiscard]] DeclaredSize declared_size(std::string_view bytes);

Status check_image_size(std::int64_t width, std::int64_t height);

/// "PNG", "JPEG", "BMP", "GIF" or "XPM", by the opening bytes; empty for anything else.
[[nodiscard]] std::string_view image_kind(std::string_view bytes);

/// Decodes one of those. An image past kMaxImageSide is refused by its header. `file` is only for the Error.
Result<Image> decode_image(std::string_view bytes, const std::string& file);
/// A path that ends in "#xywh=X,Y,W,H" means that tile of the image.
Result<Image> load_image(const std::filesystem::path& path);

/// The mean red, green and blue of what is not clear, from 0 to 1.
[[nodiscard]] std::array<double, 3> mean_of(const Image& image);

Result<std::string> encode_png(const Image& image);
Status write_png(const std::filesystem::path& path, const Image& image);

}  // namespace wallslide::assets
