#include "import/plan.hpp"

#include "support/level_files.hpp"

namespace wallslide::test {
namespace {

TEST(Blobs, JoinAtCornersAndCountTheirOutlines) {
  const Rows plan{"#.#..#", "#.#...", "##.#..", "......"};
  Grid grid = *make_grid(6, 4);
  for (std::size_t i = 0; i < grid.cells.size(); ++i) grid.cells[i] = plan[i / 6][i % 6] == '#' ? kSolid : 0;
  const std::vector<importer::Blob> blobs = importer::blobs_of(grid);
  ASSERT_EQ(blobs.size(), 2U);
  EXPECT_EQ(blobs[0].bounds, (Area{0, 0, 4, 3}));
  EXPECT_EQ(blobs[0].cells, 7U);
  EXPECT_EQ(blobs[0].outline, 20U);
  EXPECT_EQ(blobs[1].bounds, (Area{5, 0, 6, 1}));
}

}  // namespace
}  // namespace wallslide::test
