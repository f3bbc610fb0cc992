#include "level/letters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "level/grid_boxes.hpp"
#include "level/limits.hpp"

namespace wallslide::level {
namespace {

/// Blocks in a row, from `first` on toward the east or the south.
struct Doorway {
  Cell first;
  Side side;
  int length = 1;
  int jambs = 0;  // How many of its two ends meet a wall.
};

using DoorLetters = std::unordered_map<std::size_t, char32_t>;  // By the index of the block.

Doorway doorway_along(const Grid& blocks, const DoorLetters& doors, Cell first, const Side& side) {
  const auto letter_at = [&](Cell block) {
    const auto found = blocks.holds(block) ? doors.find(blocks.index(block)) : doors.end();
    return found == doors.end() ? U' ' : found->second;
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

void add_doors(std::span<const LetterMark> letters, const Grid& blocks, bool thin, const Schema& schema, Level& level) {
  DoorLetters left;
  for (const LetterMark& mark : letters) left[blocks.index(mark.cell)] = mark.letter;
  for (const LetterMark& mark : letters) {
    if (!left.contains(blocks.index(mark.cell))) continue;
    const Doorway way = doorway_at(blocks, left, mark.cell);
    Aabb door = moved(box_across(blocks, thin, way), {0, mark.y, 0});
    if (blocks.wall_height > kDoorHeight) {
      Aabb lintel = door;
      lintel.min.y = door.max.y = mark.y + kDoorHeight;
      level.boxes.push_back(lintel);
    }
    level.entities.emplace_back(schema.letters.at(mark.letter)).box = door;
    Cell block = way.first;
    for (int i = 0; i < way.length; ++i, block = beside(block, way.side)) left.erase(blocks.index(block));
  }
}

}  // namespace

double block_edge(const Grid& blocks, bool thin, int index) {
  if (!thin) return index * blocks.cell_size;
  const int line = index / 2;
  const double half = blocks.cell_size * kThinWall / 2;
  return line * blocks.cell_size + (index % 2 == 0 ? -half : half);
}

Aabb door_in_block(const Grid& blocks, bool thin, Cell block) {
  return box_across(blocks, thin, doorway_at(blocks, {}, block));
}

Status check_counts(const std::map<std::string, std::size_t, std::less<>>& counts, const Schema& schema) {
  std::map<std::string, std::size_t> by_plural;
  for (const auto& [kind, count] : counts) {
    if (const EntityClass* known = schema.find(kind)) by_plural[known->plural] += count;
  }
  for (const EntityClass& known : schema.classes) {
    if (const std::size_t count = by_plural[known.plural]; count > known.limit)
      return Error{fmt::format("the level has {} {}; the limit is {}", count, known.plural, known.limit)};
  }
  return {};
}

Status check_counts(const Draft& draft, const Schema& schema) {
  std::map<char32_t, std::size_t> by_letter = draft.surplus;
  by_letter['M'] += draft.actors.size() + draft.loose_actors.size();
  for (const LetterMark& mark : draft.letters) ++by_letter[mark.letter];
  std::map<std::string, std::size_t, std::less<>> counts;
  for (const auto& [letter, entity] : schema.letters) counts[entity.kind] += by_letter[letter];
  for (const Entity& entity : draft.level.entities) ++counts[entity.kind];
  return check_counts(counts, schema);
}

void add_letters(std::span<const LetterMark> letters, const Grid& blocks, bool thin, const Schema& schema,
                 Level& level) {
  std::vector<LetterMark> doors;
  for (const LetterMark& mark : letters) {
    const auto found = schema.letters.find(mark.letter);
    if (found == schema.letters.end()) continue;
    const Vec3 place =
        blocks.centre(thin ? Cell{mark.cell.column / 2, mark.cell.row / 2} : mark.cell) + Vec3(0, mark.y, 0);
    if (shape_of(found->second, schema) == Shape::doorway) {
      doors.push_back(mark);
    } else {
      level.entities.emplace_back(found->second).box = {place, place};
    }
  }
  add_doors(doors, blocks, thin, schema, level);
}

void add_marked_entities(Draft& draft, const Schema& schema) {
  Level& level = draft.level;
  const auto add_actor = [&](const Vec3& at) {
    if (schema.letters.contains('M')) level.entities.emplace_back(schema.letters.at('M')).box = {at, at};
  };
  for (const Mark& mark : draft.actors) add_actor(level.grid->centre(mark.cell));
  for (const Vec3& at : draft.loose_actors) add_actor(at);
  if (draft.letters.empty()) return;
  const bool thin = level.grid->thin_walls;
  add_letters(draft.letters, thin ? as_blocks(*level.grid) : *level.grid, thin, schema, level);
}

}  // namespace wallslide::level
