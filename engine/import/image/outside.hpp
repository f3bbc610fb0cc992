#pragma once

#include <vector>

#include "level/grid.hpp"

// A maze on a lattice need not be a rectangle, and then some cells of its grid lie outside it.
namespace wallslide::importer {

using namespace level;

/// Fills the cells that lie outside the outer wall, so that they are taken neither for gaps nor for a way round. If it
/// fills any, it gives the entrances that are left, in reading order.
std::vector<Cell> fill_outside(Grid& grid);

}  // namespace wallslide::importer
