#pragma once

#include <span>

#include "level/draft.hpp"

// The letters that stand for monsters, doors and pickups in a grid.
namespace wallslide::level {

[[nodiscard]] bool is_thing_letter(char letter);
[[nodiscard]] bool is_door_letter(char letter);

[[nodiscard]] char letter_of(const MonsterSpawn& monster);
[[nodiscard]] char letter_of(const Door& door);
[[nodiscard]] char letter_of(const Pickup& pickup);

/// The box of a door that fills one block. `blocks` is the level's grid, or as_blocks() of it if its walls are thin.
[[nodiscard]] Aabb door_in_block(const Grid& blocks, bool thin, Cell block);

Status check_count(std::size_t count, std::size_t limit, std::string_view things);

/// Fails if the draft has more monsters, doors or pickups than the limit. Each letter of a wide door counts.
Status check_counts(const Draft& draft);

/// Puts what the letters stand for before the level's other things. Equal door letters in a row make one wide door.
void add_letters(std::span<const LetterMark> letters, Level& level);

}  // namespace wallslide::level
