#include "level/grid_boxes.hpp"

#include <algorithm>

namespace wallslide::level {
namespace {

/// Blocks of uneven size: block i runs from xs[i] to xs[i + 1], and likewise in z.
struct Plan {
  Grid blocks;
  std::vector<double> xs;
  std::vector<double> zs;
};

std::vector<double> block_edges(int count, double size) {
  std::vector<double> edges(count + 1);
  for (int i = 0; i <= count; ++i) edges[i] = i * size;
  return edges;
}

std::vector<double> thin_edges(int count, double size) {
  const double half = size * kThinWall / 2;
  std::vector<double> edges;
  for (int i = 0; i <= count; ++i) edges.insert(edges.end(), {i * size - half, i * size + half});
  return edges;
}

Plan plan_of(const Grid& grid) {
  if (!grid.thin_walls)
    return {grid, block_edges(grid.columns, grid.cell_size), block_edges(grid.rows, grid.cell_size)};
  Plan plan{as_blocks(grid), thin_edges(grid.columns, grid.cell_size), thin_edges(grid.rows, grid.cell_size)};
  Grid& blocks = plan.blocks;
  blocks.materials = grid.materials;
  for (int column = 0; column < blocks.columns; ++column) {
    blocks.cells[blocks.index({column, 0})] = blocks.cells[blocks.index({column, blocks.rows - 1})] = kSolid;
  }
  for (int row = 0; row < blocks.rows; ++row) {
    blocks.cells[blocks.index({0, row})] = blocks.cells[blocks.index({blocks.columns - 1, row})] = kSolid;
  }
  return plan;
}

MaterialId material_at(const Grid& blocks, Cell cell) {
  return blocks.materials.empty() ? 0 : blocks.materials[blocks.index(cell)];
}

bool is_wall_of(const Grid& blocks, Cell cell, MaterialId material) {
  return blocks.solid(cell) && material_at(blocks, cell) == material;
}

/// Clears a run of blocks if all of it is wall of one material.
bool take_run(Grid& blocks, Cell first, int length, MaterialId material) {
  for (int at = 0; at < length; ++at) {
    if (!is_wall_of(blocks, {first.column + at, first.row}, material)) return false;
  }
  std::fill_n(&blocks.cells[blocks.index(first)], length, 0);
  return true;
}

/// Takes the longest run east of each block that is left, and as many rows below as repeat it.
void add_walls(Plan& plan, double height, std::vector<Aabb>& boxes, std::vector<Paint>& paints) {
  Grid& blocks = plan.blocks;
  for (int row = 0; row < blocks.rows; ++row) {
    for (int column = 0; column < blocks.columns; ++column) {
      const MaterialId material = material_at(blocks, {column, row});
      int end = column;
      while (end < blocks.columns && is_wall_of(blocks, {end, row}, material)) ++end;
      if (end == column) continue;
      int end_row = row;
      while (end_row < blocks.rows && take_run(blocks, {column, end_row}, end - column, material)) ++end_row;
      boxes.push_back({{plan.xs[column], 0, plan.zs[row]}, {plan.xs[end], height, plan.zs[end_row]}});
      if (material == 0) continue;
      paints.resize(boxes.size());
      paints.back().fill(material);
    }
  }
}

/// Stands a thin wall just outside each run of open cells on one side of a block grid.
void close_border(const Grid& grid, const Side& side, std::vector<Aabb>& boxes) {
  const bool along_x = side.rows != 0;
  const int length = along_x ? grid.columns : grid.rows;
  const int depth = side.rows + side.columns < 0 ? 0 : along_x ? grid.rows : grid.columns;
  const auto open = [&](int at) {
    const int line = std::max(depth - 1, 0);
    return at < length && !grid.solid(along_x ? Cell{at, line} : Cell{line, at});
  };
  const double size = grid.cell_size;
  const double near = depth == 0 ? -kThinWall * size : depth * size;
  const double far = depth == 0 ? 0 : depth * size + kThinWall * size;
  for (int at = 0; at < length; ++at) {
    const double from = at * size;
    if (!open(at)) continue;
    while (open(at)) ++at;
    boxes.push_back(along_x ? Aabb{{from, 0, near}, {at * size, grid.wall_height, far}}
                            : Aabb{{near, 0, from}, {far, grid.wall_height, at * size}});
  }
}

}  // namespace

std::vector<Aabb> grid_boxes(const Grid& grid) {
  std::vector<Paint> unused;
  return grid_boxes(grid, unused);
}

std::vector<Aabb> grid_boxes(const Grid& grid, std::vector<Paint>& paints) {
  paints.clear();
  Plan plan = plan_of(grid);
  std::vector<Aabb> boxes{{{plan.xs.front(), -kFloorThickness, plan.zs.front()}, {plan.xs.back(), 0, plan.zs.back()}}};
  add_walls(plan, grid.wall_height, boxes, paints);
  if (!grid.thin_walls) {
    for (const Side& side : kSides) close_border(grid, side, boxes);
  }
  return boxes;
}

}  // namespace wallslide::level
