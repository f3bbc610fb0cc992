#pragma once

#include <cstdint>
#include <string_view>

#include "core/result.hpp"

namespace wallslide::assets {

/// What stb_image leaves unchecked in a PNG: that it is whole, that its checksums hold, and that its pixel data
/// unpacks to at most `max_unpacked` bytes. Takes no memory to speak of.
Status check_png(std::string_view bytes, std::uint64_t max_unpacked);

}  // namespace wallslide::assets
