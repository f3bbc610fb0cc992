#pragma once

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <string_view>

namespace wallslide::assets {

/// Unpacks a zlib stream a piece at a time, so that it can be measured without the memory to hold it.
class Inflater {
 public:
  Inflater() { inflateInit(&stream_); }  // If this fails, so does feed().
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&stream_); }

  /// Gives `take` what more of the stream unpacks to. False if the stream is corrupt, or once `take` returns false.
  template <class Take>
  bool feed(std::string_view packed, Take take) {
    std::array<char, 1 << 14> piece;
    stream_.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream_.avail_in = static_cast<uInt>(packed.size());
    for (int code = Z_OK; code == Z_OK;) {
      stream_.next_out = reinterpret_cast<Bytef*>(piece.data());
      stream_.avail_out = piece.size();
      code = inflate(&stream_, Z_NO_FLUSH);
      if (code != Z_OK && code != Z_STREAM_END && code != Z_BUF_ERROR) return false;
      if (!take(std::string_view(piece.data(), piece.size() - stream_.avail_out))) return false;
    }
    return true;
  }

 private:
  z_stream stream_{};
};

}  // namespace wallslide::assets
