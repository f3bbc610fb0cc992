#pragma once

#include <functional>
#include <string>

#include "assets/image.hpp"
#include "level/grid.hpp"
#include "support/level_files.hpp"

// Drawing the pictures that the tests read.
namespace wallslide::test {

inline constexpr std::uint32_t kBlack = 0x000000FF;
inline constexpr std::uint32_t kWhite = 0xFFFFFFFF;

/// `colour_at` gives 0xRRGGBBAA.
inline std::string png(int width, int height, const std::function<std::uint32_t(int, int)>& colour_at) {
  Image image{width, height};
  for (int i = 0; i < width * height; ++i) {
    const std::uint32_t colour = colour_at(i % width, i / width);
    for (const int shift : {24, 16, 8, 0}) image.rgba.push_back(static_cast<std::uint8_t>(colour >> shift));
  }
  return *encode_png(image);
}

/// Whether a pixel is on a wall of a block maze that is drawn as lines of 2 pixels round cells of 20.
inline bool is_on_line(const Grid& maze, int x, int y) {
  const auto block = [](int at) { return at / 20 * 2 + (at % 20 < 2 ? 0 : 1); };
  return x >= 0 && y >= 0 && maze.holds({block(x), block(y)}) && maze.solid({block(x), block(y)});
}

}  // namespace wallslide::test
