#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace wallslide::assets {

using Rgba = std::array<std::uint8_t, 4>;

/// The web took its names from X11, and changed four of them.
enum class ColourNames { x11, web };

/// A name in any case, such as "Light Steel Blue", "gray20" or "red3"; or "#" and 1 to 4 hex digits for each part.
[[nodiscard]] std::optional<Rgba> colour_named(std::string_view text, ColourNames names);

}  // namespace wallslide::assets
