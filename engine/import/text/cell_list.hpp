#pragma once

#include <array>

#include "import/reading.hpp"
#include "level/sheet.hpp"

// A table with a cell on each line, under a heading that names the cell and its four sides, such as "cell,E,W,N,S".
namespace wallslide::importer {

/// What the heading says of the fields under it.
struct CellColumns {
  std::size_t skipped = 0;  // A data frame's row number, which has no name.
  std::size_t place = 0;    // How many flags come before the cell's two numbers.
  std::array<unsigned, 4> sides = {};
};

struct CellList {
  CellColumns columns;
  std::vector<Line> notes;  // The lines above the heading.
  LineReader rows;
};

/// What a field in lower case, such as "1", "true" or "open", says of a side.
[[nodiscard]] std::optional<bool> cell_flag(std::string_view field);

[[nodiscard]] std::optional<CellList> find_cell_list(std::string_view text);

[[nodiscard]] Result<Readings> read_cell_list(const CellList& list);

}  // namespace wallslide::importer
