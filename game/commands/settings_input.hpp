#pragma once

#include <filesystem>
#include <vector>

#include "commands/command.hpp"
#include "settings/settings.hpp"

namespace wallslide {

/// --config and --set.
[[nodiscard]] std::vector<OptionSpec> settings_options();

/// The one config file in use: --config, else the user's if it exists, else the shipped one.
Result<std::filesystem::path> config_path(const Arguments& arguments);

/// That file's settings, with each --set on top.
Result<Settings> read_settings(const Arguments& arguments);

}  // namespace wallslide
