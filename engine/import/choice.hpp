#pragma once

#include <filesystem>
#include <string_view>

#include "import/reading.hpp"

// The two halves of a load, apart, so that inspect() can look between them.
namespace wallslide::importer {

/// Tells the format, ranks its readings, and takes the best or the one that the options ask for.
Result<Reading> choose_reading(std::string_view bytes, const std::filesystem::path& path, const LoadOptions& options);

/// Refuses a reading that is not admitted, and else places its marks and builds its boxes.
Result<Level> build_level(Reading reading, const std::filesystem::path& path, const LoadOptions& options);

}  // namespace wallslide::importer
