#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/toml_text.hpp"
#include "level/level.hpp"

namespace wallslide::level {

/// Reads the keys of one table in a native level. A getter gives nothing for a key that is absent or wrong, and the
/// first mistake is kept for finish(), so that a reader is a plain list of its keys.
class Fields {
 public:
  explicit Fields(const toml::table& table) : table_(table) {}

  std::optional<double> number(std::string_view key, double min, double max);
  std::optional<bool> flag(std::string_view key);
  std::optional<std::string> text(std::string_view key);
  /// One of `names`, as the value of the enum that they name.
  template <class Enum>
  std::optional<Enum> choice(std::string_view key, std::span<const std::string_view> names) {
    const std::optional<std::size_t> index = index_among(key, names);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }
  std::optional<Vec3> position(std::string_view key);
  /// "#rrggbb", or three numbers from 0 to 1.
  std::optional<Srgb> colour(std::string_view key);
  /// `[key]`, as a list of none or one.
  std::vector<const toml::table*> table(std::string_view key);
  /// Each `[[key]]`.
  std::vector<const toml::table*> tables(std::string_view key);

  void require(std::string_view key);
  /// Notes a mistake at a key's value.
  void fail(std::string_view key, std::string message);
  /// Where a key's value is, or the table if it has no such key.
  [[nodiscard]] FilePlace place(std::string_view key) const;

  /// A key that no getter asked for, else the first mistake.
  Status finish() const;

 private:
  const toml::node* find(std::string_view key);
  std::optional<std::size_t> index_among(std::string_view key, std::span<const std::string_view> names);
  std::nullopt_t wrong(std::string_view key, std::string_view expected);

  const toml::table& table_;
  std::vector<std::string_view> known_;
  std::optional<Error> mistake_;
};

}  // namespace wallslide::level
