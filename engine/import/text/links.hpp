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

/// For walls that are rectangles, on a canvas of at least `size`.
Status offer_rectangles(std::span<const Area> walls, Cell size, GivenMarks given, Readings& readings);

}  // namespace wallslide::importer
