#pragma once

#include <span>

#include "level/grid.hpp"

// Wang tiles. Some mazes have a tile for each shape of cell: a corner, a straight, a dead end and so on. Only the art
// says which is which, but two tiles that touch must agree about the side that they share. That sorts all the tiles'
// sides into classes, and a class that runs along the map's border is wall.
namespace wallslide::importer {

/// An edge grid of the size of `canvas`, from its cells' tiles. None unless they make a perfect maze, or nearly one.
[[nodiscard]] std::optional<level::Grid> walls_of_wang_tiles(std::span<const std::uint32_t> tiles, level::Grid canvas);

}  // namespace wallslide::importer
