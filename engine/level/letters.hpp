#pragma once

#include <span>

#include "level/draft.hpp"

// The letters that stand for monsters, doors and pickups in a grid.
namespace wallslide {

[[nodiscard]] bool is_thing_letter(char letter);
[[nodiscard]] bool is_door_letter(char letter);

[[nodiscard]] char letter_of(const MonsterSpawn& monster);
[[nodiscard]] char letter_of(const Door& door);
[[nodiscard]] char letter_of(const Pickup& pickup);

/// The box of a door that fills one block. `blocks` is the level's grid, or as_blocks() of it if its walls are thin.
[[nodiscard]] Aabb door_in_block(const Grid& blocks, bool thin, Cell block);

/// Puts what the letters stand for before the level's other things. Equal door letters in a row make one wide door.
/// It is an Error if the level then has more of anything than the limit.
Status add_letters(std::span<const LetterMark> letters, Level& level);

}  // namespace wallslide
