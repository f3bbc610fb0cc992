#include "assets/png_check.hpp"

#include "assets/bytes.hpp"
#include "assets/inflate.hpp"

namespace wallslide::assets {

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

}  // namespace wallslide::assets
