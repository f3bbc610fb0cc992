#pragma once

#include <cassert>
#include <optional>
#include <string>
#include <tl/expected.hpp>
#include <utility>

namespace wallslide::core {

/// What is wrong with some input: what was found, and what would be right.
struct Error {
  std::string message;
  std::string file = {};  // Empty if no file is to blame.
  int line = 0;           // From 1; 0 if unknown.
  int column = 0;         // From 1; 0 if unknown.
};

/// "file:line:column: message", without the parts that are unknown, and safe to print on a terminal.
[[nodiscard]] std::string describe(const Error& error);

/// A value, or the Error that prevented it: tl::expected, to which an Error converts by itself.
template <class T>
class [[nodiscard]] Result : public tl::expected<T, Error> {
 public:
  using tl::expected<T, Error>::expected;
  Result(Error error) : tl::expected<T, Error>(tl::unexpect, std::move(error)) {}
};

/// Success, written `return {};`, or an Error.
using Status = Result<void>;

}  // namespace wallslide::core

namespace wallslide {  // Every module speaks of these, so they need no prefix.
using core::Error;
using core::Result;
using core::Status;
}  // namespace wallslide

// NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot stand in parentheses.
#define WS_JOIN_NOW(a, b) a##b
#define WS_JOIN(a, b) WS_JOIN_NOW(a, b)
#define WS_TRY_AS(result, target, ...) \
  auto result = (__VA_ARGS__);         \
  if (!result) return result.error();  \
  target = *std::move(result)

/// `WS_TRY(const auto text, read_file(path));` takes a Result's value, or returns its Error from this function.
#define WS_TRY(target, ...) WS_TRY_AS(WS_JOIN(result_, __COUNTER__), target, __VA_ARGS__)

/// `WS_CHECK(write_file(path, text));` returns the Error, if there is one, from this function.
#define WS_CHECK(...)                                                            \
  do {                                                                           \
    if (const auto checked_ = (__VA_ARGS__); !checked_) return checked_.error(); \
  } while (false)
// NOLINTEND(bugprone-macro-parentheses)
