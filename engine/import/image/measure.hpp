#pragma once

#include <utility>
#include <vector>

#include "level/grid.hpp"

// Measurements of a picture, given as a Grid whose solid cells are the pixels of its walls.
namespace wallslide::importer {

using namespace level;

// The share of an area's edge that must be ink for it to pass as the outer wall, and to be that beyond doubt.
inline constexpr double kFramed = 0.6;
inline constexpr double kOuterWall = 0.85;

/// From the first entry that reaches `least` to just past the last; all of them if none does.
[[nodiscard]] std::pair<int, int> range_reaching(const std::vector<int>& values, int least);

/// The commonest width of each, in pixels.
struct Strokes {
  int wall = 1;
  int corridor = 1;
};

[[nodiscard]] Strokes measure_strokes(const Grid& pixels);

/// The same by area: the median, over pixels, of the shorter run through each. Hairlines and specks hardly count in it.
[[nodiscard]] Strokes measure_bulk(const Grid& pixels);

/// The share of an area that is wall; 0 for an empty area. What lies outside the picture is left out.
[[nodiscard]] double wall_share(const Grid& pixels, const Area& area);

/// The share of an area's edge that has wall within `depth` pixels of it.
[[nodiscard]] double closed_share(const Grid& pixels, const Area& area, int depth);

/// Takes the blob that holds a pixel out of the ink (flood fill).
std::vector<Cell> take_blob(Grid& ink, Cell seed);

/// The share of a grid's open cells that are in its largest region.
[[nodiscard]] double share_joined(const Grid& grid);

/// For an edge grid. A maze's walls hang together, but scraps of another drawing that keep a rhythm each stand in a
/// loop.
[[nodiscard]] double prior_of_loops(const Grid& grid);

/// Whether it is an edge grid with about a loop for every four cells, or more.
[[nodiscard]] bool has_lost_walls(const Grid& grid);

/// Whether there is just one way between any two of its open cells, and they are too many for that to be chance.
[[nodiscard]] bool is_perfect(const Grid& grid);

/// Counts along one axis of a picture, with an entry for each column or each row.
struct Profile {
  std::vector<int> walls;    // Wall pixels in it.
  std::vector<int> longest;  // Its longest run of them.
  std::vector<int> changes;  // Pixels that differ from those in the one before.
};

struct Profiles {
  Profile columns;
  Profile rows;
};

[[nodiscard]] Profiles profiles_of(const Grid& pixels);

/// The length of the ink's outline, and 1 more.
[[nodiscard]] double count_edges(const Profiles& profiles);

/// The area within the outermost long lines, which leaves out margins, words and arrows.
[[nodiscard]] Area outer_lines(const Profiles& profiles);

/// The smallest area that holds every wall pixel.
[[nodiscard]] Area wall_extent(const Profiles& profiles);

}  // namespace wallslide::importer
