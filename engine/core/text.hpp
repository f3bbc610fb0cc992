#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Nothing here depends on the locale.
namespace wallslide::core {

/// A text file's bytes as UTF-8 with "\n" line ends and no byte-order mark. Reads UTF-8 and marked UTF-16, with any
/// line ends. Bytes that are not valid UTF-8 are passed on as they are.
[[nodiscard]] std::string decode_text(std::string_view bytes);

/// Removes the first code point from non-empty UTF-8 text and returns it. A stray byte gives U+FFFD.
char32_t take_code_point(std::string_view& text);
void append_utf8(std::string& text, char32_t code_point);

/// The text with control characters and stray bytes spelled out as \xNN, so that it cannot steer a terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// The pieces between separators, empty ones included.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] std::string lower_case(std::string_view text);

/// A finite decimal number that fills the whole text.
[[nodiscard]] std::optional<double> parse_number(std::string_view text);
/// A decimal integer that fills the whole text; "010" is ten.
[[nodiscard]] std::optional<std::int64_t> parse_integer(std::string_view text);

/// "did you mean 'x'?" if one of the candidates is close to `word`, and else "the valid `plural` are x, y, z".
[[nodiscard]] std::string suggestion(std::string_view word, std::span<const std::string_view> candidates,
                                     std::string_view plural);

/// The candidate that the fewest typing mistakes turn into `word`.
[[nodiscard]] std::string_view nearest_word(std::string_view word, std::span<const std::string_view> candidates);

}  // namespace wallslide::core
