#include "settings/config_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "core/toml_text.hpp"
#include "settings/table.hpp"

namespace wallslide::settings {
namespace {

std::string_view section_of(std::string_view key) { return key.substr(0, key.find('.')); }
std::string_view name_of(std::string_view key) { return key.substr(key.rfind('.') + 1); }

bool is_section(std::string_view name) {
  return std::ranges::any_of(settings_table(), [&](const Setting& row) { return section_of(row.key) == name; });
}

/// A right name in the wrong section is nearer than any misspelling.
std::string_view nearest_key(std::string_view key) {
  std::vector<std::string_view> all;
  std::vector<std::string_view> same_name;
  for (const Setting& setting : settings_table()) {
    all.push_back(setting.key);
    if (name_of(setting.key) == name_of(key)) same_name.push_back(setting.key);
  }
  return core::nearest_word(key, same_name.empty() ? all : same_name);
}

std::string unknown_key(std::string_view key) {
  const Setting& nearest = *find_setting(nearest_key(key));
  return fmt::format("unknown setting '{}'; did you mean '{}' ({})?", key, nearest.key, valid_values(nearest));
}

std::string wrong_value(const Setting& setting, std::string_view found) {
  return fmt::format("{} must be {}; found {}", setting.key, valid_values(setting), found);
}

std::optional<double> choice_index(const Setting& setting, std::string_view word) {
  const auto found = std::ranges::find(setting.choices, core::lower_case(word));
  if (found == setting.choices.end()) return std::nullopt;
  return static_cast<double>(found - setting.choices.begin());
}

std::optional<double> value_from(const Setting& setting, const toml::node& node) {
  if (setting.field.kind == SettingKind::flag) {
    return node.is_boolean() ? std::optional(node.as_boolean()->get() ? 1.0 : 0.0) : std::nullopt;
  }
  if (setting.field.kind == SettingKind::choice) {
    return node.is_string() ? choice_index(setting, node.as_string()->get()) : std::nullopt;
  }
  return core::toml_number(node);
}

std::optional<double> value_from(const Setting& setting, std::string_view text) {
  if (setting.field.kind == SettingKind::flag) {
    const std::string word = core::lower_case(text);
    return word == "true" || word == "false" ? std::optional(word == "true" ? 1.0 : 0.0) : std::nullopt;
  }
  if (setting.field.kind == SettingKind::choice) {
    const bool quoted = text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
    return choice_index(setting, quoted ? text.substr(1, text.size() - 2) : text);
  }
  return core::parse_number(text);
}

/// False, with nothing changed, unless the value is valid.
bool store(Settings& settings, const Setting& setting, std::optional<double> value) {
  if (!value || *value < setting.min || *value > setting.max) return false;
  if (setting.field.kind == SettingKind::integer && *value != std::floor(*value)) return false;
  setting.field.set(settings, *value);
  return true;
}

/// Takes names between commas, so "w,up" as well as a TOML list's text. Nothing changes unless all are known.
Status store_keys(Settings& settings, const Setting& setting, std::string text) {
  std::erase_if(text, [](char letter) { return std::string_view("[]\"'").find(letter) != std::string_view::npos; });
  core::KeyList keys;
  for (const std::string_view word : core::split(text, ',')) {
    const std::string name = core::lower_case(core::trimmed(word));
    if (const std::optional<core::Key> key = core::key_named(name)) {
      keys.push_back(*key);
    } else if (!name.empty()) {
      return Error{fmt::format("{}: there is no key '{}'; did you mean '{}'? Keys are named as on a US keyboard",
                               setting.key, name, core::nearest_word(name, core::key_names()))};
    }
  }
  settings.keys.*setting.field.keys = std::move(keys);
  return {};
}

/// A name, or a list of names.
Status read_keys(Settings& settings, const Setting& setting, const toml::node& node, const std::string& file) {
  toml::array names;
  if (node.is_array())
    names = *node.as_array();
  else
    names.push_back(node);
  std::string text;
  for (const toml::node& name : names) {
    if (!name.is_string()) return core::error_at(node.source(), file, wrong_value(setting, core::describe_value(name)));
    text += name.as_string()->get() + ",";
  }
  const Status stored = store_keys(settings, setting, text);
  return stored ? stored : core::error_at(node.source(), file, stored.error().message);
}

Status read_value(Settings& settings, const Setting& setting, const toml::node& node, const std::string& file) {
  if (setting.field.kind == SettingKind::keys) return read_keys(settings, setting, node, file);
  if (store(settings, setting, value_from(setting, node))) return {};
  return core::error_at(node.source(), file, wrong_value(setting, core::describe_value(node)));
}

Status read_table(Layer& layer, const toml::table& table, const std::string& prefix, const std::string& file) {
  for (const auto& [name, node] : table) {
    const std::string key = prefix + std::string(name.str());
    if (const Setting* setting = find_setting(key)) {
      WS_CHECK(read_value(layer.values, *setting, node, file));
      layer.keys.push_back(setting);
      continue;
    }
    // The keys in a misspelt section make for better suggestions than its name does.
    const toml::table* section = prefix.empty() ? node.as_table() : nullptr;
    if (section == nullptr || (section->empty() && !is_section(key))) {
      return core::error_at(name.source(), file, unknown_key(key));
    }
    WS_CHECK(read_table(layer, *section, key + ".", file));
  }
  return {};
}

}  // namespace

Result<Layer> parse_layer(std::string_view bytes, const std::string& file) {
  WS_TRY(toml::table table, core::parse_toml(core::decode_text(bytes), file));
  if (const toml::node* version = table.get("format");
      version != nullptr && core::toml_number(*version) != kConfigFormat) {
    return core::error_at(
        version->source(), file,
        fmt::format("this program reads config format {}; found {}", kConfigFormat, core::describe_value(*version)));
  }
  table.erase("format");
  Layer layer{.origin = file};
  WS_CHECK(read_table(layer, table, "", file));
  return layer;
}

Status assign(Layer& layer, std::string_view key, std::string_view text) {
  const Setting* setting = find_setting(key);
  if (setting == nullptr) return Error{unknown_key(key)};
  if (setting->field.kind == SettingKind::keys) {
    WS_CHECK(store_keys(layer.values, *setting, std::string(text)));
  } else if (!store(layer.values, *setting, value_from(*setting, text))) {
    const auto meant = core::with_decimal_point(text);
    return Error{wrong_value(*setting, fmt::format("'{}'", text)) + (meant ? "; write " + *meant : "")};
  }
  std::erase(layer.keys, setting);
  layer.keys.push_back(setting);
  return {};
}

Status apply_assignment(Layer& layer, std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos)
    return Error{fmt::format("--set takes section.key=value; found '{}'", assignment)};
  const Status status =
      assign(layer, core::trimmed(assignment.substr(0, equals)), core::trimmed(assignment.substr(equals + 1)));
  return status ? status : Error{"--set: " + status.error().message};
}

std::string format_config(const Settings& settings) {
  std::string text =
      fmt::format("# Wallslide's settings. A key that is left out has its default.\nformat = {}\n", kConfigFormat);
  std::string_view section;
  for (const Setting& setting : settings_table()) {
    if (section_of(setting.key) != section) {
      section = section_of(setting.key);
      text += fmt::format("\n[{}]", section);
    }
    text += fmt::format("\n# {}\n# Takes {}. The default is {}.\n{} = {}\n", setting.help, valid_values(setting),
                        value_text(setting, {}), name_of(setting.key), value_text(setting, settings));
  }
  return text;
}

}  // namespace wallslide::settings
