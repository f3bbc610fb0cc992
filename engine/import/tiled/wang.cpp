#include "import/tiled/wang.hpp"

#include <algorithm>
#include <numeric>

#include "import/score.hpp"

namespace wallslide::importer {
namespace {

constexpr std::size_t kShapes = 16;  // Each of four sides is open or shut.
constexpr int kMostGaps = 2;

using Shapes = std::vector<std::uint8_t>;
using SideClasses = std::array<int, 4 * kShapes>;  // By 4 * shape + the index into kSides.

/// The tiles, numbered from 0. None if there are too many kinds.
std::optional<Shapes> shapes_of(std::span<const std::uint32_t> tiles) {
  std::vector<std::uint32_t> kinds;
  Shapes shapes;
  for (const std::uint32_t tile : tiles) {
    const auto kind = std::ranges::find(kinds, tile);
    shapes.push_back(static_cast<std::uint8_t>(kind - kinds.begin()));
    if (kind == kinds.end()) kinds.push_back(tile);
    if (kinds.size() > kShapes) return std::nullopt;
  }
  return shapes;
}

/// Union-find, in its quick-find form.
SideClasses classes_of(const Shapes& shapes, const Grid& grid) {
  SideClasses classes{};
  std::iota(classes.begin(), classes.end(), 0);
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    for (const std::size_t side : {1U, 2U}) {
      const Cell next = beside(grid.cell(i), kSides[side]);
      if (!grid.holds(next)) continue;
      const int own = classes[4UL * shapes[i] + side];
      const int facing = classes[4UL * shapes[grid.index(next)] + (side + 2) % 4];
      if (own != facing) std::ranges::replace(classes, facing, own);
    }
  }
  return classes;
}

}  // namespace

std::optional<Grid> walls_of_wang_tiles(std::span<const std::uint32_t> tiles, Grid canvas) {
  const std::optional<Shapes> shapes = shapes_of(tiles);
  if (!shapes) return std::nullopt;
  const SideClasses classes = classes_of(*shapes, canvas);
  const auto each_side = [&](const auto& visit) {
    for (std::size_t i = 0; i < 4 * shapes->size(); ++i)
      visit(canvas.cell(i / 4), kSides[i % 4], classes[4UL * (*shapes)[i / 4] + i % 4]);
  };
  std::array<int, 4 * kShapes> on_border{};
  each_side([&](Cell cell, const Side& side, int of) { on_border[of] += canvas.holds(beside(cell, side)) ? 0 : 1; });
  canvas.thin_walls = true;
  each_side([&](Cell cell, const Side& side, int of) {
    if (on_border[of] > kMostGaps) add_wall(canvas, cell, side);
  });
  return is_spanning_tree(canvas) ? std::optional(std::move(canvas)) : std::nullopt;
}

}  // namespace wallslide::importer
