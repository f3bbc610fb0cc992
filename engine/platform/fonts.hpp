#pragma once

#include <filesystem>
#include <optional>

namespace wallslide::platform {

/// The system's DejaVu Sans Bold, if it is installed.
[[nodiscard]] std::optional<std::filesystem::path> find_font();

}  // namespace wallslide::platform
