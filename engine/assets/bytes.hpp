#pragma once

#include <cstdint>
#include <string_view>

namespace wallslide::assets {

/// The unsigned number in `count` bytes from `at`, lowest byte first. Bytes past the end count as 0.
[[nodiscard]] inline std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t count = 4) {
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < count && at + i < bytes.size(); ++i) {
    value |= std::uint32_t{static_cast<unsigned char>(bytes[at + i])} << (8 * i);
  }
  return value;
}

/// The same, highest byte first.
[[nodiscard]] inline std::uint32_t big_endian(std::string_view bytes, std::size_t at, std::size_t count = 4) {
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < count; ++i) value = value << 8 | little_endian(bytes, at + i, 1);
  return value;
}

}  // namespace wallslide::assets
