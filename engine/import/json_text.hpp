#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "core/result.hpp"

// What the readers of JSON share. A value of the wrong type throws, and with_json() makes that an Error.
namespace wallslide::importer {

using Json = nlohmann::json;

inline constexpr std::size_t kMaxJsonValues = 40'000'000;

/// Parses the text and hands it to `read`. A mistake in the syntax is named with its line.
Status with_json(std::string_view text, const std::function<Status(const Json&)>& read);

/// A member, or null, which is an empty range.
[[nodiscard]] const Json& member(const Json& node, const char* name);
/// Empty or 0 if it is absent.
[[nodiscard]] std::string text_of(const Json& node, const char* name);
[[nodiscard]] double number(const Json& node, const char* name);

/// A string as it is, another plain value as JSON writes it, and nothing for null, a list or an object.
[[nodiscard]] std::string value_text(const Json& value);

}  // namespace wallslide::importer
