#pragma once

#include "import/reading.hpp"

namespace wallslide::importer {

/// For a cell on each line, with its two numbers and then its sides by name, as in "0 1 rld", "(2, 3): N, E" or
/// "x=2 y=3 top=1 right=0 bottom=1 left=1". Offers nothing for any other text.
void offer_cell_lines(std::string_view text, Readings& readings);

/// For a wall on each line, with its cell's two numbers and a side, as in "2 3 E" or "H 2 3".
void offer_wall_lines(std::string_view text, Readings& readings);

}  // namespace wallslide::importer
