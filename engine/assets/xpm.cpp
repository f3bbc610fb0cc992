#include "assets/xpm.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <unordered_map>

#include "core/text.hpp"

namespace wallslide::assets {
namespace {

using Rgba = std::array<std::uint8_t, 4>;

/// Removes the next C string from the text and returns what is in it.
Result<std::string_view> take_string(std::string_view& text) {
  const std::size_t open = text.find('"');
  const std::size_t close = open == std::string_view::npos ? open : text.find('"', open + 1);
  if (close == std::string_view::npos) return Error{"the file is truncated"};
  const std::string_view inside = text.substr(open + 1, close - open - 1);
  text.remove_prefix(close + 1);
  return inside;
}

std::string_view take_word(std::string_view& text) {
  text = core::trimmed(text);
  const std::string_view word = text.substr(0, text.find_first_of(" \t"));
  text.remove_prefix(word.size());
  return word;
}

Rgba colour_named(const std::string& name) {
  constexpr std::pair<std::string_view, Rgba> kNames[] = {{"none", {0, 0, 0, 0}},          {"black", {0, 0, 0, 255}},
                                                          {"white", {255, 255, 255, 255}}, {"red", {255, 0, 0, 255}},
                                                          {"green", {0, 255, 0, 255}},     {"blue", {0, 0, 255, 255}}};
  for (const auto& [known, colour] : kNames) {
    if (name == known) return colour;
  }
  if (const std::size_t digits = name.size() / 3; name.starts_with('#') && digits > 0) {  // 1 to 4 digits a part.
    Rgba colour{0, 0, 0, 255};
    for (std::size_t part = 0; part < 3; ++part) {
      const char top[] = {name[1 + part * digits], name[1 + part * digits + (digits > 1 ? 1 : 0)]};
      std::from_chars(top, top + 2, colour[part], 16);
    }
    return colour;
  }
  const auto percent = name.starts_with("gray") || name.starts_with("grey") ? core::parse_integer(name.substr(4)) : 50;
  const auto level =
      static_cast<std::uint8_t>((std::clamp<std::int64_t>(percent.value_or(75), 0, 100) * 255 + 50) / 100);
  return {level, level, level, 255};
}

/// An entry gives a colour for each kind of display; "c" is for a colour one.
Rgba colour_in(std::string_view entry) {
  while (!entry.empty() && take_word(entry) != "c") {
  }
  return colour_named(core::lower_case(take_word(entry)));
}

}  // namespace

Result<Image> decode_xpm(std::string_view text) {
  WS_TRY(std::string_view header, take_string(text));
  std::array<std::int64_t, 4> numbers{};
  for (std::int64_t& number : numbers) number = core::parse_integer(take_word(header)).value_or(0);
  if (std::ranges::min(numbers) < 1 || numbers[3] > 8) return Error{"its header is corrupt"};
  const auto [width, height, colours, code_size] = numbers;
  WS_CHECK(check_image_size(width, height));
  std::unordered_map<std::string_view, Rgba> palette;
  for (std::int64_t i = 0; i < colours; ++i) {
    WS_TRY(const std::string_view entry, take_string(text));
    if (std::ssize(entry) <= code_size) return Error{"a colour is corrupt"};
    palette[entry.substr(0, code_size)] = colour_in(entry.substr(code_size));
  }
  Image image{static_cast<int>(width), static_cast<int>(height)};
  for (int y = 0; y < image.height; ++y) {
    WS_TRY(const std::string_view row, take_string(text));
    if (std::ssize(row) < width * code_size) return Error{"a row is too short"};
    for (int x = 0; x < image.width; ++x) {
      const auto colour = palette.find(row.substr(x * code_size, code_size));
      if (colour == palette.end()) return Error{"a pixel has a colour that is not in the palette"};
      image.rgba.insert(image.rgba.end(), colour->second.begin(), colour->second.end());
    }
  }
  return image;
}

}  // namespace wallslide::assets
