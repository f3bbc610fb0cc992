#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/toml_text.hpp"
#include "level/level.hpp"

namespace wallslide::level {

/// Reads the keys of one table in a native level or a definition. A getter gives nothing for a key that is absent or
/// wrong, and the first mistake is kept for finish(), so that a reader is a plain list of its keys.
class Fields {
 public:
  explicit Fields(const toml::table& table) : table_(table) {}

  std::optional<double> number(std::string_view key, double min, double max);
  std::optional<bool> flag(std::string_view key);
  std::optional<std::string> text(std::string_view key);
  /// One of `names`, in any case.
  std::optional<std::string> choice(std::string_view key, const std::vector<std::string>& names);
  /// The same, as the value of the enum whose values they name in order.
  template <class Enum>
  std::optional<Enum> choice_of(std::string_view key, const std::vector<std::string>& names) {
    const std::optional<std::string> name = choice(key, names);
    return name ? std::optional(static_cast<Enum>(std::ranges::find(names, *name) - names.begin())) : std::nullopt;
  }
  /// [COL, ROW].
  std::optional<Cell> cell(std::string_view key);
  /// Any three numbers, each from `min` to `max`.
  std::optional<Vec3> triple(std::string_view key, double min, double max);
  /// A list of texts, or of triples.
  std::vector<std::string> texts(std::string_view key);
  std::vector<Vec3> triples(std::string_view key, double min, double max);
  std::optional<Vec3> position(std::string_view key);
  /// "#rrggbb", or three numbers from 0 to 1.
  std::optional<Srgb> colour(std::string_view key);
  /// `[key]`, as a list of none or one.
  std::vector<const toml::table*> table(std::string_view key);
  /// Each `[[key]]`.
  std::vector<const toml::table*> tables(std::string_view key);

  /// Hands the keys of `[key]`, if it is there, to `read`.
  void section(std::string_view key, const std::function<void(Fields&)>& read);

  /// The same for each `[key.NAME]`.
  void each_section(std::string_view key, const std::function<void(const std::string& name, Fields&)>& read);

  [[nodiscard]] bool has(std::string_view key) const { return table_.contains(key); }
  /// From now on, no key is unknown.
  void skip_the_rest() { is_strict_ = false; }
  void require(std::string_view key);
  /// Notes a mistake at a key's value.
  void fail(std::string_view key, std::string message);
  /// Where a key's value is, or the table if it has no such key.
  [[nodiscard]] FilePlace place(std::string_view key) const;

  /// A key that no getter asked for, else the first mistake.
  Status finish() const;
  [[nodiscard]] Status first_mistake() const { return mistake_ ? Status(*mistake_) : Status(); }

 private:
  const toml::node* find(std::string_view key);
  std::nullopt_t wrong(std::string_view key, std::string_view expected);

  const toml::table& table_;
  std::vector<std::string> known_;
  bool is_strict_ = true;
  std::optional<Error> mistake_;
};

}  // namespace wallslide::level
