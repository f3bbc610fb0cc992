#pragma once

#include <span>

#include "level/draft.hpp"

// From a grid's letters to entities.
namespace wallslide::level {

inline constexpr double kDoorHeight = 3;  // Metres.

/// Metres from the grid's origin to where a column or a row of blocks begins.
[[nodiscard]] double block_edge(const Grid& blocks, bool thin, int index);

/// The box of a door that fills one block. `blocks` is the level's grid, or as_blocks() of it if its walls are thin.
[[nodiscard]] Aabb door_in_block(const Grid& blocks, bool thin, Cell block);

/// Fails if there are more of some entities than their class allows. `counts` is by kind.
Status check_counts(const std::map<std::string, std::size_t, std::less<>>& counts, const Schema& schema);
/// The same for a draft. Each letter of a wide door counts.
Status check_counts(const Draft& draft, const Schema& schema);

/// Adds the letters' entities to a level. Equal door letters in a row make one wide door, and a wall that is higher
/// than a door closes over it as a lintel. `blocks` is as for door_in_block().
void add_letters(std::span<const LetterMark> letters, const Grid& blocks, bool thin, const Schema& schema,
                 Level& level);

/// Adds the actors and the letters that an import or the generator has put in its draft.
void add_marked_entities(Draft& draft, const Schema& schema);

}  // namespace wallslide::level
