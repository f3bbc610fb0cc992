#pragma once

#include <cstddef>

#include "core/files.hpp"

namespace wallslide::level {

inline constexpr int kMaxGridSide = core::kHasLittleMemory ? 1025 : 4097;
inline constexpr std::size_t kMaxMarks = 200'000;  // Letters and markers in a file, past which they are only counted.
inline constexpr double kMaxCoordinate = 100'000;  // Metres from the origin.

}  // namespace wallslide::level
