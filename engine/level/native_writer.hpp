#pragma once

#include <filesystem>
#include <string>

#include "core/result.hpp"
#include "level/level.hpp"

namespace wallslide::level {

/// A native file that loads as the same boxes, marks, entities and look. Paths in it are relative to `folder`. An
/// entity that one of the schema's letters stands for is drawn in the grid, and may then load in another order. With no
/// letters all are tables, and each kind keeps its order.
[[nodiscard]] std::string native_text(const Level& level, const std::filesystem::path& folder, const Schema& schema);

/// Writes that file, unless it would be too large to load again.
Status save_level(const Level& level, const std::filesystem::path& path, const Schema& schema);

}  // namespace wallslide::level
