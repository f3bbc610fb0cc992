#include "level/letters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "level/grid_boxes.hpp"
#include "level/limits.hpp"

namespace wallslide::level {
namespace {

constexpr std::string_view kMonsterLetters = "MT";  // In the order of MonsterKind.
constexpr std::string_view kDoorLetters = "DRGB";   // With no key, then in the order of KeyKind.
constexpr std::string_view kPickupLetters = "Hrgb";
static_assert(kMonsterLetters.size() == kMonsterKindNames.size());

bool is_among(char letter, std::string_view letters) { return letters.find(letter) != std::string_view::npos; }

char letter_with(std::optional<KeyKind> key, std::string_view letters) {
  return letters[key ? 1 + static_cast<std::size_t>(*key) : 0];
}

std::optional<KeyKind> key_of(char letter, std::string_view letters) {
  return letter == letters[0] ? std::nullopt : std::optional(kKeyKinds[letters.find(letter) - 1]);
}

/// Metres from the grid's origin to where a column or a row of blocks begins.
double block_edge(const Grid& blocks, bool thin, int index) {
  if (!thin) return index * blocks.cell_size;
  const int line = index / 2;
  const double half = blocks.cell_size * kThinWall / 2;
  return line * blocks.cell_size + (index % 2 == 0 ? -half : half);
}

/// Blocks in a row, from `first` on toward the east or the south.
struct Doorway {
  Cell first;
  Side side;
  int length = 1;
  int jambs = 0;  // How many of its two ends meet a wall.
};

using DoorLetters = std::unordered_map<std::size_t, char>;  // By the index of the block.

Doorway doorway_along(const Grid& blocks, const DoorLetters& doors, Cell first, const Side& side) {
  const auto letter_at = [&](Cell block) {
    const auto found = blocks.holds(block) ? doors.find(blocks.index(block)) : doors.end();
    return found == doors.end() ? ' ' : found->second;
  };
  Doorway way{first, side};
  Cell after = beside(first, side);
  for (; letter_at(after) != ' ' && letter_at(after) == letter_at(first); after = beside(after, side)) ++way.length;
  for (const Cell end : {Cell{first.column - side.columns, first.row - side.rows}, after}) {
    if (!blocks.holds(end) || blocks.solid(end)) ++way.jambs;
  }
  return way;
}

Doorway doorway_at(const Grid& blocks, const DoorLetters& doors, Cell first) {
  const Doorway east = doorway_along(blocks, doors, first, kEast);
  const Doorway south = doorway_along(blocks, doors, first, kSouth);
  return std::pair(south.jambs, south.length) > std::pair(east.jambs, east.length) ? south : east;
}

/// As thick as a thin wall, across the middle of the doorway.
Aabb box_across(const Grid& blocks, bool thin, const Doorway& way) {
  const auto edge = [&](int index) { return block_edge(blocks, thin, index); };
  const bool along_x = way.side.columns != 0;
  const int along = along_x ? way.first.column : way.first.row;
  const int across = along_x ? way.first.row : way.first.column;
  const double middle = (edge(across) + edge(across + 1)) / 2;
  const double half = blocks.cell_size * kThinWall / 2;
  Aabb box{{edge(along), 0, middle - half}, {edge(along + way.length), blocks.wall_height, middle + half}};
  if (!along_x) {
    std::swap(box.min.x, box.min.z);
    std::swap(box.max.x, box.max.z);
  }
  return box;
}

std::vector<Door> doors_of(std::span<const LetterMark> letters, const Grid& grid) {
  const Grid blocks = grid.thin_walls ? as_blocks(grid) : grid;
  DoorLetters left;
  for (const LetterMark& mark : letters) {
    if (is_door_letter(mark.letter)) left[blocks.index(mark.cell)] = mark.letter;
  }
  std::vector<Door> doors;
  for (const LetterMark& mark : letters) {
    if (!left.contains(blocks.index(mark.cell))) continue;
    const Doorway way = doorway_at(blocks, left, mark.cell);
    doors.push_back({box_across(blocks, grid.thin_walls, way), key_of(mark.letter, kDoorLetters)});
    Cell block = way.first;
    for (int i = 0; i < way.length; ++i, block = beside(block, way.side)) left.erase(blocks.index(block));
  }
  return doors;
}

template <class Thing>
void put_first(const std::vector<Thing>& first, std::vector<Thing>& all) {
  all.insert(all.begin(), first.begin(), first.end());
}

}  // namespace

bool is_door_letter(char letter) { return is_among(letter, kDoorLetters); }
bool is_thing_letter(char letter) {
  return is_door_letter(letter) || is_among(letter, kMonsterLetters) || is_among(letter, kPickupLetters);
}

char letter_of(const MonsterSpawn& monster) { return kMonsterLetters[static_cast<std::size_t>(monster.kind)]; }
char letter_of(const Door& door) { return letter_with(door.key, kDoorLetters); }
char letter_of(const Pickup& pickup) { return letter_with(pickup.key, kPickupLetters); }

Aabb door_in_block(const Grid& blocks, bool thin, Cell block) {
  return box_across(blocks, thin, doorway_at(blocks, {}, block));
}

Status check_count(std::size_t count, std::size_t limit, std::string_view things) {
  if (count <= limit) return {};
  return Error{fmt::format("the level has {} {}; the limit is {}", count, things, limit)};
}

Status check_counts(const Draft& draft) {
  std::map<char, std::size_t> counts = draft.surplus;
  for (const LetterMark& mark : draft.letters) ++counts[mark.letter];
  const auto total = [&](std::string_view letters, std::size_t count) {
    for (const char letter : letters) count += counts[letter];
    return count;
  };
  const Level& level = draft.level;
  WS_CHECK(
      check_count(total(kMonsterLetters, level.monsters.size() + draft.monsters.size()), kMaxMonsters, "monsters"));
  WS_CHECK(check_count(total(kDoorLetters, level.doors.size()), kMaxDoors, "doors"));
  return check_count(total(kPickupLetters, level.pickups.size()), kMaxPickups, "pickups");
}

void add_letters(std::span<const LetterMark> letters, Level& level) {
  if (letters.empty() || !level.grid) return;
  const Grid& grid = *level.grid;
  std::vector<MonsterSpawn> monsters;
  std::vector<Pickup> pickups;
  for (const auto& [letter, block] : letters) {
    const Vec3 position = grid.centre(grid.thin_walls ? Cell{block.column / 2, block.row / 2} : block);
    if (is_among(letter, kMonsterLetters))
      monsters.push_back({position, static_cast<MonsterKind>(kMonsterLetters.find(letter))});
    if (is_among(letter, kPickupLetters)) pickups.push_back({position, key_of(letter, kPickupLetters)});
  }
  put_first(monsters, level.monsters);
  put_first(pickups, level.pickups);
  put_first(doors_of(letters, grid), level.doors);
}

}  // namespace wallslide::level
