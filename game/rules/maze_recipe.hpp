#pragma once

#include <string>

#include "level/generator.hpp"
#include "rules/things.hpp"

namespace wallslide::rules {

inline constexpr int kMaxMazeKeys = 3;
inline constexpr int kMaxMazeRooms = 500;
inline constexpr int kMaxMazeStoreys = 16;
inline constexpr std::int64_t kMaxStackedCells = 1'000'000;  // In all, where there are several storeys.

/// What to put in a generated maze. A maze that is too small for a count gets as many as fit.
struct MazeRecipe {
  int columns = 21;  // Each side is from kMinMazeSide to kMaxGridSide.
  int rows = 21;
  std::uint64_t seed = 1;
  level::WallStyle style = level::WallStyle::thick;
  int loops = 0;     // Walls knocked through, each of which gives another way round.
  int rooms = 0;     // Open halls with doors, up to kMaxMazeRooms.
  int monsters = 0;  // Up to kMaxMonsters. Every third is a thrower, and every third comes with a health pickup.
  int keys = 0;      // Up to 3, each with one locked door that the way to the exit must pass.
  std::string theme = {};
  level::MazeAlgorithm algorithm = level::MazeAlgorithm::backtracker;
  int storeys = 1;  // Joined by lifts. They share the counts, except that the keys are all on the lowest.
};

/// A maze that can always be finished, and is the same on every machine. With every count at 0 it is the one that
/// generate_level() gives.
[[nodiscard]] Level generate_maze(const MazeRecipe& recipe, const Definitions& definitions);

}  // namespace wallslide::rules
