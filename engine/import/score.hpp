#pragma once

#include "level/draft.hpp"

// The one score that ranks the readings of every format. It is a product of terms, each of which asks one thing that
// is true of mazes: the floor hangs together, a wall runs round it, it has walls inside, those form runs, corridors are
// of one width, and the marks are joined by a real route. A term that fails wholly costs a stated share of the score.
// A huge grid is judged by a window in its middle, so the cost has a bound.
namespace wallslide::importer {

using namespace level;

/// From 0 to 1. A draft without a grid is not judged, and has 1.
[[nodiscard]] double maze_score(const Draft& draft);

/// Whether the marked start and exit lie only a step or two apart, in a maze that has room for more.
[[nodiscard]] bool has_short_route(const Draft& draft);

/// Whether an edge grid is joined up with next to no loops, as a generator makes it. Chance never gives that.
[[nodiscard]] bool is_spanning_tree(const Grid& grid, double loops_a_cell = 0.05);

}  // namespace wallslide::importer
