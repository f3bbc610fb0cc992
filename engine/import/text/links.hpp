#pragma once

#include "import/text/given_marks.hpp"

// Mazes that are lists of walls or of passages, in any unit. A cell is the largest square that measures them all.
namespace wallslide::importer {

/// Two points within a billion of 0: the ends of a wall, or two cells with a passage or a wall between them.
struct Link {
  Cell from;
  Cell to;
};

/// For links that may be any of those.
Status offer_links(std::vector<Link> links, const GivenMarks& given, const Reading& model, Readings& readings);

/// For links between cells. A mark's two numbers are in `order`, unless it names them.
Status offer_cell_pairs(std::vector<Link> links, PairOrder order, GivenMarks given, Reading model, Readings& readings);

/// One side of a cell: a CellFlag, or both flags of an axis for a wall that is only called horizontal or vertical.
struct SideWall {
  GivenMark place;
  unsigned side = 0;
};

/// The SideWall::side that a word such as "N", "left", "H" or "vertical" means; 0 for any other.
[[nodiscard]] unsigned wall_side_named(std::string_view word);

/// Offers each order of the numbers, and each guess at which side of its cell a horizontal or vertical wall is.
Status offer_side_walls(std::span<const SideWall> walls, GivenMarks given, const Reading& model, Readings& readings);

/// For walls that are rectangles, on a canvas of at least `size`.
Status offer_rectangles(std::span<const Area> walls, Cell size, GivenMarks given, Readings& readings);

}  // namespace wallslide::importer
