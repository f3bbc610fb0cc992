#include "assets/png_check.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>

#include "assets/bytes.hpp"

namespace wallslide {
namespace {

const Bytef* zlib_bytes(std::string_view bytes) { return reinterpret_cast<const Bytef*>(bytes.data()); }

/// Unpacks one more piece of the stream and throws the result away.
Status unpack(z_stream& stream, std::string_view piece, std::uint64_t max_unpacked) {
  std::array<Bytef, 1 << 14> scratch;
  stream.next_in = zlib_bytes(piece);
  stream.avail_in = static_cast<uInt>(piece.size());
  for (int code = Z_OK; code == Z_OK;) {
    stream.next_out = scratch.data();
    stream.avail_out = scratch.size();
    code = inflate(&stream, Z_NO_FLUSH);
    if (code != Z_OK && code != Z_STREAM_END && code != Z_BUF_ERROR) return Error{"its pixel data is corrupt"};
    if (stream.total_out > max_unpacked) return Error{"its pixel data unpacks to more than its size allows"};
  }
  return {};
}

}  // namespace

Status check_png(std::string_view bytes, std::uint64_t max_unpacked) {
  z_stream stream{};
  if (inflateInit(&stream) != Z_OK) return Error{"out of memory"};
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> owner(&stream, inflateEnd);
  for (std::size_t at = 8;;) {  // A chunk is its length, a name, the data and a checksum.
    const std::size_t length = big_endian(bytes, at);
    if (at + 12 + length > bytes.size()) return Error{"the file is truncated"};
    const std::string_view chunk = bytes.substr(at + 4, 4 + length);
    const bool critical = (chunk[0] & 0x20) == 0;
    if (critical && crc32_z(0, zlib_bytes(chunk), chunk.size()) != big_endian(bytes, at + 8 + length)) {
      return Error{"a checksum is wrong, so the file is corrupt"};
    }
    if (chunk.starts_with("IEND")) return {};
    if (chunk.starts_with("IDAT")) WS_CHECK(unpack(stream, chunk.substr(4), max_unpacked));
    at += 12 + length;
  }
}

}  // namespace wallslide
