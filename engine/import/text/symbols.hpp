#pragma once

#include <map>

#include "level/sheet.hpp"

// What the symbols of a text maze stand for.
namespace wallslide::importer {

using namespace level;

/// Symbols that are floor wherever they are not the wall.
inline constexpr std::u32string_view kFloorSymbols = U" .0_-,·░⬜□";

struct Tally {
  std::size_t count = 0;
  std::size_t on_border = 0;
  Cell first;
};

using Census = std::map<char32_t, Tally>;

[[nodiscard]] Census take_census(const Sheet& sheet);
[[nodiscard]] std::size_t count_of(const Census& census, char32_t symbol);

/// The symbols that stand for each mark; 0 where there is none.
struct MarkSymbols {
  char32_t start = 0;
  char32_t exit = 0;
  char32_t actor = 0;

  [[nodiscard]] bool holds(char32_t symbol) const { return symbol == start || symbol == exit || symbol == actor; }
};

/// Picks them from the symbols that are not `walls`.
[[nodiscard]] MarkSymbols choose_marks(Census census, std::u32string_view walls);

/// Adds a mark to the draft for each of those symbols, at its place on the sheet.
void add_marks(const Sheet& sheet, const MarkSymbols& marks, Draft& draft);

/// Warns of each symbol that is no mark, no usual floor and not among `known`.
void warn_of_strays(const Sheet& sheet, const Census& census, const MarkSymbols& marks, std::u32string_view known,
                    Draft& draft);

}  // namespace wallslide::importer
