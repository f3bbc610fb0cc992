#pragma once

#include "import/reading.hpp"
#include "import/text/bodies.hpp"

// Texts whose lines are not the rows of the maze: they list its cells or its walls one by one.
namespace wallslide::importer {

inline constexpr std::size_t kMostListNotes = 12;  // Other lines, in a text that lists a cell or a wall on each.
inline constexpr std::size_t kLeastRecords = 12;
inline constexpr std::size_t kMostRecords = 1'000'000;

/// Gives no admitted reading for any other text.
Result<Readings> read_lists(std::string_view text, const LoadOptions& options);

/// All the cells on one line, or each on its own, are folded into a square or to a width that the notes give.
void offer_folded(const Body& body, const LoadOptions& options, Readings& readings);

}  // namespace wallslide::importer
