#include "import/text/symbols.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace wallslide::importer {
namespace {

// In order of preference.
constexpr std::u32string_view kStarts = U"SsPp@☻☺🙂😀🚶🏃🐭🐁🟢🟩";
constexpr std::u32string_view kExits = U"EeFfGg$⚑⚐🏁🚩🧀🎯🚪🔴🟥";
constexpr std::u32string_view kActors = U"Mm👹👾👻";

char32_t first_present(const Census& census, std::u32string_view symbols) {
  const auto found = std::ranges::find_if(symbols, [&](char32_t symbol) { return census.contains(symbol); });
  return found == symbols.end() ? 0 : *found;
}

/// The pictures, such as emoji, that appear once each, in reading order.
std::u32string lone_pictures(const Census& census) {
  std::u32string pictures;
  for (const auto& [symbol, tally] : census) {
    if (symbol >= 0x2190 && symbol != 0xFFFD && tally.count == 1) pictures += symbol;
  }
  std::ranges::sort(pictures, {}, [&](char32_t symbol) {
    return std::pair(census.at(symbol).first.row, census.at(symbol).first.column);
  });
  return pictures;
}

}  // namespace

Census take_census(const Sheet& sheet) {
  Census census;
  std::array<Tally*, 128> ascii{};  // Spares most cells the look-up.
  for (int row = 0; row < sheet.height(); ++row) {
    for (int column = 0; column < sheet.width; ++column) {
      const char32_t symbol = sheet.at({column, row});
      Tally* tally = symbol < ascii.size() ? ascii[symbol] : nullptr;
      if (tally == nullptr) tally = &census.try_emplace(symbol, Tally{.first = {column, row}}).first->second;
      if (symbol < ascii.size()) ascii[symbol] = tally;
      ++tally->count;
      if (row == 0 || column == 0 || row == sheet.height() - 1 || column == sheet.width - 1) ++tally->on_border;
    }
  }
  return census;
}

std::size_t count_of(const Census& census, char32_t symbol) {
  return census.contains(symbol) ? census.at(symbol).count : 0;
}

MarkSymbols choose_marks(Census census, std::u32string_view walls) {
  for (const char32_t wall : walls) census.erase(wall);
  const auto once = [&](char32_t symbol) { return count_of(census, symbol) == 1; };
  MarkSymbols marks{first_present(census, kStarts), first_present(census, kExits), first_present(census, kActors)};
  if (upper_case(marks.start) == 'P' && walls == U"%") {  // Pac-Man: G is a ghost, and a lone dot is the goal.
    return {marks.start, once('.') ? U'.' : first_present(census, U"Ee"), first_present(census, U"GgMm")};
  }
  if (upper_case(marks.start) == 'P' && marks.exit == 0 && once('.')) marks.exit = '.';
  if (upper_case(marks.start) == 'S' && marks.exit == 0 && once('X')) marks.exit = 'X';
  if (upper_case(marks.start) == 'S') return marks;
  if (once('A') && once('B')) return {'A', 'B', marks.actor};
  if (once('a') && once('b')) return {'a', 'b', marks.actor};
  if (const std::u32string pictures = lone_pictures(census); pictures.size() == 2) {
    if (marks.start == 0) marks.start = pictures[pictures[0] == marks.exit ? 1 : 0];
    if (marks.exit == 0) marks.exit = pictures[pictures[1] == marks.start ? 0 : 1];
  }
  return marks;
}

void add_marks(const Sheet& sheet, const MarkSymbols& marks, Draft& draft) {
  for (int row = 0; row < sheet.height(); ++row) {
    for (int column = 0; column < sheet.width; ++column) {
      const char32_t symbol = sheet.at({column, row});
      if (symbol == 0 || !marks.holds(symbol)) continue;
      const Mark mark{{column, row}, sheet.place({column, row})};
      if (symbol == marks.start || symbol == marks.exit) {
        (symbol == marks.start ? draft.starts : draft.exits).push_back(mark);
      } else {
        draft.add_actor(mark);
      }
    }
  }
  if (marks.start != 0 && upper_case(marks.start) != 'S')
    draft.guess(fmt::format("{} is the start (--start)", in_quotes(marks.start)));
  if (marks.exit != 0 && upper_case(marks.exit) != 'E')
    draft.guess(fmt::format("{} is the exit (--exit)", in_quotes(marks.exit)));
}

void warn_of_strays(const Sheet& sheet, const Census& census, const MarkSymbols& marks, std::u32string_view known,
                    Draft& draft) {
  constexpr int kMaxWarnings = 10;
  int warnings = 0;
  for (const auto& [symbol, tally] : census) {
    if (marks.holds(symbol) || among(symbol, kFloorSymbols) || among(symbol, known)) continue;
    if (++warnings > kMaxWarnings) return;
    draft.warn("unknown-symbol",
               fmt::format("{} has no known meaning and is read as floor, in {} place{} (--walls)", in_quotes(symbol),
                           tally.count, tally.count > 1 ? "s" : ""),
               sheet.place(tally.first));
  }
}

}  // namespace wallslide::importer
