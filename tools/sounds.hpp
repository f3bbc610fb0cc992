#pragma once

#include <filesystem>

#include "core/result.hpp"

namespace wallslide::tools {

/// Synthesises every sound of the game into a folder, as mono WAV files.
Status write_sounds(const std::filesystem::path& folder);

}  // namespace wallslide::tools
