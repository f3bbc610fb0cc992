#pragma once

#include <algorithm>
#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "core/result.hpp"

// What the readers of XML share.
namespace wallslide::importer {

/// An Error on the line that holds the byte at `offset`.
[[nodiscard]] inline Error error_at(std::string_view text, std::ptrdiff_t offset, std::string message) {
  const auto lines = std::ranges::count(text.substr(0, std::max<std::ptrdiff_t>(offset, 0)), '\n');
  return {std::move(message), "", static_cast<int>(lines) + 1};
}

inline Status parse_xml(std::string_view text, pugi::xml_document& document) {
  const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (parsed) return {};
  return error_at(text, parsed.offset, std::string("the XML is truncated or corrupt: ") + parsed.description());
}

}  // namespace wallslide::importer
