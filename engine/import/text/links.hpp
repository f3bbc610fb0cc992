#pragma once

#include "import/text/given_marks.hpp"

// Mazes that are lists of walls, or graphs of their cells.
namespace wallslide::importer {

/// Two points in any unit, within a billion of 0: the ends of a wall, or two cells with a passage or a wall between
/// them.
struct Link {
  Cell from;
  Cell to;
};

Status offer_links(std::vector<Link> links, const GivenMarks& given, const Reading& model, Readings& readings);

}  // namespace wallslide::importer
