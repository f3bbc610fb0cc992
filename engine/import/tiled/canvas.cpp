#include "import/tiled/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <numbers>

namespace wallslide::importer {
namespace {

constexpr double kBodyHalfWidth = 0.3;  // Metres from a body's centre to its side.

glm::dvec2 corner_of(const Canvas& canvas, const TiledLayer& layer, const TileChunk& chunk) {
  return glm::round(chunk.corner + layer.offset / canvas.tile_size - canvas.origin);
}

void widen(std::optional<CellRect>& extent, const CellRect& by) {
  extent = extent ? CellRect{glm::min(extent->min, by.min), glm::max(extent->max, by.max)} : by;
}

std::optional<CellRect> extent_of(const TiledMap& map, const Canvas& canvas) {
  std::optional<CellRect> extent;
  for (const TiledLayer& layer : map.layers) {
    for (const TileChunk& chunk : layer.chunks) {
      const glm::dvec2 corner = corner_of(canvas, layer, chunk);
      const auto width = static_cast<std::size_t>(chunk.width);
      for (std::size_t i = 0; i < chunk.tiles.size(); ++i) {
        const glm::dvec2 at = corner + glm::dvec2(i % width, i / width);
        if (chunk.tiles[i] != 0) widen(extent, {at, at + 1.0});
      }
    }
    for (const TiledObject& object : layer.objects) {
      const CellRect rect = rect_of(canvas, layer, object);
      const glm::dvec2 first = glm::floor(rect.min);
      if (first_role({object.role, layer.role}) != Role::none)
        widen(extent, {first, glm::max(glm::ceil(rect.max), first + 1.0)});
    }
  }
  return extent;
}

bool holds(const CellRect& rect, double x, double y) {
  return x > rect.min.x && x < rect.max.x && y > rect.min.y && y < rect.max.y;
}

/// Flags the cell centres, and the moves between them, that come too near a rectangle.
void keep_clear(const CellRect& wall, Grid& grid) {
  const double reach = kBodyHalfWidth / grid.cell_size;
  const CellRect near{wall.min - reach, wall.max + reach};
  for_each_cell(grid, {near.min - 1.0, near.max}, [&](Cell cell) {
    const double x = cell.column + 0.5;
    const double y = cell.row + 0.5;
    std::uint8_t& flags = grid.cells[grid.index(cell)];
    if (holds(near, x, y)) flags |= kNoRoom;
    if (holds({near.min - glm::dvec2(1, 0), near.max}, x, y)) flags |= kNoWayEast;
    if (holds({near.min - glm::dvec2(0, 1), near.max}, x, y)) flags |= kNoWaySouth;
  });
}

}  // namespace

Result<Canvas> make_canvas(const TiledMap& map) {
  Canvas canvas{.tile_size = map.tile_size};
  const auto has_tiles = [](const TiledLayer& layer) { return !layer.chunks.empty(); };
  auto lead = std::ranges::find_if(
      map.layers, [&](const TiledLayer& layer) { return has_tiles(layer) && layer.role == Role::wall; });
  if (lead == map.layers.end()) lead = std::ranges::find_if(map.layers, has_tiles);
  if (lead != map.layers.end()) canvas.origin = glm::fract(lead->offset / map.tile_size);
  const CellRect extent = map.infinite ? extent_of(map, canvas).value_or(CellRect{}) : CellRect{{0, 0}, map.size};
  const glm::dvec2 size = extent.max - extent.min;
  const auto side = [](double length) { return static_cast<std::int64_t>(length < 1e15 ? length : 1e15); };
  WS_TRY(canvas.grid, make_grid(side(size.x), side(size.y)));
  canvas.origin += extent.min;
  return canvas;
}

void for_each_tile(const Canvas& canvas, const TiledLayer& layer,
                   const std::function<void(Cell, std::uint32_t)>& visit) {
  for (const TileChunk& chunk : layer.chunks) {
    const glm::dvec2 corner = corner_of(canvas, layer, chunk);
    for_each_cell(canvas.grid, {corner, corner + glm::dvec2(chunk.width, chunk.height)}, [&](Cell cell) {
      const auto index = static_cast<std::size_t>((cell.row - corner.y) * chunk.width + (cell.column - corner.x));
      if (chunk.tiles[index] != 0) visit(cell, chunk.tiles[index]);
    });
  }
}

glm::dvec2 misalignment(const Canvas& canvas, const TiledLayer& layer) {
  const glm::dvec2 shift = layer.offset / canvas.tile_size - canvas.origin;
  return glm::round((shift - glm::round(shift)) * 65536.0) / 65536.0;
}

bool is_upright(const TiledObject& object) {
  constexpr double kTurnSlack = 2;  // Degrees. A turn by hand is seldom exact.
  return std::abs(std::remainder(object.rotation, 90)) <= kTurnSlack;
}

CellRect rect_of(const Canvas& canvas, const TiledLayer& layer, const TiledObject& object) {
  const double angle = std::fmod(is_upright(object) ? 90 * std::round(object.rotation / 90) : object.rotation, 360) *
                       std::numbers::pi / 180;
  const glm::dvec2 across = glm::dvec2(std::cos(angle), std::sin(angle)) * object.size.x;
  const glm::dvec2 down = glm::dvec2(-std::sin(angle), std::cos(angle)) * object.size.y;
  const glm::dvec2 top_left = layer.offset + object.position - object.anchor.x * across - object.anchor.y * down;
  std::optional<CellRect> rect;
  for (const glm::dvec2& corner : {glm::dvec2(0), across, down, across + down}) {
    const glm::dvec2 at = (top_left + corner) / canvas.tile_size - canvas.origin;
    const glm::dvec2 tidy = glm::round(glm::clamp(at, -1e9, 1e9) * 65536.0) / 65536.0;  // Undoes the noise of a turn.
    widen(rect, {tidy, tidy});
  }
  return *rect;
}

void for_each_cell(const Grid& grid, const CellRect& rect, const std::function<void(Cell)>& visit) {
  const auto within = [](double at, int size) { return at > 0 ? static_cast<int>(std::min<double>(at, size)) : 0; };
  const int last_row = within(std::ceil(rect.max.y), grid.rows);
  const int last_column = within(std::ceil(rect.max.x), grid.columns);
  for (int row = within(rect.min.y, grid.rows); row < last_row; ++row) {
    for (int column = within(rect.min.x, grid.columns); column < last_column; ++column) visit({column, row});
  }
}

std::vector<Aabb> add_rectangles(std::span<const CellRect> rects, Grid& grid) {
  std::vector<Aabb> boxes;
  for (const CellRect& given : rects) {
    const CellRect rect{glm::max(given.min, 0.0), glm::min(given.max, glm::dvec2(grid.columns, grid.rows))};
    if (!(rect.min.x < rect.max.x && rect.min.y < rect.max.y)) continue;
    if (rect.min == glm::floor(rect.min) && rect.max == glm::floor(rect.max)) {
      for_each_cell(grid, rect, [&](Cell cell) { grid.cells[grid.index(cell)] |= kSolid; });
      continue;
    }
    const glm::dvec2 min = rect.min * grid.cell_size;
    const glm::dvec2 max = rect.max * grid.cell_size;
    boxes.push_back({{min.x, 0, min.y}, {max.x, grid.wall_height, max.y}});
    keep_clear(rect, grid);
  }
  return boxes;
}

}  // namespace wallslide::importer
