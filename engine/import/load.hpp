#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "level/level.hpp"
#include "level/load_options.hpp"

namespace wallslide::importer {

using namespace level;

/// Reads a level in any format, which is told by the content.
Result<Level> load_level(const std::filesystem::path& path, const LoadOptions& options = {});

/// The same for a file's bytes. `path` names it in errors, and files that it refers to are looked for beside it.
Result<Level> parse_level(std::string_view bytes, const std::filesystem::path& path, const LoadOptions& options = {});

/// What LoadOptions::format may be.
[[nodiscard]] std::vector<std::string_view> format_names();

}  // namespace wallslide::importer
