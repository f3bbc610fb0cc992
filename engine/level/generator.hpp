#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "level/level.hpp"

namespace wallslide::level {

enum class WallStyle { thick, thin };

enum class MazeAlgorithm {
  backtracker,  // Depth-first search: long winding passages, and few dead ends.
  prim,         // Prim's: many short dead ends, off ways that fan out from the start.
  division,     // Recursive division: long straight walls with one gap in each.
  sidewinder,   // Runs from west to east, each with one way north.
};
inline constexpr std::array<std::string_view, 4> kMazeAlgorithmNames{"backtracker", "prim", "division", "sidewinder"};

inline constexpr int kMinMazeSide = 5;

/// A block grid with a closed border and exactly one way between any two open cells. The size counts walls too, and an
/// even side gets a double last wall. The same arguments give the same maze on every machine.
[[nodiscard]] Grid generate_grid(int columns, int rows, std::uint64_t seed,
                                 MazeAlgorithm algorithm = MazeAlgorithm::backtracker);

/// The rooms of such a grid lie at odd columns and rows, from 1,1 up to this one.
[[nodiscard]] Cell last_room(const Grid& grid);

/// Such a maze, with the start at the top left and the exit as far from it as can be. Each side is from kMinMazeSide
/// to kMaxGridSide. With thin walls, every one of the cells is open.
[[nodiscard]] Level generate_level(int columns, int rows, std::uint64_t seed, WallStyle style = WallStyle::thick,
                                   MazeAlgorithm algorithm = MazeAlgorithm::backtracker);

}  // namespace wallslide::level
