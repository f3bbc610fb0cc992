#include "settings/config_edit.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "core/toml_text.hpp"
#include "settings/config_file.hpp"

namespace wallslide {
namespace {

/// In bytes. TOML's columns count code points.
std::size_t offset_of(std::string_view text, toml::source_position place) {
  std::string_view rest = text;
  for (toml::source_index line = 1; line < place.line && !rest.empty();) line += take_code_point(rest) == '\n' ? 1 : 0;
  for (toml::source_index column = 1; column < place.column && !rest.empty(); ++column) take_code_point(rest);
  return text.size() - rest.size();
}

std::string with_value(std::string text, const toml::table& table, std::string_view key, const std::string& value) {
  const std::string_view section = key.substr(0, key.find('.'));
  const std::string_view name = key.substr(section.size() + 1);
  if (const toml::node* old = table[section][name].node()) {
    const std::size_t begin = offset_of(text, old->source().begin);
    return text.replace(begin, offset_of(text, old->source().end) - begin, value);
  }
  if (!text.ends_with('\n')) text += '\n';
  const toml::node* header = table.get(section);
  if (header == nullptr) return fmt::format("{}\n[{}]\n{} = {}\n", text, section, name, value);
  const std::size_t line = offset_of(text, {header->source().begin.line, 1});
  const bool dotted = !trimmed(std::string_view(text).substr(line)).starts_with('[');
  return text.insert(text.find('\n', line) + 1, fmt::format("{} = {}\n", dotted ? key : name, value));
}

}  // namespace

Status save_setting(const std::filesystem::path& file, const Setting& setting, const Settings& settings,
                    const std::filesystem::path& pattern) {
  std::error_code code;
  WS_TRY(const std::string bytes, read_file(exists(file, code) || code ? file : pattern));
  const std::string before = decode_text(bytes);
  WS_TRY(const toml::table table, parse_toml(before, file.string()));
  const std::string value = value_text(setting, settings);
  const std::string after = with_value(before, table, setting.key, value);
  const Result<Settings> read_back = parse_config(after, file.string());
  if (!read_back || value_text(setting, *read_back) != value) {
    return Error{fmt::format("cannot change this file safely; set {} = {} in it by hand", setting.key, value),
                 file.string()};
  }
  create_directories(file.parent_path(), code);  // Writing the file reports a failure.
  return write_file(file, after);
}

}  // namespace wallslide
