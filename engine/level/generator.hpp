#pragma once

#include <cstdint>

#include "level/level.hpp"

namespace wallslide::level {

enum class WallStyle { thick, thin };

inline constexpr int kMinMazeSide = 5;

/// A block grid with a closed border and exactly one way between any two open cells. The size counts walls too, and an
/// even side gets a double last wall. The same arguments give the same maze on every machine.
[[nodiscard]] Grid generate_grid(int columns, int rows, std::uint64_t seed);

/// Such a maze, with the start at the top left and the exit as far from it as can be. Each side is from kMinMazeSide
/// to kMaxGridSide. With thin walls, every one of the cells is open.
[[nodiscard]] Level generate_level(int columns, int rows, std::uint64_t seed, WallStyle style = WallStyle::thick);

}  // namespace wallslide::level
