#pragma once

#include <string>
#include <string_view>

#include "core/result.hpp"
#include "settings/layers.hpp"

namespace wallslide::settings {

/// The version of the config format. A file with no `format` key is version 1.
inline constexpr int kConfigFormat = 1;

/// Reads a config file's bytes. The layer names only the keys that the file does. `file` is its origin.
Result<Layer> parse_layer(std::string_view bytes, const std::string& file);

/// Sets one key, from a value as TOML or a person would write it.
Status assign(Layer& layer, std::string_view key, std::string_view text);
/// The same for "section.key=value", as --set takes it.
Status apply_assignment(Layer& layer, std::string_view assignment);

/// Commented TOML that parse_config() reads back exactly.
[[nodiscard]] std::string format_config(const Settings& settings);

}  // namespace wallslide::settings
