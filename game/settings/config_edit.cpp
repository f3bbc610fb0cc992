#include "settings/config_edit.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "core/toml_edit.hpp"
#include "core/toml_text.hpp"
#include "settings/config_file.hpp"

namespace wallslide::settings {
namespace {

constexpr std::string_view kNewFile =
    "# Your own settings, which win over those of the game's data/config.toml.\nformat = 1\n";

Result<std::string> with_setting(const std::string& text, const Setting& setting, const Settings& settings,
                                 const std::string& file) {
  WS_CHECK(core::parse_toml(text, file));
  const std::string value = value_text(setting, settings);
  Result<std::string> after =
      core::with_value(text, {std::string(setting.section()), std::string(setting.name())}, value);
  const Result<Layer> read_back = after ? parse_layer(*after, file) : after.error();
  if (read_back && value_text(setting, read_back->values) == value) return after;
  return Error{fmt::format("cannot change this file safely; set {} = {} in it by hand", setting.key, value), file};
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
  return core::write_file(file, core::with_line_ends_of(bytes, text));
}

}  // namespace wallslide::settings
