#pragma once

#include <array>

#include "import/reading.hpp"
#include "level/sheet.hpp"

// A start or an exit that a file gives as two numbers. Files seldom say whether the row or the column comes first, or
// whether they count from 0 or from 1, so each way that puts the marks on floor is a reading.
namespace wallslide::importer {

enum class PairOrder { unknown, column_first, row_first };

struct GivenMark {
  std::int64_t first = 0;
  std::int64_t second = 0;
  PairOrder order = PairOrder::unknown;
  FilePlace place = {};
};

/// How a file's numbers for a place become a cell.
struct Axes {
  Cell origin = {};
  int unit = 1;
  bool from_bottom = false;
  PairOrder order = PairOrder::unknown;
};

struct GivenMarks {
  std::optional<GivenMark> start;
  std::optional<GivenMark> exit;
  std::optional<FilePlace> unexplained = {};  // Of what seems to give marks, but not as one cell for each.
  bool has_size = false;                      // The notes give the size of the maze too, and rightly.
  std::optional<Axes> axes = {};              // Those by which it places its cells, which its marks most likely share.
  bool in_order_of_cells = false;             // Their two numbers come as those of its listed cells do.
};

/// By the first word such as "x" or "row".
[[nodiscard]] PairOrder order_named_in(std::string_view text);

/// None if the place is outside the grid.
[[nodiscard]] std::optional<Cell> cell_at(const GivenMark& given, const Axes& axes, const Grid& grid);

/// From lines such as "start: 5 5", or from one or two bare pairs beside the size of the maze.
[[nodiscard]] GivenMarks marks_in_notes(std::span<const Line> notes, const Sheet& sheet);

/// Offers a reading with those marks in it, where it has none of its own.
void offer_with_marks(Reading reading, GivenMarks given, Readings& readings);

}  // namespace wallslide::importer
