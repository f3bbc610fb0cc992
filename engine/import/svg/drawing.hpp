#pragma once

#include <string_view>

#include "assets/image.hpp"

// SVG as maze generators write it: lines, shapes and paths, with styles, transforms and <use>. Text, markers,
// gradients, clipping and filters are left out.
namespace wallslide::importer {

Result<assets::Image> draw_svg(std::string_view text);

}  // namespace wallslide::importer
