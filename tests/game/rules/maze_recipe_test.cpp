#include "level/grid_search.hpp"
#include "rules/level_check.hpp"
#include "running.hpp"

namespace wallslide::test {
namespace {

int open_sides(const Grid& grid, Cell cell) {
  return static_cast<int>(
      std::ranges::count_if(kSides, [&](const Side& side) { return !grid.solid(beside(cell, side)); }));
}

TEST(MazeAlgorithm, EachGivesOneWayBetweenAnyTwoRoomsAndHasItsOwnCharacter) {
  std::array<int, kMazeAlgorithmNames.size()> dead_ends{};
  for (std::size_t algorithm = 0; algorithm < dead_ends.size(); ++algorithm) {
    for (const auto& [columns, rows] : {std::pair{5, 5}, {6, 12}, {41, 40}}) {
      const Grid grid = generate_grid(columns, rows, fresh(1), static_cast<MazeAlgorithm>(algorithm));
      const std::size_t rooms = static_cast<std::size_t>((columns - 1) / 2) * ((rows - 1) / 2);
      EXPECT_EQ(largest_region(grid).cells, 2 * rooms - 1) << algorithm;  // A tree has one edge fewer than nodes.
      EXPECT_EQ(largest_region(grid).open_cells, 2 * rooms - 1) << algorithm;
      for (std::size_t i = 0; i < grid.cells.size(); ++i)
        dead_ends[algorithm] += !grid.solid(grid.cell(i)) && open_sides(grid, grid.cell(i)) == 1 ? 1 : 0;
    }
  }
  EXPECT_GT(dead_ends[static_cast<int>(MazeAlgorithm::prim)],
            1.5 * dead_ends[static_cast<int>(MazeAlgorithm::backtracker)]);
}

TEST(Property, AMazeOfSeveralStoreysCanBeFinishedAndHasNoProblem) {
  for (const std::uint64_t seed : seeds(12)) {
    SCOPED_TRACE(seed);
    Rng rng{seed};
    const MazeRecipe recipe{5 + rng.below(5),
                            5 + rng.below(5),
                            rng.next(),
                            rng.chance(0.5) ? WallStyle::thin : WallStyle::thick,
                            rng.below(6),
                            rng.below(4),
                            rng.below(4),
                            rng.below(3),
                            "",
                            static_cast<MazeAlgorithm>(seed % 4),
                            2 + rng.below(2)};
    const Level level = generate_maze(recipe);
    EXPECT_NEAR(level.exit->y, 3.2 * (recipe.storeys - 1), 1e-9);
    for (const Problem& problem : check_level(make_world(level, {}), {}).problems) ADD_FAILURE() << problem.message;
    EXPECT_EQ(autopilot_outcome(level, {.simulation = {.tick_rate = 20}, .monsters = {.enabled = false}}),
              Outcome::exit);
  }
}

}  // namespace
}  // namespace wallslide::test
