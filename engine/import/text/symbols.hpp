#pragma once

#include <map>

#include "import/reading.hpp"
#include "import/roles.hpp"
#include "import/text/cells.hpp"
#include "level/native.hpp"

// What the symbols of a text maze stand for, once its walls are chosen.
namespace wallslide::importer {

using namespace level;

/// Symbols that are floor wherever they are not the wall.
inline constexpr std::u32string_view kFloorSymbols = U" .0_-,·░⬜□";

struct Tally {
  std::size_t count = 0;
  std::size_t on_border = 0;
  std::size_t in_runs = 0;  // Cells with the same symbol to their left or above them.
  Cell first;
};

using Census = std::map<char32_t, Tally>;

[[nodiscard]] Census take_census(const Sheet& sheet);
[[nodiscard]] std::size_t count_of(const Census& census, char32_t symbol);

/// Whether a file is named for a maze in Spanish, Portuguese or French, and neither a legend nor --as says otherwise.
[[nodiscard]] bool is_romance(const Source& source);

/// A start, an exit or an actor by custom, or else none.
[[nodiscard]] Role role_of_symbol(char32_t symbol);
[[nodiscard]] inline bool is_usual_mark(char32_t symbol) { return role_of_symbol(symbol) != Role::none; }

/// The symbols for each thing. Any that is in none of these is floor, with a warning.
struct Meanings {
  std::u32string walls;
  std::u32string starts = {};
  std::u32string exits = {};
  std::u32string actors = {};
  std::u32string unsure = {};    // A mark that could as well be the other one.
  std::u32string backward = {};  // One of two marks that may be swapped.
  std::u32string floors{kFloorSymbols};
  std::map<char32_t, char32_t> letters = {};  // The schema's letter that each stands for.
  char32_t padding = ' ';                     // What lies past the end of a short row.
  std::string_view dialect = {};

  [[nodiscard]] bool is_mark(char32_t symbol) const {
    return among(symbol, starts) || among(symbol, exits) || among(symbol, actors);
  }
  [[nodiscard]] bool explains(char32_t symbol) const {
    return among(symbol, walls) || among(symbol, floors) || is_mark(symbol) || letters.contains(symbol);
  }
};

/// By a game's dialect if the symbols fit one, and else by custom. Then --as has the last word.
[[nodiscard]] Meanings choose_meanings(const Table& table, Census census, std::u32string walls,
                                       const LoadOptions& options);

/// Moves the symbols that --as names to their roles.
void apply_roles(const Table& table, const Census& census, const LoadOptions& options, Meanings& meanings);

/// Adds the marks and letters at their places on the sheet, and warns of each symbol that has no meaning.
void add_marks(const Table& table, const Census& census, const Meanings& meanings, Draft& draft);

/// Gives a reading its parts, which are the symbols.
void show_symbols(const Table& table, const Census& census, const Meanings& meanings, Reading& reading);

}  // namespace wallslide::importer
