#pragma once

#include <filesystem>
#include <string>

#include "core/result.hpp"
#include "level/level.hpp"

namespace wallslide {

/// A native file that loads as the same boxes, marks and look. Paths in it are relative to `folder`.
[[nodiscard]] std::string native_text(const Level& level, const std::filesystem::path& folder);

/// Writes that file, unless it would be too large to load again.
Status save_level(const Level& level, const std::filesystem::path& path);

}  // namespace wallslide
