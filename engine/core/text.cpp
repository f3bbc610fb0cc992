#include "core/text.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <numeric>

namespace wallslide::core {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

/// The control characters, and those of Unicode that break a line or turn the direction of what follows.
bool steers_display(char32_t point) {
  return point < 0x20 || (point >= 0x7F && point < 0xA0) || (point >= 0x2028 && point <= 0x202E) ||
         (point >= 0x2066 && point <= 0x2069);
}

/// The byte-order mark says which. Without one it is UTF-8.
std::string to_utf8(std::string_view bytes) {
  const bool is_big_endian = bytes.starts_with("\xFE\xFF");
  if (!is_big_endian && !bytes.starts_with("\xFF\xFE"))
    return std::string(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
  std::u16string units(bytes.size() / 2 - 1, 0);
  for (std::size_t i = 0; i < units.size(); ++i) {
    const auto byte = [&](bool second) { return static_cast<unsigned char>(bytes[2 * i + (second ? 3 : 2)]); };
    units[i] = static_cast<char16_t>(byte(!is_big_endian) << 8 | byte(is_big_endian));
  }
  try {
    return utf8::utf16to8(units);
  } catch (const utf8::invalid_utf16&) {
    return std::string(bytes);  // Whoever reads it will say that it is no text.
  }
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

template <class Number>
std::optional<Number> parse_whole(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number value{};
  const char* const end = text.data() + text.size();
  const auto [stop, code] = [&] {
    if constexpr (std::is_integral_v<Number>) {
      return std::from_chars(text.data(), end, value);
    } else {
      return fast_float::from_chars(text.data(), end, value);  // libc++ has only the one for integers.
    }
  }();
  if (code != std::errc{} || stop != end) return std::nullopt;
  return value;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  std::string text = to_utf8(bytes);
  std::size_t kept = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\r' && text[at + 1] == '\n') continue;
    text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
  return text;
}

char32_t take_code_point(std::string_view& text) {
  const std::string_view head = text.substr(0, 4);
  const bool is_valid = utf8::find_invalid(head.begin(), head.end()) != head.begin();
  auto next = text.begin();
  const char32_t point = is_valid ? utf8::unchecked::next(next) : kReplacement;
  text.remove_prefix(is_valid ? next - text.begin() : 1);
  return point;
}

void append_utf8(std::string& text, char32_t code_point) {
  utf8::unchecked::append(code_point, std::back_inserter(text));
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t point = take_code_point(text);
    const std::string_view bytes = before.substr(0, before.size() - text.size());
    if (steers_display(point) || (point == kReplacement && bytes.size() == 1)) {
      for (const char byte : bytes) shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
    } else {
      shown += bytes;
    }
  }
  return shown;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::optional<double> parse_number(std::string_view text) {
  const std::optional<double> value = parse_whole<double>(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<std::int64_t> parse_integer(std::string_view text) { return parse_whole<std::int64_t>(text); }

std::string suggestion(std::string_view word, std::span<const std::string_view> candidates, std::string_view plural) {
  const std::string_view nearest = nearest_word(word, candidates);
  const std::size_t allowed = word.size() < 5 ? 1 : 2;  // Typing mistakes.
  if (edit_distance(lower_case(word.substr(0, 100)), nearest) <= allowed)
    return fmt::format("did you mean '{}'?", nearest);
  return fmt::format("the valid {} are {}", plural, fmt::join(candidates, ", "));
}

std::string_view nearest_word(std::string_view word, std::span<const std::string_view> candidates) {
  const std::string typed = lower_case(word.substr(0, 100));
  std::string_view nearest;
  std::size_t least = std::numeric_limits<std::size_t>::max();
  for (const std::string_view candidate : candidates) {
    if (const std::size_t distance = edit_distance(typed, candidate); distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

}  // namespace wallslide::core
