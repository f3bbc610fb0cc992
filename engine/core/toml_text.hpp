#pragma once

#include <toml++/toml.h>

#include <optional>
#include <string>
#include <string_view>

#include "core/result.hpp"

// What levels and configs share in reading and writing TOML.
namespace wallslide::core {

/// Parses text that decode_text() gave. A decimal comma, as in `0,2`, is answered with the number that was meant.
Result<toml::table> parse_toml(std::string_view text, const std::string& file);

/// An Error that points at a key's or a value's `source()`.
[[nodiscard]] Error error_at(const toml::source_region& where, const std::string& file, std::string message);

/// A finite number, written with or without a point. toml++'s own getters take `true` for 1 and accept `nan`.
[[nodiscard]] std::optional<double> toml_number(const toml::node& node);

/// A short rendering of a value, for "found ..." in a message.
[[nodiscard]] std::string describe_value(const toml::node& node);

/// A TOML string literal for any text.
[[nodiscard]] std::string toml_string(std::string_view text);

/// "0.2" for "0,2"; nothing for any text that is not a number with a decimal comma.
[[nodiscard]] std::optional<std::string> with_decimal_point(std::string_view text);

}  // namespace wallslide::core
