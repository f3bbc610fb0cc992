#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/result.hpp"

// An option is bound to a typed field, which it fills from the command line. Each Error names the option and what would
// be right. The parsers are strict, since CLI11's own read -1 as the largest unsigned number, and 010 as 8.
namespace wallslide::cli {

enum class Need { optional, required, repeated };
enum class FileUse { none, read, written };

struct Option {
  std::string_view name;   // "--seed", or "-o,--output".
  std::string_view value;  // What --help calls its value; empty for a flag.
  std::string_view help;
  std::function<Status(const std::string& text)> take;
  Need need = Need::optional;
  FileUse file = FileUse::none;

  [[nodiscard]] std::string_view long_name() const { return name.substr(name.find(',') + 1); }
  [[nodiscard]] Option with(Need other) const { return {name, value, help, take, other, file}; }
  [[nodiscard]] Option with(FileUse use) const { return {name, value, help, take, need, use}; }
};

struct Size {
  int width = 0;
  int height = 0;
};

template <class T>
using Parser = std::function<Result<T>(const std::string& text)>;

[[nodiscard]] Parser<std::string> any_text();
[[nodiscard]] Parser<double> number_in(double min, double max);
[[nodiscard]] Parser<std::int64_t> integer_in(std::int64_t min, std::int64_t max);
/// WxH, with both sides in the range.
[[nodiscard]] Parser<Size> size_in(int min, int max);
/// As many numbers as `form` has parts, such as "X,Y,Z" or "YAW:SECONDS".
[[nodiscard]] Parser<std::vector<double>> numbers_like(std::string_view form, char separator = ',');

/// For a parser: the option's name goes in front of it.
[[nodiscard]] Error must_be(std::string_view expected, std::string_view found);

/// `field` is a T, an optional one, or another kind of number; or a vector, which makes the option repeatable.
template <class Field, class T>
[[nodiscard]] Option option(std::string_view name, std::string_view value, Field& field, Parser<T> parse,
                            std::string_view help) {
  constexpr bool kRepeats = std::is_same_v<Field, std::vector<T>>;
  const auto take = [&field, parse = std::move(parse), name](const std::string& text) -> Status {
    Result<T> parsed = parse(text);
    if (!parsed) return Error{std::string(name) + " " + parsed.error().message};
    if constexpr (kRepeats) {
      field.push_back(*parsed);
    } else {
      field = static_cast<Field>(*parsed);
    }
    return {};
  };
  return {name, value, help, take, kRepeats ? Need::repeated : Need::optional};
}

[[nodiscard]] Option flag(std::string_view name, bool& field, std::string_view help);
[[nodiscard]] Option file_option(std::string_view name, std::string_view value, std::optional<std::string>& field,
                                 FileUse use, std::string_view help);
/// -o, which is required.
[[nodiscard]] Option output_option(std::string_view value, std::string& field, std::string_view help);

template <class Field>
[[nodiscard]] Option seed_option(Field& field, std::string_view help) {
  return option("--seed", "N", field, integer_in(0, INT64_MAX), help);
}

}  // namespace wallslide::cli
