#pragma once

#include <span>

#include "level/draft.hpp"

// From a grid's letters to entities.
namespace wallslide::level {

/// The box of a door that fills one block. `blocks` is the level's grid, or as_blocks() of it if its walls are thin.
[[nodiscard]] Aabb door_in_block(const Grid& blocks, bool thin, Cell block);

/// Fails if there are more of some entities than their class allows. `counts` is by kind.
Status check_counts(const std::map<std::string, std::size_t, std::less<>>& counts, const Schema& schema);
/// The same for a draft. Each letter of a wide door counts.
Status check_counts(const Draft& draft, const Schema& schema);

/// Puts the draft's actors and letters before the level's other entities. Equal door letters in a row make one door.
void add_letters(Draft& draft, const Schema& schema);

}  // namespace wallslide::level
