#include "assets/lettering.hpp"

#include <stb_truetype.h>

#include <algorithm>
#include <vector>

#include "core/text.hpp"

namespace wallslide::assets {
namespace {

/// Calls `visit(code point, x)` for each letter of a line, and returns the line's width. Both are in pixels.
template <class Visit>
int lay_out_line(const stbtt_fontinfo& font, float scale, std::string_view line, Visit visit) {
  int units = 0;
  while (!line.empty()) {
    const auto point = static_cast<int>(core::take_code_point(line));
    visit(point, static_cast<int>(static_cast<float>(units) * scale));
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font, point, &advance, nullptr);
    units += advance;
  }
  return static_cast<int>(static_cast<float>(units) * scale);
}

void draw_letter(Image& image, const stbtt_fontinfo& font, float scale, int point, int x, int baseline, Rgba8 colour) {
  int width = 0, height = 0, left = 0, top = 0;
  unsigned char* cover = stbtt_GetCodepointBitmap(&font, scale, scale, point, &width, &height, &left, &top);
  for (int index = 0; index < width * height; ++index) {
    const int column = x + left + index % width;
    const int row = baseline + top + index / width;
    if (column < 0 || column >= image.width || row < 0 || row >= image.height) continue;
    std::uint8_t* pixel = &image.rgba[4 * (static_cast<std::size_t>(row) * image.width + column)];
    for (int part = 0; part < 3; ++part)
      pixel[part] = static_cast<std::uint8_t>(pixel[part] + (colour[part] - pixel[part]) * cover[index] / 255);
  }
  stbtt_FreeBitmap(cover, nullptr);
}

}  // namespace

Image lettered_board(std::span<const std::string> lines, const std::string& font, int line_pixels, Rgba8 letters,
                     Rgba8 board) {
  stbtt_fontinfo info{};
  if (font.empty() || stbtt_InitFont(&info, reinterpret_cast<const unsigned char*>(font.data()), 0) == 0)
    return {1, 1, {board.begin(), board.end()}};
  const float scale = stbtt_ScaleForPixelHeight(&info, static_cast<float>(line_pixels));
  const auto width_of = [&](const std::string& line) { return lay_out_line(info, scale, line, [](int, int) {}); };
  Image image{line_pixels, (static_cast<int>(lines.size()) + 1) * line_pixels};
  for (const std::string& line : lines) image.width = std::max(image.width, width_of(line) + 3 * line_pixels / 2);
  const int rim = line_pixels / 8;
  for (int index = 0; index < image.width * image.height; ++index) {
    const int x = index % image.width;
    const int y = index / image.width;
    const Rgba8& colour =
        std::min({x, y, image.width - 1 - x, image.height - 1 - y}) / (rim / 2) == 2 ? letters : board;
    image.rgba.insert(image.rgba.end(), colour.begin(), colour.end());
  }
  int baseline = line_pixels * 13 / 10;
  for (const std::string& line : lines) {
    const int left = (image.width - width_of(line)) / 2;
    lay_out_line(info, scale, line,
                 [&](int point, int x) { draw_letter(image, info, scale, point, left + x, baseline, letters); });
    baseline += line_pixels;
  }
  return image;
}

}  // namespace wallslide::assets
