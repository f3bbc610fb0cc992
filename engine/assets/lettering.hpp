#pragma once

#include <array>
#include <span>
#include <string>

#include "assets/image.hpp"

namespace wallslide::assets {

using Rgba8 = std::array<std::uint8_t, 4>;

/// Lines of UTF-8 text, centred on a plain board with a margin, each `line_pixels` high. `font` is a TrueType file.
[[nodiscard]] Image lettered_board(std::span<const std::string> lines, const std::string& font, int line_pixels,
                                   Rgba8 letters, Rgba8 board);

}  // namespace wallslide::assets
