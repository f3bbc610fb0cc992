#pragma once

#include <functional>
#include <span>

#include "import/tiled/map.hpp"
#include "level/grid.hpp"

// Where a Tiled map's tiles and objects fall on the level's grid.
namespace wallslide::importer {

using namespace level;

/// In cells, from the grid's top left.
struct CellRect {
  glm::dvec2 min{0.0};
  glm::dvec2 max{0.0};
};

struct Canvas {
  Grid grid;
  glm::dvec2 origin{0.0};  // The map's tile that is the grid's cell 0,0.
  glm::dvec2 tile_size{1.0};
};

/// An open grid of the map's size; for an infinite map, of all that is in it. Where the wall layer is offset by part
/// of a tile, the grid goes with it.
Result<Canvas> make_canvas(const TiledMap& map);

/// Visits each tile that is not empty and lies on the grid. A layer's offset moves it by whole cells.
void for_each_tile(const Canvas& canvas, const TiledLayer& layer,
                   const std::function<void(Cell, std::uint32_t)>& visit);

/// The part of a cell by which a layer's tiles really lie beside the cells that for_each_tile() gives them.
[[nodiscard]] glm::dvec2 misalignment(const Canvas& canvas, const TiledLayer& layer);

/// Whether an object is turned by nearly a right angle or not at all. Then the turn is taken to be exact.
[[nodiscard]] bool is_upright(const TiledObject& object);

/// The upright rectangle around an object.
[[nodiscard]] CellRect rect_of(const Canvas& canvas, const TiledLayer& layer, const TiledObject& object);

/// The cells that a rectangle enters.
void for_each_cell(const Grid& grid, const CellRect& rect, const std::function<void(Cell)>& visit);

/// Makes walls of rectangles: solid cells of those that follow the grid, and boxes, which it returns, of the rest. The
/// grid's routes keep clear of those boxes.
[[nodiscard]] std::vector<Aabb> add_rectangles(std::span<const CellRect> rects, Grid& grid);

}  // namespace wallslide::importer
