#include "assets/xpm.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_map>

#include "assets/colour_names.hpp"
#include "core/text.hpp"

namespace wallslide::assets {
namespace {

/// Removes the next C string from the text and returns what is in it.
Result<std::string_view> take_string(std::string_view& text) {
  std::size_t open = text.find_first_of("\"/");
  for (; open < text.size() && text[open] == '/';
       open = text.find_first_of("\"/", open)) {  // A comment may hold quotes.
    const std::string_view rest = text.substr(open);
    open = std::min(rest.starts_with("/*")   ? text.find("*/", open + 2)
                    : rest.starts_with("//") ? text.find('\n', open)
                                             : open,
                    text.size() - 2) +
           (rest.starts_with("/*") ? 2 : 1);
    if (open + 1 >= text.size()) return Error{"the file is truncated"};
  }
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

/// An entry gives a colour for each kind of display: "c" for a colour one, "g" for a grey one and "m" for black and
/// white.
Result<Rgba> colour_in(std::string_view entry) {
  std::map<std::string_view, std::string> names;
  std::string_view key;
  for (std::string_view word = take_word(entry); !word.empty(); word = take_word(entry)) {
    if (word == "c" || word == "g" || word == "g4" || word == "m" || word == "s") {
      key = word;
    } else {
      names[key] += word;
    }
  }
  for (const std::string_view display : {"c", "g", "g4", "m"}) {
    if (!names.contains(display)) continue;
    const std::string& name = names[display];
    if (core::lower_case(name) == "none" || core::lower_case(name) == "transparent") return Rgba{};
    if (const std::optional<Rgba> colour = colour_named(name, ColourNames::x11)) return *colour;
    return Error{"it names a colour '" + name.substr(0, 40) + "', which X11 does not have"};
  }
  return Error{"a colour is corrupt"};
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
    WS_TRY(palette[entry.substr(0, code_size)], colour_in(entry.substr(code_size)));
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
