#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "settings/settings.hpp"

namespace wallslide::settings {

enum class SettingKind { number, integer, flag, choice, keys };

/// Reaches one field of Settings. A value travels as a double: a flag as 0 or 1, a choice as its index. Keys alone
/// have a member in place of the two functions.
struct Field {
  SettingKind kind;
  double (*get)(const Settings&);
  void (*set)(Settings&, double);
  core::KeyList KeySettings::* keys = nullptr;
};

/// One row of the table that feeds parsing, range checks, --set and the printed config.
struct Setting {
  std::string_view key;  // "section.name"
  Field field;
  double min = 0;
  double max = 1;
  std::string_view help;
  std::vector<std::string_view> choices = {};  // In the order of the field's enum.

  [[nodiscard]] std::string_view section() const { return key.substr(0, key.find('.')); }
  [[nodiscard]] std::string_view name() const { return key.substr(key.find('.') + 1); }
};

/// Every setting, section by section.
[[nodiscard]] std::span<const Setting> settings_table();

/// The first of those: the ones in SimSettings.
[[nodiscard]] std::span<const Setting> rule_settings();

/// Null if there is no such key.
[[nodiscard]] const Setting* find_setting(std::string_view key);

/// Such as "a number from 0 to 1".
[[nodiscard]] std::string valid_values(const Setting& setting);

/// The setting's value as a TOML literal.
[[nodiscard]] std::string value_text(const Setting& setting, const Settings& settings);

/// Those that have other values in the two.
[[nodiscard]] std::vector<const Setting*> differing_settings(const Settings& first, const Settings& second);

void copy_value(const Setting& setting, const Settings& from, Settings& to);

}  // namespace wallslide::settings
