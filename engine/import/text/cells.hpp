#pragma once

#include "level/sheet.hpp"

namespace wallslide::importer {

using namespace level;

/// One symbol for each cell of a block grid, however the lines set them out: side by side, spaced, between commas,
/// semicolons, tabs or bars, two characters wide, or in half blocks.
Result<Sheet> split_cells(std::span<const Line> lines);

}  // namespace wallslide::importer
