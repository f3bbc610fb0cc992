#pragma once

#include <filesystem>

#include "core/result.hpp"
#include "settings/table.hpp"

namespace wallslide::settings {

/// Writes some settings into a config file, and keeps every other line, comments included. A missing file is made as
/// a copy of `pattern`. A file that cannot be changed so simply is left as it is, with an Error.
Status save_settings(const std::filesystem::path& file, std::span<const Setting* const> changed,
                     const Settings& settings, const std::filesystem::path& pattern);

}  // namespace wallslide::settings
