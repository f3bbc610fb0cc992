#include "cli/options.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "core/toml_text.hpp"

namespace wallslide::cli {

Error must_be(std::string_view expected, std::string_view found) {
  return {fmt::format("must be {}; found '{}'", expected, found)};
}

Parser<std::string> any_text() {
  return [](const std::string& text) { return text; };
}

Parser<double> number_in(double min, double max) {
  return [=](const std::string& text) -> Result<double> {
    if (const auto value = core::parse_number(text); value >= min && value <= max) return *value;
    Error error = must_be(fmt::format("a number from {} to {}", min, max), text);
    if (const auto meant = core::with_decimal_point(text)) error.message += "; write " + *meant;
    return error;
  };
}

Parser<std::int64_t> integer_in(std::int64_t min, std::int64_t max) {
  return [=](const std::string& text) -> Result<std::int64_t> {
    if (const auto value = core::parse_integer(text); value >= min && value <= max) return *value;
    return must_be(fmt::format("a whole number from {} to {}", min, max), text);
  };
}

Parser<Size> size_in(int min, int max) {
  return [=](const std::string& text) -> Result<Size> {
    const std::string lower = core::lower_case(text);
    const auto parts = core::split(lower, 'x');
    const auto width = core::parse_integer(parts.front());
    const auto height = core::parse_integer(parts.back());
    if (parts.size() == 2 && std::min(width, height) >= min && std::max(width, height) <= max)
      return Size{static_cast<int>(*width), static_cast<int>(*height)};
    return must_be(fmt::format("WxH, with each side from {} to {}", min, max), text);
  };
}

Parser<std::vector<double>> numbers_like(std::string_view form, char separator) {
  return [=](const std::string& text) -> Result<std::vector<double>> {
    std::vector<double> numbers;
    for (const std::string_view part : core::split(text, separator)) {
      const auto number = core::parse_number(core::trimmed(part));
      if (!number) return must_be(fmt::format("{}, in numbers such as 2 or 0.5", form), text);
      numbers.push_back(*number);
    }
    if (numbers.size() != core::split(form, separator).size()) return must_be(form, text);
    return numbers;
  };
}

Option flag(std::string_view name, bool& field, std::string_view help) {
  return option(name, "", field, Parser<bool>([](const std::string&) { return true; }), help);
}

Option file_option(std::string_view name, std::string_view value, std::optional<std::string>& field, FileUse use,
                   std::string_view help) {
  return option(name, value, field, any_text(), help).with(use);
}

Option output_option(std::string_view value, std::string& field, std::string_view help) {
  return option("-o,--output", value, field, any_text(), help).with(Need::required).with(FileUse::written);
}

}  // namespace wallslide::cli
