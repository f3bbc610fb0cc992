#pragma once

#include "level/formats/text/sheet.hpp"

namespace wallslide::formats {

/// One symbol for each cell of a block grid, however the lines set them out: side by side, spaced, between commas,
/// semicolons, tabs or bars, two characters wide, or in half blocks.
Result<Sheet> split_cells(std::span<const Line> lines);

}  // namespace wallslide::formats
