#include "box_grid.hpp"

#include <cmath>
#include <glm/common.hpp>
#include <numeric>
#include <span>

namespace wallslide::detail {
namespace {

using Entries = std::span<const BoxGrid::Entry>;

constexpr double kCellsPerBox = 2;
constexpr double kEntriesPerBox = 10;  // In one grid. Cells grow until large boxes fit in this.
constexpr double kSmallestCell = 1e-3;
constexpr std::size_t kCrowded = 32;
constexpr int kMaxDepth = 4;

struct Builder {
  const std::vector<Aabb>& boxes;
  std::int64_t entries_left;  // For finer grids, which heaps of large boxes would multiply without gain.
};

Aabb span_of_centres(const Builder& builder, Entries items, const Aabb& space) {
  Aabb span{space.max, space.min};
  for (const BoxGrid::Entry& item : items) {
    const Aabb& box = builder.boxes[item.id];
    const Vec3 middle = centre({glm::clamp(box.min, space.min, space.max), glm::clamp(box.max, space.min, space.max)});
    span = merged(span, {middle, middle});
  }
  return items.empty() ? Aabb{} : span;
}

Vec3 cells_across(const Vec3& size, double cell) { return glm::max(glm::ceil(size / cell), 1.0); }

double entries_needed(const Builder& builder, Entries items, const BoxGrid& grid) {
  double total = 0;
  for (const BoxGrid::Entry& item : items) {
    const BoxGrid::Index low = grid.cell_of(builder.boxes[item.id].min);
    const BoxGrid::Index high = grid.cell_of(builder.boxes[item.id].max);
    total += (high[0] - low[0] + 1.0) * (high[1] - low[1] + 1.0) * (high[2] - low[2] + 1.0);
  }
  return total;
}

BoxGrid lay_out_cells(const Builder& builder, Entries items, const Aabb& space) {
  const Aabb span = span_of_centres(builder, items, space);
  const Vec3 size = span.max - span.min;
  const auto count = static_cast<double>(items.size());
  double cell = std::max({size.x, size.y, size.z, kSmallestCell});
  while (cell > kSmallestCell) {
    const Vec3 cells = cells_across(size, cell * 0.95);
    if (cells.x * cells.y * cells.z > kCellsPerBox * count) break;
    cell *= 0.95;
  }
  BoxGrid grid{.origin = span.min};
  do {
    const Vec3 cells = cells_across(size, cell);
    grid.counts = {static_cast<int>(cells.x), static_cast<int>(cells.y), static_cast<int>(cells.z)};
    grid.cells_per_metre = 1 / cell;
    cell *= 1.5;
  } while (entries_needed(builder, items, grid) > kEntriesPerBox * count);
  return grid;
}

void fill_cells(const Builder& builder, Entries items, int depth, BoxGrid& grid) {
  grid.starts.assign(static_cast<std::size_t>(grid.counts[0]) * grid.counts[1] * grid.counts[2] + 1, 0);
  for (const BoxGrid::Entry& item : items) {
    grid.for_each_cell(builder.boxes[item.id], depth, [&](std::size_t cell, std::uint32_t) { ++grid.starts[cell]; });
  }
  std::partial_sum(grid.starts.begin(), grid.starts.end(), grid.starts.begin());
  grid.entries.resize(grid.starts.back());
  for (const BoxGrid::Entry& item : items) {
    grid.for_each_cell(builder.boxes[item.id], depth, [&](std::size_t cell, std::uint32_t repeats) {
      grid.entries[--grid.starts[cell]] = {item.id, item.repeats | repeats};
    });
  }
}

Aabb space_of_cell(const BoxGrid& grid, std::size_t cell) {
  const std::size_t row = cell / grid.counts[0];
  const Vec3 index(cell % grid.counts[0], row / grid.counts[2], row % grid.counts[2]);
  return {grid.origin + index / grid.cells_per_metre, grid.origin + (index + 1.0) / grid.cells_per_metre};
}

BoxGrid build(Builder& builder, Entries items, const Aabb& space, int depth) {
  BoxGrid grid = lay_out_cells(builder, items, space);
  fill_cells(builder, items, depth, grid);
  builder.entries_left -= static_cast<std::int64_t>(grid.entries.size());
  if (depth + 1 == kMaxDepth || grid.starts.size() == 2) return grid;
  for (std::size_t cell = 0; cell + 1 < grid.starts.size() && builder.entries_left > 0; ++cell) {
    const auto crowd = std::span(grid.entries).subspan(grid.starts[cell], grid.starts[cell + 1] - grid.starts[cell]);
    if (crowd.size() <= kCrowded) continue;
    grid.finer.push_back(build(builder, crowd, space_of_cell(grid, cell), depth + 1));
    crowd.front() = {static_cast<BoxId>(grid.finer.size() - 1), BoxGrid::kFiner};
  }
  return grid;
}

}  // namespace

BoxGrid build_grid(const std::vector<Aabb>& boxes) {
  std::vector<BoxGrid::Entry> items(boxes.size());
  for (BoxId id = 0; id < items.size(); ++id) items[id] = {id, 0};
  Builder builder{boxes, 32 * static_cast<std::int64_t>(boxes.size())};
  return build(builder, items, kWidestBounds, 0);
}

}  // namespace wallslide::detail
