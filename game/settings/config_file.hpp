#pragma once

#include <string>
#include <string_view>

#include "core/result.hpp"
#include "settings/settings.hpp"

namespace wallslide::settings {

/// The version of the config format. A file with no `format` key is version 1.
inline constexpr int kConfigFormat = 1;

/// Reads a config file's bytes. A key that it leaves out has its default. `file` is for messages.
Result<Settings> parse_config(std::string_view bytes, const std::string& file);

/// Applies "section.key=value", as --set takes it.
Status apply_assignment(Settings& settings, std::string_view assignment);

/// Commented TOML that parse_config() reads back exactly.
[[nodiscard]] std::string format_config(const Settings& settings);

}  // namespace wallslide::settings
