#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "core/result.hpp"

// Changing a TOML file as a person would: only the characters of the key concerned are touched, so comments, order and
// spacing stay. toml++ says where each key and value is, and its own writer is not used, since it keeps none of that.
// A table may be written under a [header], inline in braces, or by dotted keys. All text is as decode_text() gives it.
namespace wallslide::core {

/// Keys, and indices into arrays, from the top of the file.
using TomlPath = std::vector<std::variant<std::string, std::size_t>>;

/// The keys of a new table in their order, each with its value as TOML writes it.
using TomlKeys = std::vector<std::pair<std::string, std::string>>;

/// Sets a key, making the tables above it where they are missing. `value` is as TOML writes it.
Result<std::string> with_value(std::string text, const TomlPath& path, std::string_view value);

/// Removes a key, a table or an array's element, if it is there.
Result<std::string> without(std::string text, const TomlPath& path);

/// Adds to the array of tables `name`, in the style that it has.
Result<std::string> with_tables(std::string text, const std::string& name, std::span<const TomlKeys> tables);

/// Such as `{ floor = 0.3 }`.
[[nodiscard]] std::string inline_table(const TomlKeys& keys);

/// The text with "\r\n" line ends if `original`, the bytes that it came from, has them.
[[nodiscard]] std::string with_line_ends_of(std::string_view original, std::string_view text);

}  // namespace wallslide::core
