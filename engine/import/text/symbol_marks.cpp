// Puts what the symbols mean into a reading: its marks, its warnings and its parts.
#include <fmt/format.h>

#include "core/text.hpp"
#include "import/text/symbols.hpp"
#include "level/limits.hpp"

namespace wallslide::importer {
namespace {

void warn_of_strays(const Table& table, const Census& census, const Meanings& meanings, Draft& draft) {
  constexpr int kMaxWarnings = 10;
  int warnings = 0;
  for (const auto& [symbol, tally] : census) {
    const bool is_unsure = among(symbol, meanings.unsure) || among(symbol, meanings.backward);
    if (meanings.explains(symbol) && !is_unsure) continue;
    if (++warnings > kMaxWarnings) return;
    const std::string_view role = !is_unsure ? "floor" : among(symbol, meanings.starts) ? "the start" : "the exit";
    const std::string_view fault =
        is_unsure && is_usual_mark(symbol) ? "may mean the way out," : "has no known meaning";
    draft.warn("unknown-symbol",
               fmt::format("'{}' {} and is read as {}, in {} place{} (--as)", table.name_of(symbol), fault, role,
                           tally.count, tally.count > 1 ? "s" : ""),
               table.sheet.place(tally.first));
  }
}

}  // namespace

void add_marks(const Table& table, const Census& census, const Meanings& meanings, Draft& draft) {
  const Sheet& sheet = table.sheet;
  std::u32string wanted = meanings.starts + meanings.exits + meanings.actors;
  for (const auto& [symbol, letter] : meanings.letters) wanted += symbol;
  std::erase_if(wanted, [&](char32_t symbol) { return !census.contains(symbol); });
  for (int row = 0; row < sheet.height() && !wanted.empty(); ++row) {
    for (int column = 0; column < sheet.width; ++column) {
      const char32_t symbol = sheet.at({column, row});
      if (!among(symbol, wanted)) continue;
      const Mark mark{{column, row}, sheet.place({column, row})};
      std::vector<Mark>& marks = among(symbol, meanings.starts) ? draft.starts : draft.exits;
      if (among(symbol, meanings.starts) || among(symbol, meanings.exits)) {
        if (marks.size() < kMaxMarks) marks.push_back(mark);
      } else if (among(symbol, meanings.actors)) {
        draft.add_actor(mark);
      } else {
        draft.add_letter({meanings.letters.at(symbol), mark.cell});
      }
    }
  }
  if (!meanings.dialect.empty()) draft.guess(fmt::format("its symbols are those of {}", meanings.dialect));
  if (!meanings.starts.empty() && upper_case(meanings.starts[0]) != 'S')
    draft.guess(fmt::format("'{}' is the start (--start)", table.name_of(meanings.starts[0])));
  if (!meanings.exits.empty() && upper_case(meanings.exits[0]) != 'E')
    draft.guess(fmt::format("'{}' is the exit (--exit)", table.name_of(meanings.exits[0])));
  warn_of_strays(table, census, meanings, draft);
}

void show_symbols(const Table& table, const Census& census, const Meanings& meanings, Reading& reading) {
  constexpr std::size_t kMaxParts = 256;
  std::map<char32_t, std::size_t> indices;
  for (const auto& [symbol, tally] : census) {
    if (indices.size() == kMaxParts) break;
    const std::string name = table.name_of(symbol);
    const PartRole role = among(symbol, meanings.walls)    ? PartRole::wall
                          : among(symbol, meanings.starts) ? PartRole::start
                          : among(symbol, meanings.exits)  ? PartRole::exit
                                                           : PartRole::floor;
    std::string glyph;
    core::append_utf8(glyph, symbols_of(name).back());
    reading.parts.push_back({name, symbol == ' ' ? "space" : "'" + name + "'", glyph,
                             among(symbol, U" .") ? Srgb(0.9F) : distinct_colour(indices.size()), role});
    indices.emplace(symbol, indices.size());
  }
  reading.raster = sample_parts(table.sheet.width, table.sheet.height(), [&](Cell cell) {
    const auto found = indices.find(table.sheet.at(cell));
    return found == indices.end() ? 0 : found->second;
  });
}

}  // namespace wallslide::importer
