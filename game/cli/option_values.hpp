#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

// Strict readers for the values of options. Each Error names the option and what would be right.
namespace wallslide::cli {

template <class Number>
struct Range {
  Number min;
  Number max;
};

struct Size {
  int width = 0;
  int height = 0;
};

Result<double> number_option(const Arguments& arguments, std::string_view name, double fallback, Range<double> range);
Result<std::int64_t> integer_option(const Arguments& arguments, std::string_view name, std::int64_t fallback,
                                    Range<std::int64_t> range);
/// --seed, which is 1 if left out.
Result<std::uint64_t> seed_option(const Arguments& arguments);
/// WxH, with both sides in `range`.
Result<Size> size_option(const Arguments& arguments, std::string_view name, Size fallback, Range<int> range);

/// As many numbers as `form` has parts, such as "X,Y,Z" or "YAW:SECONDS".
Result<std::vector<double>> parse_numbers(std::string_view name, std::string_view text, std::string_view form,
                                          char separator = ',');

}  // namespace wallslide::cli
