#include "import/plan.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <queue>

#include "level/grid_search.hpp"

namespace wallslide::importer {
namespace {

constexpr double kBodyReach = 0.35;  // Metres from a body's centre that must be free of wall.
constexpr double kWaist = 0.6;       // Metres. A lower wall is a step.

double usual_floor(std::span<const Aabb> boxes) {
  std::map<double, double> lengths;  // Of wall, by the height of its foot to the decimetre.
  for (const Aabb& box : boxes) {
    const Vec3 size = box.max - box.min;
    if (size.y > kWaist) lengths[std::round(box.min.y * 10) / 10] += std::max(size.x, size.z);
  }
  if (lengths.empty()) return 0;
  return std::ranges::max_element(lengths, {}, [](const auto& entry) { return entry.second; })->first;
}

/// Calls `visit` with the first cell of each row and of each column, from both ends, and the way inward.
template <class Visit>
void for_each_line(const Grid& grid, Visit visit) {
  for (int row = 0; row < grid.rows; ++row) {
    visit(Cell{0, row}, kEast);
    visit(Cell{grid.columns - 1, row}, kWest);
  }
  for (int column = 0; column < grid.columns; ++column) {
    visit(Cell{column, 0}, kSouth);
    visit(Cell{column, grid.rows - 1}, kNorth);
  }
}

std::vector<bool> outside_of(const Grid& grid) {
  std::vector<bool> seen_in_row(grid.cells.size());
  std::vector<bool> outside(grid.cells.size());
  for_each_line(grid, [&](Cell at, const Side& way) {
    for (; grid.holds(at) && !grid.solid(at); at = beside(at, way)) {
      if (way.columns != 0) seen_in_row[grid.index(at)] = true;
      if (way.rows != 0 && seen_in_row[grid.index(at)]) outside[grid.index(at)] = true;
    }
  });
  return outside;
}

}  // namespace

FloorPlan plan_of_boxes(std::span<const Aabb> boxes, const std::optional<Vec3>& feet, int side) {
  constexpr double kFinest = 0.1;  // Metres a cell.
  const double floor = feet ? feet->y : usual_floor(boxes);
  std::vector<Aabb> walls;
  for (const Aabb& box : boxes) {
    if (box.min.y <= floor + kWaist && box.max.y >= floor + kWaist) walls.push_back(box);
  }
  Aabb extent = walls.empty() ? Aabb{} : walls.front();
  for (const Aabb& wall : walls) extent = merged(extent, wall);
  const Vec3 size = extent.max - extent.min;
  const double cell = std::max(kFinest, std::max(size.x, size.z) / side);
  const auto count = [&](double metres) { return std::clamp(static_cast<int>(std::ceil(metres / cell)), 1, side); };
  FloorPlan plan{*make_grid(count(size.x), count(size.z)), {extent.min.x, floor, extent.min.z}};
  Grid& grid = plan.grid;
  grid.cell_size = cell;
  for (const Aabb& wall : walls) {
    const Vec3 min = wall.min - plan.origin;
    const Vec3 max = wall.max - plan.origin;
    const int left = std::min(static_cast<int>(min.x / cell), count(max.x) - 1);
    for (int row = std::min(static_cast<int>(min.z / cell), count(max.z) - 1); row < count(max.z); ++row)
      std::fill_n(&grid.cells[grid.index({left, row})], count(max.x) - left, kSolid);
  }
  return plan;
}

void mark_near_walls(Grid& grid, int reach) {
  std::vector<bool> near_in_row(grid.cells.size());
  for_each_line(grid, [&](Cell at, const Side& way) {
    for (int since_wall = reach + 1; grid.holds(at); at = beside(at, way), ++since_wall) {
      const std::size_t index = grid.index(at);
      if (way.columns != 0 ? grid.solid(at) : near_in_row[index]) since_wall = 0;
      if (since_wall > reach) continue;
      if (way.columns != 0) near_in_row[index] = true;
      if (way.rows != 0 && !grid.solid(at)) grid.cells[index] |= kNoRoom;
    }
  });
}

std::vector<Cell> seal_outside(Grid& grid) {
  const int reach = static_cast<int>(std::ceil(kBodyReach / grid.cell_size - 0.5));
  const std::vector<bool> outside = outside_of(grid);
  mark_near_walls(grid, reach);
  for (std::size_t i = 0; i < outside.size(); ++i) grid.cells[i] = outside[i] ? std::uint8_t{kSolid} : grid.cells[i];
  const std::vector<bool> inside = cells_reached(grid, largest_region(grid).first);
  Grid doorways = grid;
  for (std::size_t i = 0; i < inside.size(); ++i) {
    const auto leads_out = [&](const Side& side) {
      const Cell next = beside(grid.cell(i), side);
      return !grid.holds(next) || outside[grid.index(next)];
    };
    doorways.cells[i] = inside[i] && std::ranges::any_of(kSides, leads_out) ? kSolid : 0;
  }
  mark_near_walls(grid, reach);
  for_each_line(grid, [&](Cell at, const Side& way) {  // A wall will close the border.
    for (int depth = 0; depth < reach && grid.holds(at); ++depth, at = beside(at, way))
      if (!grid.solid(at)) grid.cells[grid.index(at)] |= kNoRoom;
  });
  std::vector<Cell> entrances;
  for (const Blob& doorway : blobs_of(std::move(doorways))) {
    if (const auto cell = nearest_open_cell(grid, doorway.middle())) entrances.push_back(*cell);
  }
  return entrances;
}

std::optional<Cell> nearest_open_cell(const Grid& grid, Cell cell) {
  constexpr double kFarthest = 1.5;  // Metres.
  const int reach = std::min(static_cast<int>(kFarthest / grid.cell_size), 40);
  std::optional<Cell> nearest;
  int least = 2 * reach * reach + 1;
  for (int down = -reach; down <= reach; ++down) {
    for (int across = -reach; across <= reach; ++across) {
      const Cell at{cell.column + across, cell.row + down};
      if (down * down + across * across >= least || !grid.holds(at) || !is_open(grid, at)) continue;
      least = down * down + across * across;
      nearest = at;
    }
  }
  return nearest;
}

std::vector<Blob> blobs_of(Grid grid, std::size_t least) {
  constexpr std::uint8_t kTaken = 1;
  std::vector<Blob> blobs;
  std::queue<Cell> frontier;
  for (std::size_t first = 0; first < grid.cells.size(); ++first) {
    if (grid.cells[first] != kSolid) continue;
    const Cell seed = grid.cell(first);
    Blob blob{{seed.column, seed.row, seed.column, seed.row}};
    grid.cells[first] |= kTaken;
    for (frontier.push(seed); !frontier.empty(); frontier.pop()) {
      const auto [column, row] = frontier.front();
      const auto [left, top, right, bottom] = blob.bounds;
      blob.bounds = {std::min(left, column), std::min(top, row), std::max(right, column + 1),
                     std::max(bottom, row + 1)};
      ++blob.cells;
      for (int neighbour = 0; neighbour < 9; ++neighbour) {
        const Cell at{column + neighbour % 3 - 1, row + neighbour / 3 - 1};
        if (!grid.holds(at) || !grid.solid(at)) {
          blob.outline += neighbour % 2;
        } else if (grid.cells[grid.index(at)] == kSolid) {
          grid.cells[grid.index(at)] |= kTaken;
          frontier.push(at);
        }
      }
    }
    if (blob.cells >= least) blobs.push_back(blob);
  }
  return blobs;
}

}  // namespace wallslide::importer
