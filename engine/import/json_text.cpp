#include "import/json_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace wallslide::importer {
namespace {

std::invalid_argument wrong_type(const char* name, const char* expected, const Json& value) {
  return std::invalid_argument(
      fmt::format("\"{}\" must be {}; found {:.40}", name, expected, value.is_primitive() ? value.dump() : "a list"));
}

std::string without_id(std::string_view what) { return std::string(what.substr(what.find("] ") + 2, 200)); }

Error syntax_error(std::string_view text, const Json::parse_error& failure) {
  const std::string_view before = text.substr(0, failure.byte);
  const int line = static_cast<int>(std::ranges::count(before, '\n')) + 1;
  if (before.ends_with('/') || before.ends_with('#'))
    return {"this JSON has a comment, which JSON does not allow; remove it", "", line};
  const std::size_t last = before.substr(0, before.size() - 1).find_last_not_of(" \t\n");
  if ((before.ends_with(']') || before.ends_with('}')) && last < before.size() && before[last] == ',')
    return {"this JSON has a comma before a closing bracket, which JSON does not allow; remove it", "", line};
  return {"the JSON is truncated or corrupt: " + without_id(failure.what()), "", line};
}

}  // namespace

Status with_json(std::string_view text, const std::function<Status(const Json&)>& read) {
  // A value takes 16 bytes, and a list or an object some four times that.
  const auto values = static_cast<std::size_t>(std::ranges::count(text, ',') +
                                               4 * (std::ranges::count(text, '[') + std::ranges::count(text, '{')));
  if (values > kMaxJsonValues)
    return Error{fmt::format("the JSON has about {} values; the limit is {}", values, kMaxJsonValues)};
  try {
    return read(Json::parse(text));
  } catch (const std::invalid_argument& failure) {
    return Error{failure.what()};
  } catch (const Json::parse_error& failure) {
    return syntax_error(text, failure);
  } catch (const Json::exception& failure) {
    return Error{"the JSON is truncated or corrupt: " + without_id(failure.what())};
  }
}

const Json& member(const Json& node, const char* name) {
  static const Json kNone;
  const auto found = node.find(name);
  return found == node.end() ? kNone : *found;
}

std::string text_of(const Json& node, const char* name) {
  const Json& value = member(node, name);
  if (!value.is_string() && !value.is_null()) throw wrong_type(name, "text", value);
  return value.is_null() ? "" : value.get<std::string>();
}

double number(const Json& node, const char* name) {
  const Json& value = member(node, name);
  if (!value.is_number() && !value.is_null()) throw wrong_type(name, "a number", value);
  return value.is_null() ? 0 : value.get<double>();
}

std::string value_text(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.is_primitive() && !value.is_null() ? value.dump() : "";
}

}  // namespace wallslide::importer
