#include "import/plan.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "level/grid_search.hpp"

namespace wallslide::importer {
namespace {

constexpr double kBodyReach = 0.35;  // Metres from a body's centre that must be free of wall.
constexpr double kWaist = 0.6;       // Metres. A lower wall is a step.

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

double usual_floor(std::span<const Aabb> boxes) {
  std::map<double, double> lengths;  // Of wall, by the height of its foot to the decimetre.
  for (const Aabb& box : boxes) {
    const Vec3 size = box.max - box.min;
    if (size.y > kWaist) lengths[std::round(box.min.y * 10) / 10] += std::max(size.x, size.z);
  }
  if (lengths.empty()) return 0;
  return std::ranges::max_element(lengths, {}, [](const auto& entry) { return entry.second; })->first;
}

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
  std::vector<int> last_near(grid.columns, -1 - 2 * reach);  // By column, the last row with a wall within reach of it.
  for (int row = -reach; row < grid.rows; ++row) {
    if (const int ahead = row + reach; ahead < grid.rows) {
      for_each_run(grid, ahead, [&](int first, int end) {
        std::fill(last_near.begin() + std::max(first - reach, 0),
                  last_near.begin() + std::min(end + reach, grid.columns), ahead);
      });
    }
    if (row < 0) continue;
    std::uint8_t* cell = &grid.cells[grid.index({0, row})];
    for (const int last : last_near) {
      if (last >= row - reach && *cell != kSolid) *cell |= kNoRoom;
      ++cell;
    }
  }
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
  for (const Blob& doorway : blobs_of(doorways)) {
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

std::vector<Blob> blobs_of(const Grid& grid, std::size_t least) {
  struct Run {
    int first = 0;
    int end = 0;
    std::size_t blob = 0;
  };
  std::vector<Blob> blobs;
  std::vector<std::size_t> owners;  // Of each blob: itself, or an earlier one that it has joined (union-find).
  const auto owner_of = [&](std::size_t blob) {
    while (owners[blob] != blob) blob = owners[blob] = owners[owners[blob]];
    return blob;
  };
  const auto add_to = [&](std::size_t blob, const Blob& more) {
    const Blob& old = blobs[blob];
    blobs[blob] = {enclosing(old.bounds, more.bounds), old.cells + more.cells, old.outline + more.outline};
  };
  std::vector<Run> above;
  std::vector<Run> here;
  for (int row = 0; row < grid.rows; ++row, above.swap(here), here.clear()) {
    auto next = above.begin();
    for_each_run(grid, row, [&](int first, int end) {
      const auto length = static_cast<std::size_t>(end - first);
      Blob run{{first, row, end, row + 1}, length, 2 * length + 2};
      std::size_t blob = blobs.size();
      while (next != above.end() && next->end < first) ++next;
      for (auto met = next; met != above.end() && met->first <= end; ++met) {
        run.outline -= 2 * static_cast<std::size_t>(std::min(end, met->end) - std::max(first, met->first));
        const auto [earlier, later] = std::minmax({blob, owner_of(met->blob)});
        blob = earlier;
        if (later == earlier || later == blobs.size()) continue;
        add_to(earlier, std::exchange(blobs[later], {}));
        owners[later] = earlier;
      }
      here.push_back({first, end, blob});
      if (blob < blobs.size()) return add_to(blob, run);
      blobs.push_back(run);
      owners.push_back(blob);
    });
  }
  std::erase_if(blobs, [&](const Blob& blob) { return blob.cells < least; });
  return blobs;
}

}  // namespace wallslide::importer
