#pragma once

#include <filesystem>

#include "core/result.hpp"
#include "settings/table.hpp"

namespace wallslide::settings {

/// Writes some settings into a config file, and keeps every other line, comments included. A missing file is made, with
/// only those. A file that cannot be changed so simply is left as it is, with an Error.
Status save_settings(const std::filesystem::path& file, std::span<const Setting* const> changed,
                     const Settings& settings);

}  // namespace wallslide::settings
