#pragma once

#include <string_view>

namespace wallslide::render {

enum class Quality {
  fast,  // Light for each vertex and one texture sample a pixel, for software GL.
  high,  // Light for each pixel, normal maps, anisotropy and multisampling.
};

/// `fast` if the GL renderer's name is that of a software rasteriser, else `high`.
[[nodiscard]] Quality quality_for(std::string_view renderer_name);

}  // namespace wallslide::render
