#include "core/toml_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace wallslide::core {
namespace {

std::string_view line_of(std::string_view text, std::size_t number) {
  for (; number > 1; --number) {
    const std::size_t end = text.find('\n');
    if (end == std::string_view::npos) return {};
    text.remove_prefix(end + 1);
  }
  return text.substr(0, text.find('\n'));
}

/// What to write in place of a line that shows a common slip.
std::optional<std::string> advice_for(std::string_view line) {
  if (line.starts_with("```")) return "remove this line, which is Markdown's and not TOML";
  if (line.substr(0, line.find_first_of("\"'#")).find("\u00A0") != std::string_view::npos) {
    return "this line has a no-break space, as text from a web page may; type a plain space in its place";
  }
  const std::size_t equals = line.find('=');
  if (equals == std::string_view::npos) return std::nullopt;
  const std::string_view rest = line.substr(equals + 1);
  const std::string_view value = trimmed(rest.substr(0, rest.find('#')));
  if (const auto number = with_decimal_point(value)) {
    return fmt::format("{} has a decimal comma; write {}", value, *number);
  }
  if (value.starts_with('.') && parse_number(value))
    return fmt::format("a number starts with a digit; write 0{}", value);
  const std::string word = lower_case(value);
  if (word.empty() || word.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") != std::string::npos) return std::nullopt;
  if (word == "true" || word == "false") {
    return word == value ? std::nullopt : std::optional(fmt::format("write {} in lower case: {}", value, word));
  }
  return fmt::format("text needs quotes; write \"{}\"", value);
}

/// Where the string or comment that opens at `at` has its last character.
std::size_t end_of_literal(std::string_view text, std::size_t at) {
  if (text[at] == '#') return std::min(text.find('\n', at), text.size());
  const char quote = text[at];
  const std::string close(text.substr(at, 3) == std::string(3, quote) ? 3 : 1, quote);
  for (at += close.size(); at < text.size(); ++at) {
    if (quote == '"' && text[at] == '\\') {
      ++at;
    } else if (text[at] == quote && text.substr(at).starts_with(close)) {
      return close.size() == 1 ? at : std::min(text.find_first_not_of(quote, at), text.size()) - 1;
    }
  }
  return text.size();
}

/// toml++ recurses once for each part of a dotted key, with no limit, so a long one overflows the stack.
Status check_key_depth(std::string_view text, const std::string& file) {
  constexpr int kMaxParts = 16;
  int parts = 1;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"' || c == '\'' || c == '#') at = end_of_literal(text, at);
    if (c == '\n' || c == '#' || c == '=' || c == ',') parts = 1;
    if (c == '.' && ++parts > kMaxParts) {
      const auto line = static_cast<int>(std::ranges::count(text.substr(0, at), '\n')) + 1;
      return Error{fmt::format("a dotted key may have at most {} parts", kMaxParts), file, line};
    }
  }
  return {};
}

}  // namespace

Result<toml::table> parse_toml(std::string_view text, const std::string& file) {
  WS_CHECK(check_key_depth(text, file));
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& failure) {
    const auto advice = advice_for(line_of(text, failure.source().begin.line));
    return error_at(failure.source(), file, advice.value_or(std::string(failure.description())));
  }
}

Error error_at(const toml::source_region& where, const std::string& file, std::string message) {
  return {std::move(message), file, static_cast<int>(where.begin.line), static_cast<int>(where.begin.column)};
}

std::optional<double> toml_number(const toml::node& node) {
  if (const auto* whole = node.as_integer()) return static_cast<double>(whole->get());
  if (const auto* real = node.as_floating_point(); real != nullptr && std::isfinite(real->get())) return real->get();
  return std::nullopt;
}

std::string describe_value(const toml::node& node) {
  if (const auto* text = node.as_string()) return "the text " + toml_string(text->get().substr(0, 60));
  if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
  if (const auto* real = node.as_floating_point()) return fmt::format("{}", real->get());
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  if (const auto* list = node.as_array()) return fmt::format("a list of {}", list->size());
  return node.is_table() ? "a table" : "a date or time";
}

std::string toml_string(std::string_view text) {
  std::string literal = "\"";
  while (!text.empty()) {
    const char32_t point = take_code_point(text);
    if (point == '"' || point == '\\') literal += '\\';
    if (point < 0x20 || (point >= 0x7F && point < 0xA0)) {
      literal += fmt::format("\\u{:04X}", static_cast<unsigned>(point));
    } else {
      append_utf8(literal, point);
    }
  }
  return literal + '"';
}

std::optional<std::string> with_decimal_point(std::string_view text) {
  std::string number(text);
  std::ranges::replace(number, ',', '.');
  if (number == text || text.ends_with(',') || !parse_number(number)) return std::nullopt;
  return number;
}

}  // namespace wallslide::core
