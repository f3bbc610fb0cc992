#include "settings/config_edit.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "core/toml_text.hpp"
#include "settings/config_file.hpp"

namespace wallslide::settings {
namespace {

constexpr std::string_view kNewFile =
    "# Your own settings, which win over those of the game's data/config.toml.\nformat = 1\n";

/// In bytes. TOML's columns count code points.
std::size_t offset_of(std::string_view text, toml::source_position place) {
  std::string_view rest = text;
  for (toml::source_index line = 1; line < place.line && !rest.empty();)
    line += core::take_code_point(rest) == '\n' ? 1 : 0;
  for (toml::source_index column = 1; column < place.column && !rest.empty(); ++column) core::take_code_point(rest);
  return text.size() - rest.size();
}

std::string with_value(std::string text, const toml::table& table, const Setting& setting, const std::string& value) {
  const std::string_view section = setting.section();
  const std::string_view name = setting.name();
  if (const toml::node* old = table[section][name].node()) {
    const std::size_t begin = offset_of(text, old->source().begin);
    return text.replace(begin, offset_of(text, old->source().end) - begin, value);
  }
  if (!text.ends_with('\n')) text += '\n';
  const toml::node* header = table.get(section);
  if (header == nullptr) return fmt::format("{}\n[{}]\n{} = {}\n", text, section, name, value);
  const std::size_t line = offset_of(text, {header->source().begin.line, 1});
  const bool dotted = !core::trimmed(std::string_view(text).substr(line)).starts_with('[');
  return text.insert(text.find('\n', line) + 1, fmt::format("{} = {}\n", dotted ? setting.key : name, value));
}

Result<std::string> with_setting(const std::string& text, const Setting& setting, const Settings& settings,
                                 const std::string& file) {
  WS_TRY(const toml::table table, core::parse_toml(text, file));
  const std::string value = value_text(setting, settings);
  std::string after = with_value(text, table, setting, value);
  const Result<Layer> read_back = parse_layer(after, file);
  if (read_back && value_text(setting, read_back->values) == value) return after;
  return Error{fmt::format("cannot change this file safely; set {} = {} in it by hand", setting.key, value), file};
}

std::string with_windows_line_ends(std::string_view text) {
  std::string converted;
  for (const char letter : text) converted.append(letter == '\n' ? "\r" : "").push_back(letter);
  return converted;
}

}  // namespace

Status save_settings(const std::filesystem::path& file, std::span<const Setting* const> changed,
                     const Settings& settings) {
  std::error_code code;
  WS_TRY(const std::string bytes, exists(file, code) || code ? core::read_file(file) : std::string(kNewFile));
  std::string text = core::decode_text(bytes);
  for (const Setting* setting : changed) {
    WS_TRY(text, with_setting(text, *setting, settings, file.string()));
  }
  create_directories(file.parent_path(), code);  // Writing the file reports a failure.
  return core::write_file(file, bytes.find("\r\n") == std::string::npos ? text : with_windows_line_ends(text));
}

}  // namespace wallslide::settings
