#include "import/polarity.hpp"

#include "level/grid_search.hpp"

namespace wallslide::importer {

Likeness likeness_of(const Grid& grid) {
  const Border border = measure_border(grid);
  const Region region = largest_region(grid);
  const auto open = static_cast<double>(region.open_cells);
  // In a tiny maze, the two gaps alone are much of the border.
  const bool framed = border.closed >= 0.85 || (border.gaps.size() == 2 && border.closed >= 0.75);
  return {.framed = framed,
          .two_gaps = framed && border.gaps.size() == 2,
          .joined = open == 0 ? 0 : static_cast<double>(region.cells) / open,
          .floor = open / static_cast<double>(grid.cells.size())};
}

Polarity choose_polarity(const Likeness& usual, const Likeness& inverted) {
  const bool inverted_is_maze = inverted.framed && inverted.floor >= 0.2 && inverted.joined >= 0.4;
  if (usual.two_gaps) return Polarity::usual;
  if (usual.framed) {  // Both can be framed in an image, where one frame is really a margin.
    const bool clearly = inverted.two_gaps || (inverted.joined >= 0.9 && usual.joined < 0.6);
    return inverted_is_maze && clearly ? Polarity::inverted : Polarity::usual;
  }
  if (inverted_is_maze) return Polarity::inverted;
  return usual.joined >= 0.75 || usual.joined >= inverted.joined + 0.25 ? Polarity::usual : Polarity::unclear;
}

}  // namespace wallslide::importer
