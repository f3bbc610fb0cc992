// It starts from a maze with one way between any two places. Locked doors on the way to the exit cut that into zones,
// each key lies in the zone before its door, and rooms and loops stay within a zone. So no door can be walked round,
// and no key is behind its own.
#include "rules/maze_recipe.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/rng.hpp"
#include "level/grid_search.hpp"
#include "level/letters.hpp"
#include "level/limits.hpp"

namespace wallslide::rules {
namespace {

constexpr level::Cell kFirstJunction{1, 1};  // Junctions are the blocks at odd columns and rows, which are always open.
constexpr int kSafeSteps = 10;  // Blocks from the start within which there is no monster, if the maze has room.
constexpr int kTriesPerRoom = 30;
constexpr std::size_t kMostHallDoors = 4;  // A hall with more ways in stays open: rows of doors are tiresome.
constexpr std::int8_t kNoZone = -1;
constexpr std::int8_t kLockZone = 100;

/// From one junction to another.
struct Hall {
  level::Cell first;
  level::Cell last;
};

struct Site {
  level::Grid blocks;
  core::Rng rng;
  std::vector<std::int8_t> zones = {};  // For each block: how many locked doors lie between it and the start.
  std::vector<Hall> halls = {};
  std::vector<level::LetterMark> letters = {};
  std::vector<bool> taken = {};  // For each block.

  [[nodiscard]] int zone(level::Cell block) const { return blocks.holds(block) ? zones[blocks.index(block)] : kNoZone; }
  void put(char letter, level::Cell block) {
    letters.push_back({letter, block});
    taken[blocks.index(block)] = true;
  }
};

template <class Visit>
void for_each_junction(const level::Grid& blocks, Visit visit) {
  for (int row = 1; row < blocks.rows - 1; row += 2) {
    for (int column = 1; column < blocks.columns - 1; column += 2) visit(level::Cell{column, row});
  }
}

/// Calls `enter(from, to)` once for each open block but the sources, nearest first.
template <class Enter>
void spread_from(const level::Grid& blocks, std::vector<level::Cell> wave, Enter enter) {
  std::vector<bool> seen(blocks.cells.size());
  for (const level::Cell block : wave) seen[blocks.index(block)] = true;
  while (!wave.empty()) {
    for (const level::Cell from : std::exchange(wave, {})) {
      for (const level::Side& side : level::kSides) {
        const level::Cell to = level::beside(from, side);
        if (blocks.solid(to) || seen[blocks.index(to)]) continue;
        seen[blocks.index(to)] = true;
        enter(from, to);
        wave.push_back(to);
      }
    }
  }
}

std::vector<int> steps_from(const level::Grid& blocks, std::vector<level::Cell> sources) {
  std::vector<int> steps(blocks.cells.size());
  spread_from(blocks, std::move(sources),
              [&](level::Cell from, level::Cell to) { steps[blocks.index(to)] = steps[blocks.index(from)] + 1; });
  return steps;
}

/// Keeps `count` of the blocks, picked at random.
void keep_some(std::vector<level::Cell>& blocks, int count, core::Rng& rng) {
  const std::size_t kept = std::min<std::size_t>(std::max(count, 0), blocks.size());
  for (std::size_t i = 0; i < kept; ++i) std::swap(blocks[i], blocks[i + rng.next() % (blocks.size() - i)]);
  blocks.resize(kept);
}

/// Spaces the locked doors evenly along the way, with at least two junctions in each zone. Returns how many fit.
int lock_the_way(Site& site, const std::vector<level::Cell>& way, int wanted) {
  const int junctions = static_cast<int>(way.size() + 1) / 2;
  const int count = std::clamp(std::min(wanted, junctions / 2 - 1), 0, static_cast<int>(level::kKeyKinds.size()));
  for (int i = 0; i < count; ++i) {
    const int junction_after = junctions * (i + 1) / (count + 1);
    site.put(level::letter_of(level::Door{.key = level::kKeyKinds[i]}), way[2 * junction_after - 1]);
  }
  const level::Grid& blocks = site.blocks;
  site.zones.assign(blocks.cells.size(), kNoZone);
  site.zones[blocks.index(kFirstJunction)] = 0;
  spread_from(blocks, {kFirstJunction}, [&](level::Cell from, level::Cell to) {
    site.zones[blocks.index(to)] = static_cast<std::int8_t>(site.zone(from) + (site.taken[blocks.index(from)] ? 1 : 0));
  });
  for (const level::LetterMark& door : site.letters) site.zones[blocks.index(door.cell)] = kLockZone;
  return count;
}

bool fits(const Site& site, const Hall& hall) {
  for (int row = hall.first.row; row <= hall.last.row; row += 2) {
    for (int column = hall.first.column; column <= hall.last.column; column += 2) {
      if (site.zone({column, row}) == kNoZone || site.zone({column, row}) != site.zone(hall.first)) return false;
    }
  }
  return std::ranges::none_of(site.halls, [&](const Hall& other) {
    return hall.first.column <= other.last.column && other.first.column <= hall.last.column &&
           hall.first.row <= other.last.row && other.first.row <= hall.last.row;
  });
}

void carve_halls(Site& site, int count) {
  level::Grid& blocks = site.blocks;
  for (int tries = count * kTriesPerRoom; tries > 0 && std::ssize(site.halls) < count; --tries) {
    const level::Cell first{1 + 2 * site.rng.below(blocks.columns / 2), 1 + 2 * site.rng.below(blocks.rows / 2)};
    const Hall hall{first, {first.column + 2 + 2 * site.rng.below(2), first.row + 2 + 2 * site.rng.below(2)}};
    if (!fits(site, hall)) continue;
    site.halls.push_back(hall);
    for (int row = first.row; row <= hall.last.row; ++row) {
      std::fill_n(&blocks.cells[blocks.index({first.column, row})], hall.last.column - first.column + 1, 0);
    }
  }
}

void knock_loops(Site& site, int count) {
  std::vector<level::Cell> walls;
  for_each_junction(site.blocks, [&](level::Cell junction) {
    for (const level::Side& side : {level::kEast, level::kSouth}) {
      const level::Cell wall = level::beside(junction, side);
      if (site.blocks.solid(wall) && site.zone(level::beside(wall, side)) == site.zone(junction)) walls.push_back(wall);
    }
  });
  keep_some(walls, count, site.rng);
  for (const level::Cell wall : walls) site.blocks.cells[site.blocks.index(wall)] = 0;
}

/// The free ways into a hall that have a wall on both hands.
std::vector<level::Cell> doorways_of(const Site& site, const Hall& hall) {
  std::vector<level::Cell> doorways;
  const auto consider = [&](level::Cell block, const level::Side& left, const level::Side& right) {
    const level::Grid& blocks = site.blocks;
    if (blocks.solid(block) || site.taken[blocks.index(block)]) return;
    if (blocks.solid(level::beside(block, left)) && blocks.solid(level::beside(block, right)))
      doorways.push_back(block);
  };
  for (int column = hall.first.column; column <= hall.last.column; column += 2) {
    for (const int row : {hall.first.row - 1, hall.last.row + 1}) consider({column, row}, level::kWest, level::kEast);
  }
  for (int row = hall.first.row; row <= hall.last.row; row += 2) {
    for (const int column : {hall.first.column - 1, hall.last.column + 1})
      consider({column, row}, level::kNorth, level::kSouth);
  }
  return doorways;
}

void hang_doors(Site& site) {
  for (const Hall& hall : site.halls) {
    const std::vector<level::Cell> doorways = doorways_of(site, hall);
    if (doorways.size() > kMostHallDoors) continue;
    for (const level::Cell block : doorways) site.put(level::letter_of(level::Door{}), block);
  }
}

/// Takes the free junction of a zone that has the most steps.
level::Cell take_farthest(Site& site, int zone, const std::vector<int>& steps) {
  level::Cell best = kFirstJunction;
  int most = -1;
  for_each_junction(site.blocks, [&](level::Cell junction) {
    const std::size_t index = site.blocks.index(junction);
    if (site.zone(junction) != zone || site.taken[index] || steps[index] <= most) return;
    most = steps[index];
    best = junction;
  });
  site.taken[site.blocks.index(best)] = true;
  return best;
}

/// Each key lies as far off the way to the exit as its zone allows.
void hide_keys(Site& site, int count, level::Cell exit) {
  if (count == 0) return;
  const std::vector<int> detour = steps_from(site.blocks, level::shortest_way(site.blocks, kFirstJunction, exit));
  for (int i = 0; i < count; ++i)
    site.put(level::letter_of(level::Pickup{.key = level::kKeyKinds[i]}), take_farthest(site, i, detour));
}

void add_monsters(Site& site, int count, const std::vector<int>& steps) {
  const int safe_steps = std::min(kSafeSteps, std::ranges::max(steps) / 2);
  std::vector<level::Cell> places;
  for_each_junction(site.blocks, [&](level::Cell junction) {
    const std::size_t index = site.blocks.index(junction);
    if (!site.taken[index] && steps[index] >= safe_steps) places.push_back(junction);
  });
  keep_some(places, count + count / 3, site.rng);
  for (int i = 0; i < std::ssize(places); ++i) {
    const level::MonsterSpawn monster{.kind = i % 3 == 2 ? level::MonsterKind::thrower : level::MonsterKind::charger};
    site.put(i < count ? level::letter_of(monster) : level::letter_of(level::Pickup{}), places[i]);
  }
}

Level furnished_level(const MazeRecipe& recipe) {
  const bool thin = recipe.style == level::WallStyle::thin;
  const auto side = [&](int cells) { return thin ? 2 * cells + 1 : cells; };
  Site site{level::generate_grid(side(recipe.columns), side(recipe.rows), recipe.seed), core::Rng{~recipe.seed}};
  level::Grid& blocks = site.blocks;
  site.taken.resize(blocks.cells.size());
  const int keys = lock_the_way(
      site, level::shortest_way(blocks, kFirstJunction, level::farthest_from(blocks, kFirstJunction)), recipe.keys);
  carve_halls(site, std::min(recipe.rooms, kMaxMazeRooms));
  knock_loops(site, recipe.loops);
  if (thin) blocks = level::as_blocks(level::as_thin_walls(blocks));  // A post with no wall left beside it goes too.
  hang_doors(site);
  site.taken[blocks.index(kFirstJunction)] = true;
  const std::vector<int> steps = steps_from(blocks, {kFirstJunction});
  const level::Cell exit = take_farthest(site, keys, steps);
  hide_keys(site, keys, exit);
  add_monsters(site, std::min(recipe.monsters, static_cast<int>(level::kMaxMonsters)), steps);

  level::Draft draft;
  draft.level.name = fmt::format("Maze {}x{}, seed {}", recipe.columns, recipe.rows, recipe.seed);
  draft.level.format = "generated";
  draft.level.grid = thin ? level::as_thin_walls(blocks) : std::move(blocks);
  draft.starts = {{thin ? level::Cell{0, 0} : kFirstJunction}};
  draft.exits = {{thin ? level::Cell{exit.column / 2, exit.row / 2} : exit}};
  draft.letters = std::move(site.letters);
  // In reading order, so that the level is the same as the file that it is saved to.
  std::ranges::sort(draft.letters, {},
                    [](const level::LetterMark& mark) { return std::pair(mark.cell.row, mark.cell.column); });
  return *level::finish_level(std::move(draft));
}

}  // namespace

Level generate_maze(const MazeRecipe& recipe) {
  const bool is_plain = std::max({recipe.loops, recipe.rooms, recipe.monsters, recipe.keys}) <= 0;
  Level level = is_plain ? level::generate_level(recipe.columns, recipe.rows, recipe.seed, recipe.style)
                         : furnished_level(recipe);
  level.look.theme = recipe.theme;
  return level;
}

}  // namespace wallslide::rules
