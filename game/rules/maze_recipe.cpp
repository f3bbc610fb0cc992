// It starts from a maze with one way between any two places. Locked doors on the way to the exit cut that into zones,
// each key lies in the zone before its door, and rooms and loops stay within a zone. So no door can be walked round,
// and no key is behind its own.
#include "rules/maze_recipe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>

#include "core/rng.hpp"
#include "level/grid_boxes.hpp"
#include "level/grid_search.hpp"
#include "level/letters.hpp"
#include "level/limits.hpp"

namespace wallslide::rules {
namespace {

using namespace level;

constexpr Cell kFirstJunction{1, 1};  // Junctions are the blocks at odd columns and rows, which are always open.
constexpr int kSafeSteps = 10;        // Blocks from the start within which there is no monster, if the maze has room.
constexpr std::string_view kLockLetters = "RGB";
constexpr std::string_view kKeyLetters = "rgb";
constexpr int kTriesPerRoom = 30;
constexpr std::size_t kMostHallDoors = 4;  // A hall with more ways in stays open: rows of doors are tiresome.
constexpr std::int8_t kNoZone = -1;
constexpr std::int8_t kLockZone = 100;

/// From one junction to another.
struct Hall {
  Cell first;
  Cell last;
};

struct Site {
  Grid blocks;
  core::Rng rng;
  std::vector<std::int8_t> zones = {};  // For each block: how many locked doors lie between it and the start.
  std::vector<Hall> halls = {};
  std::vector<LetterMark> letters = {};
  std::vector<bool> taken = {};  // For each block.

  [[nodiscard]] int zone(Cell block) const { return blocks.holds(block) ? zones[blocks.index(block)] : kNoZone; }
  void put(char letter, Cell block) {
    letters.push_back({static_cast<char32_t>(letter), block});
    taken[blocks.index(block)] = true;
  }
};

template <class Visit>
void for_each_junction(const Grid& blocks, Visit visit) {
  for (int row = 1; row < blocks.rows - 1; row += 2) {
    for (int column = 1; column < blocks.columns - 1; column += 2) visit(Cell{column, row});
  }
}

/// Calls `enter(from, to)` once for each open block but the sources, nearest first.
template <class Enter>
void spread_from(const Grid& blocks, std::vector<Cell> wave, Enter enter) {
  std::vector<bool> seen(blocks.cells.size());
  for (const Cell block : wave) seen[blocks.index(block)] = true;
  while (!wave.empty()) {
    for (const Cell from : std::exchange(wave, {})) {
      for (const Side& side : kSides) {
        const Cell to = beside(from, side);
        if (blocks.solid(to) || seen[blocks.index(to)]) continue;
        seen[blocks.index(to)] = true;
        enter(from, to);
        wave.push_back(to);
      }
    }
  }
}

std::vector<int> steps_from(const Grid& blocks, std::vector<Cell> sources) {
  std::vector<int> steps(blocks.cells.size());
  spread_from(blocks, std::move(sources),
              [&](Cell from, Cell to) { steps[blocks.index(to)] = steps[blocks.index(from)] + 1; });
  return steps;
}

/// Keeps `count` of the blocks, picked at random.
void keep_some(std::vector<Cell>& blocks, int count, core::Rng& rng) {
  const std::size_t kept = std::min<std::size_t>(std::max(count, 0), blocks.size());
  for (std::size_t i = 0; i < kept; ++i) std::swap(blocks[i], blocks[i + rng.next() % (blocks.size() - i)]);
  blocks.resize(kept);
}

/// Spaces the locked doors evenly along the way, with at least two junctions in each zone. Returns how many fit.
int lock_the_way(Site& site, const std::vector<Cell>& way, int wanted) {
  const int junctions = static_cast<int>(way.size() + 1) / 2;
  const int count = std::clamp(std::min(wanted, junctions / 2 - 1), 0, kMaxMazeKeys);
  for (int i = 0; i < count; ++i) {
    const int junction_after = junctions * (i + 1) / (count + 1);
    site.put(kLockLetters[i], way[2 * junction_after - 1]);
  }
  const Grid& blocks = site.blocks;
  site.zones.assign(blocks.cells.size(), kNoZone);
  site.zones[blocks.index(kFirstJunction)] = 0;
  spread_from(blocks, {kFirstJunction}, [&](Cell from, Cell to) {
    site.zones[blocks.index(to)] = static_cast<std::int8_t>(site.zone(from) + (site.taken[blocks.index(from)] ? 1 : 0));
  });
  for (const LetterMark& door : site.letters) site.zones[blocks.index(door.cell)] = kLockZone;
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
  Grid& blocks = site.blocks;
  for (int tries = count * kTriesPerRoom; tries > 0 && std::ssize(site.halls) < count; --tries) {
    const Cell first{1 + 2 * site.rng.below(blocks.columns / 2), 1 + 2 * site.rng.below(blocks.rows / 2)};
    const Hall hall{first, {first.column + 2 + 2 * site.rng.below(2), first.row + 2 + 2 * site.rng.below(2)}};
    if (!fits(site, hall)) continue;
    site.halls.push_back(hall);
    for (int row = first.row; row <= hall.last.row; ++row) {
      std::fill_n(&blocks.cells[blocks.index({first.column, row})], hall.last.column - first.column + 1, 0);
    }
  }
}

void knock_loops(Site& site, int count) {
  std::vector<Cell> walls;
  for_each_junction(site.blocks, [&](Cell junction) {
    for (const Side& side : {kEast, kSouth}) {
      const Cell wall = beside(junction, side);
      if (site.blocks.solid(wall) && site.zone(beside(wall, side)) == site.zone(junction)) walls.push_back(wall);
    }
  });
  keep_some(walls, count, site.rng);
  for (const Cell wall : walls) site.blocks.cells[site.blocks.index(wall)] = 0;
}

/// The free ways into a hall that have a wall on both hands.
std::vector<Cell> doorways_of(const Site& site, const Hall& hall) {
  std::vector<Cell> doorways;
  const auto consider = [&](Cell block, const Side& left, const Side& right) {
    const Grid& blocks = site.blocks;
    if (blocks.solid(block) || site.taken[blocks.index(block)]) return;
    if (blocks.solid(beside(block, left)) && blocks.solid(beside(block, right))) doorways.push_back(block);
  };
  for (int column = hall.first.column; column <= hall.last.column; column += 2) {
    for (const int row : {hall.first.row - 1, hall.last.row + 1}) consider({column, row}, kWest, kEast);
  }
  for (int row = hall.first.row; row <= hall.last.row; row += 2) {
    for (const int column : {hall.first.column - 1, hall.last.column + 1}) consider({column, row}, kNorth, kSouth);
  }
  return doorways;
}

void hang_doors(Site& site) {
  for (const Hall& hall : site.halls) {
    const std::vector<Cell> doorways = doorways_of(site, hall);
    if (doorways.size() > kMostHallDoors) continue;
    for (const Cell block : doorways) site.put('D', block);
  }
}

/// Takes the free junction of a zone that has the most steps.
Cell take_farthest(Site& site, int zone, const std::vector<int>& steps) {
  Cell best = kFirstJunction;
  int most = -1;
  for_each_junction(site.blocks, [&](Cell junction) {
    const std::size_t index = site.blocks.index(junction);
    if (site.zone(junction) != zone || site.taken[index] || steps[index] <= most) return;
    most = steps[index];
    best = junction;
  });
  site.taken[site.blocks.index(best)] = true;
  return best;
}

/// Each key lies as far off the way to the exit as its zone allows.
void hide_keys(Site& site, int count, Cell exit) {
  if (count == 0) return;
  const std::vector<int> detour = steps_from(site.blocks, shortest_way(site.blocks, kFirstJunction, exit));
  for (int i = 0; i < count; ++i) site.put(kKeyLetters[i], take_farthest(site, i, detour));
}

void add_monsters(Site& site, int count, const std::vector<int>& steps) {
  const int safe_steps = std::min(kSafeSteps, std::ranges::max(steps) / 2);
  std::vector<Cell> places;
  for_each_junction(site.blocks, [&](Cell junction) {
    const std::size_t index = site.blocks.index(junction);
    if (!site.taken[index] && steps[index] >= safe_steps) places.push_back(junction);
  });
  keep_some(places, count + count / 3, site.rng);
  for (int i = 0; i < std::ssize(places); ++i) {
    site.put(i < count ? (i % 3 == 2 ? 'T' : 'M') : 'H', places[i]);
  }
}

enum class Goal { farthest_room, far_corner };

Level furnished_level(const MazeRecipe& recipe, const Definitions& definitions, Goal goal) {
  const bool thin = recipe.style == WallStyle::thin;
  const auto side = [&](int cells) { return thin ? 2 * cells + 1 : cells; };
  Site site{generate_grid(side(recipe.columns), side(recipe.rows), recipe.seed, recipe.algorithm),
            core::Rng{~recipe.seed}};
  Grid& blocks = site.blocks;
  site.taken.resize(blocks.cells.size());
  const Cell end = goal == Goal::far_corner ? last_room(blocks) : farthest_from(blocks, kFirstJunction);
  const int keys = lock_the_way(site, shortest_way(blocks, kFirstJunction, end), recipe.keys);
  carve_halls(site, std::min(recipe.rooms, kMaxMazeRooms));
  knock_loops(site, recipe.loops);
  if (thin) blocks = as_blocks(as_thin_walls(blocks));  // A post with no wall left beside it goes too.
  hang_doors(site);
  site.taken[blocks.index(kFirstJunction)] = true;
  const std::vector<int> steps = steps_from(blocks, {kFirstJunction});
  const Cell exit = goal == Goal::far_corner ? end : take_farthest(site, keys, steps);
  site.taken[blocks.index(exit)] = true;
  hide_keys(site, keys, exit);
  add_monsters(site, std::min(recipe.monsters, static_cast<int>(kMaxMonsters)), steps);

  Draft draft;
  draft.level.name = fmt::format("Maze {}x{}, seed {}", recipe.columns, recipe.rows, recipe.seed);
  draft.level.format = "generated";
  draft.level.grid = thin ? as_thin_walls(blocks) : std::move(blocks);
  draft.starts = {{thin ? Cell{0, 0} : kFirstJunction}};
  draft.exits = {{thin ? Cell{exit.column / 2, exit.row / 2} : exit}};
  draft.letters = std::move(site.letters);
  // In reading order, so that the level is the same as the file that it is saved to.
  std::ranges::sort(draft.letters, {},
                    [](const LetterMark& mark) { return std::pair(mark.cell.row, mark.cell.column); });
  return *finish_level(std::move(draft), {.schema = game_schema(definitions)});
}

/// Puts a maze on top of a level, turned so that its start is over that one's exit, with a lift between the two.
void add_storey(Level& level, const Level& maze) {
  constexpr double kSlab = 0.2;  // Metres.
  const Grid& grid = *maze.grid;
  const Vec3 below = *level.exit;
  const Vec3 above = below + Vec3(0, grid.wall_height + kSlab, 0);
  const bool is_turned = nav::flat(below) != nav::flat(*maze.start);
  const auto placed = [&](const Aabb& box) {
    const Vec3 sign = is_turned ? Vec3(-1, 1, -1) : Vec3(1.0);
    const Vec3 a = above + (box.min - *maze.start) * sign;
    const Vec3 b = above + (box.max - *maze.start) * sign;
    return Aabb{glm::round(glm::min(a, b) * 1000.0) / 1000.0, glm::round(glm::max(a, b) * 1000.0) / 1000.0};
  };
  const double half = grid.cell_size * (grid.thin_walls ? 1 - kThinWall : 1) / 2;
  const Aabb hole{*maze.start - Vec3(half, kSlab, half), *maze.start + Vec3(half, 0, half)};
  const Aabb& floor = maze.boxes.front();
  level.boxes.push_back(placed({{floor.min.x, -kSlab, floor.min.z}, {floor.max.x, 0, hole.min.z}}));
  level.boxes.push_back(placed({{floor.min.x, -kSlab, hole.max.z}, floor.max}));
  level.boxes.push_back(placed({{floor.min.x, -kSlab, hole.min.z}, {hole.min.x, 0, hole.max.z}}));
  level.boxes.push_back(placed({{hole.max.x, -kSlab, hole.min.z}, {floor.max.x, 0, hole.max.z}}));
  std::transform(maze.boxes.begin() + 1, maze.boxes.end(), std::back_inserter(level.boxes), placed);
  for (const Entity& entity : maze.entities)
    level.entities.push_back({entity.kind, placed(entity.box), entity.properties});
  const Aabb lift = placed(moved(hole, below - above + Vec3(0, 0.05, 0)));  // It stands a little proud of the floor.
  level.entities.push_back({"lift", lift, {{"travel", Vec3(0, grid.wall_height + kSlab - 0.05, 0)}}});
  level.exit = placed({*maze.exit, *maze.exit}).min;
  level.bounds = merged(level.bounds, placed(maze.bounds));
}

Level stacked_level(const MazeRecipe& recipe, const Definitions& definitions) {
  Level level;
  core::Rng seeds{recipe.seed};
  for (int storey = 0; storey < recipe.storeys; ++storey) {
    MazeRecipe own = recipe;
    for (int* count : {&own.loops, &own.rooms, &own.monsters}) *count = (*count + storey) / recipe.storeys;
    if (storey > 0) own.seed = seeds.next();
    if (storey > 0) own.keys = 0;
    Level maze =
        furnished_level(own, definitions, storey + 1 < recipe.storeys ? Goal::far_corner : Goal::farthest_room);
    if (storey == 0) {
      level = std::move(maze);
    } else {
      add_storey(level, maze);
    }
  }
  return level;
}

}  // namespace

Level generate_maze(const MazeRecipe& recipe, const Definitions& definitions) {
  const bool is_plain = std::max({recipe.loops, recipe.rooms, recipe.monsters, recipe.keys}) <= 0;
  Level level = recipe.storeys > 1 ? stacked_level(recipe, definitions)
                : is_plain ? generate_level(recipe.columns, recipe.rows, recipe.seed, recipe.style, recipe.algorithm)
                           : furnished_level(recipe, definitions, Goal::farthest_room);
  level.look.theme = recipe.theme;
  return level;
}

}  // namespace wallslide::rules
