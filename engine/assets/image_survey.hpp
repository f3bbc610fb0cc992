#pragma once

#include <cstdint>
#include <string_view>

namespace wallslide::assets {

struct DeclaredSize {
  std::int64_t width = 0;
  std::int64_t height = 0;
};

/// The pixels that the header of a PNG, JPEG, BMP or GIF claims; none for anything else. stbi_info() gives no size for
/// an image that is too large, which is just when the message needs one.
[[nodiscard]] DeclaredSize declared_size(std::string_view bytes);

}  // namespace wallslide::assets
