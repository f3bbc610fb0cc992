#pragma once

#include <algorithm>

#include "import/reading.hpp"
#include "import/text/bodies.hpp"

// Texts whose lines are not the rows of the maze: they list its cells or its walls one by one.
namespace wallslide::importer {

inline constexpr std::size_t kMostListNotes = 12;  // Other lines, in a text that lists a cell or a wall on each.
inline constexpr std::size_t kLeastRecords = 12;
inline constexpr std::size_t kMostRecords = 1'000'000;

/// The lines of a list that are not its entries.
struct ListNotes {
  std::vector<Line> lines;              // Above it and below it.
  std::optional<FilePlace> stray = {};  // The first that has a number, and entries on both sides.

  void warn(Draft& draft) const {
    if (stray) draft.warn("left-out", "this line is not like the others of the list", *stray);
  }
};

/// Offers each line to `take`, which says whether it is an entry. None if there are too many of either kind.
template <class Take>
[[nodiscard]] std::optional<ListNotes> take_entries(std::string_view text, Take take) {
  ListNotes notes;
  std::optional<FilePlace> suspect;
  std::size_t entries = 0;
  std::size_t others = 0;
  std::size_t above = 0;
  LineReader reader(text);
  for (Line line; reader.next(line);) {
    if (take(line)) {
      if (entries++ == 0) above = others;
      notes.lines.resize(above);
      notes.stray = suspect;
    } else {
      ++others;
      notes.lines.push_back(line);
      if (entries > 0 && !suspect && std::ranges::any_of(line.text, is_digit)) suspect = FilePlace{line.number};
    }
    if (others > kMostListNotes || entries > kMostRecords) return std::nullopt;
  }
  return notes;
}

/// Gives no admitted reading for any other text.
Result<Readings> read_lists(std::string_view text, const LoadOptions& options);

/// All the cells on one line, or each on its own, are folded into a square or to a width that the notes give.
void offer_folded(const Body& body, const LoadOptions& options, Readings& readings);

}  // namespace wallslide::importer
