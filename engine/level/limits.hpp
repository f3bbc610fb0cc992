#pragma once

#include <cstddef>

namespace wallslide::level {

inline constexpr int kMaxGridSide = 4097;
inline constexpr std::size_t kMaxMonsters = 10'000;
inline constexpr std::size_t kMaxDoors = 10'000;
inline constexpr std::size_t kMaxPickups = 10'000;
inline constexpr double kMaxCoordinate = 100'000;  // Metres from the origin.

}  // namespace wallslide::level
