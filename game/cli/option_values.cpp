#include "cli/option_values.hpp"

#include <fmt/format.h>

#include <limits>

#include "core/text.hpp"
#include "core/toml_text.hpp"

namespace wallslide::cli {
namespace {

Error wrong(std::string_view name, std::string_view expected, std::string_view found) {
  return {fmt::format("{} must be {}; found '{}'", name, expected, found)};
}

}  // namespace

Result<double> number_option(const Arguments& arguments, std::string_view name, double fallback, Range<double> range) {
  const auto text = arguments.text(name);
  if (!text) return fallback;
  if (const auto value = core::parse_number(*text); value && *value >= range.min && *value <= range.max) return *value;
  Error error = wrong(name, fmt::format("a number from {} to {}", range.min, range.max), *text);
  if (const auto meant = core::with_decimal_point(*text)) error.message += "; write " + *meant;
  return error;
}

Result<std::int64_t> integer_option(const Arguments& arguments, std::string_view name, std::int64_t fallback,
                                    Range<std::int64_t> range) {
  const auto text = arguments.text(name);
  if (!text) return fallback;
  if (const auto value = core::parse_integer(*text); value && *value >= range.min && *value <= range.max) return *value;
  return wrong(name, fmt::format("a whole number from {} to {}", range.min, range.max), *text);
}

Result<std::uint64_t> seed_option(const Arguments& arguments) {
  WS_TRY(const auto seed, integer_option(arguments, "--seed", 1, {0, std::numeric_limits<std::int64_t>::max()}));
  return static_cast<std::uint64_t>(seed);
}

Result<Size> size_option(const Arguments& arguments, std::string_view name, Size fallback, Range<int> range) {
  const auto text = arguments.text(name);
  if (!text) return fallback;
  const std::string lower = core::lower_case(*text);
  const auto parts = core::split(lower, 'x');
  const auto width = core::parse_integer(parts.front());
  const auto height = core::parse_integer(parts.back());
  const auto fits = [&](std::optional<std::int64_t> side) { return side && *side >= range.min && *side <= range.max; };
  if (parts.size() != 2 || !fits(width) || !fits(height)) {
    return wrong(name, fmt::format("WxH, with each side from {} to {}", range.min, range.max), *text);
  }
  return Size{static_cast<int>(*width), static_cast<int>(*height)};
}

Result<std::vector<double>> parse_numbers(std::string_view name, std::string_view text, std::string_view form,
                                          char separator) {
  std::vector<double> numbers;
  for (const std::string_view part : core::split(text, separator)) {
    const auto number = core::parse_number(core::trimmed(part));
    if (!number) return wrong(name, fmt::format("{}, in numbers such as 2 or 0.5", form), text);
    numbers.push_back(*number);
  }
  if (numbers.size() != core::split(form, separator).size()) return wrong(name, form, text);
  return numbers;
}

}  // namespace wallslide::cli
