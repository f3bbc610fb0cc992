#pragma once

#include "assets/image.hpp"

namespace wallslide::assets {

/// X PixMap version 3, which cub3D textures are in and stb_image does not read. Of the X11 colour names it knows black,
/// white, the primaries and the numbered greys; any other is mid grey.
Result<Image> decode_xpm(std::string_view text);

}  // namespace wallslide::assets
