#pragma once

#include <cassert>
#include <optional>
#include <string>
#include <utility>
#include <variant>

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

/// A value, or the Error that prevented it.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : content_(std::move(value)) {}
  Result(Error error) : content_(std::move(error)) {}

  explicit operator bool() const { return content_.index() == 0; }
  T& operator*() & { return std::get<0>(content_); }
  const T& operator*() const& { return std::get<0>(content_); }
  T&& operator*() && { return std::get<0>(std::move(content_)); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  [[nodiscard]] const Error& error() const { return std::get<1>(content_); }

 private:
  std::variant<T, Error> content_;
};

/// Success, written `return {};`, or an Error.
class [[nodiscard]] Status {
 public:
  Status() = default;
  Status(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return !error_; }
  [[nodiscard]] const Error& error() const { return error_.value(); }

 private:
  std::optional<Error> error_;
};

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
