#pragma once

#include "import/reading.hpp"

// Texts that give a maze as a graph: each cell with its neighbours (an adjacency list).
namespace wallslide::importer {

/// For cells by their places, as in "(0, 0): [(0, 1), (1, 0)]". Offers nothing for any other text.
void offer_adjacency_list(std::string_view text, Readings& readings);

/// For a table under a heading such as "node,north,south,west,east", whose rows name the node on each side.
/// Offers nothing for any other text, and fails if the nodes do not lie on a grid.
Status offer_named_neighbours(std::string_view text, Readings& readings);

}  // namespace wallslide::importer
