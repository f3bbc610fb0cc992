#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "assets/image.hpp"
#include "render/gl.hpp"
#include "render/quality.hpp"

namespace wallslide::render {

/// What could not be loaded, and was replaced.
using Warnings = std::vector<std::string>;

/// A repeating, mipmapped image with v = 0 at its top. Shaders get its bytes as they are, with no sRGB decoding.
class Texture {
 public:
  Texture(const assets::Image& image, Quality quality);

  void bind(int unit = 0) const;

 private:
  GlObject texture_;
};

[[nodiscard]] assets::Image one_pixel(std::uint8_t red, std::uint8_t green, std::uint8_t blue);

/// The image in a file. If there is none, or GL cannot hold it, a warning and a magenta check.
[[nodiscard]] assets::Image image_or_placeholder(const std::filesystem::path& file, Warnings& warnings);

/// The same, for an image that has been decoded or has failed to be.
[[nodiscard]] assets::Image image_or_placeholder(Result<assets::Image> image, const std::string& name,
                                                 Warnings& warnings);

}  // namespace wallslide::render
