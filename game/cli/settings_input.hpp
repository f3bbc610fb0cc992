#pragma once

#include <filesystem>
#include <vector>

#include "cli/command.hpp"
#include "settings/settings.hpp"

namespace wallslide::cli {

/// --config and --set.
[[nodiscard]] std::vector<OptionSpec> settings_options();

/// Where the user's own config is, or would be. Empty if the user has no home.
[[nodiscard]] std::filesystem::path own_config_path();
Result<std::filesystem::path> shipped_config_path();

/// The one config file in use: --config, else the user's if it exists, else the shipped one.
Result<std::filesystem::path> config_path(const Arguments& arguments);

/// That file's settings alone.
Result<Settings> read_config(const Arguments& arguments);
/// `settings` with each --set on top.
Result<Settings> with_assignments(Settings settings, const Arguments& arguments);
/// The settings in force: the file's, with each --set on top.
Result<Settings> read_settings(const Arguments& arguments);

}  // namespace wallslide::cli
