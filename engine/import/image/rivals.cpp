#include "import/image/rivals.hpp"

#include <algorithm>

#include "import/image/measure.hpp"

namespace wallslide::importer {
namespace {

constexpr double kPriorOfHiddenLattice = 0.6;  // Of a free drawing in which a lattice is found.

/// A free drawing takes in whatever is round the maze, such as a window, and may score well all the same.
void prefer_lattice(Picture& picture) {
  for (Reading& one : picture.readings.all) {
    if (picture.has_sound_lattice && picture.free_families.contains(one.family)) one.score *= kPriorOfHiddenLattice;
  }
}

/// Lines make a perfect maze only by design. So those are not doubted for their ink or their fit, and outrank others.
void prefer_perfect(Readings& readings) {
  readings.rank();
  std::vector<Reading*> flawed;
  bool is_found = false;
  for (Reading& one : readings.all) {
    const Grid& grid = *one.draft.level.grid;
    if (!grid.thin_walls) continue;
    if ((one.is_admitted() || (!is_found && one.score >= kPoorScore)) && is_perfect(grid)) {
      one.least = 0;
      one.sure = kStated;
      is_found = true;
    } else {
      flawed.push_back(&one);
    }
  }
  for (Reading* one : flawed) one->score *= is_found ? kPriorOfFlaws : 1;
}

}  // namespace

void weigh_rivals(Picture& picture) {
  prefer_lattice(picture);
  prefer_perfect(picture.readings);
}

}  // namespace wallslide::importer
