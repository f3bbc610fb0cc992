// Block grids that are printed as a table, with a rule or a bar between their cells.
#include <algorithm>

#include "core/text.hpp"
#include "import/text/wrappings.hpp"

namespace wallslide::importer {
namespace {

constexpr std::u32string_view kBars = U"|│║";

bool is_rule(std::u32string_view symbols) {
  const auto is_stroke = [](char32_t one) { return among(one, U" -=+:|") || (one >= U'─' && one <= U'╿'); };
  return std::ranges::all_of(symbols, is_stroke) && symbols.find_first_of(U"-=─═") != std::u32string_view::npos;
}

/// Whether a rule is unbroken, where a maze's walls would have gaps. Markdown pads its rule with single spaces.
bool is_whole_rule(std::string_view line) {
  const std::u32string symbols = symbols_of(core::trimmed(line));
  return is_rule(symbols) && symbols.find(U"  ") == std::u32string::npos &&
         symbols.find(U"+ +") == std::u32string::npos;
}

std::vector<std::size_t> bar_columns(std::u32string_view symbols) {
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    if (among(symbols[i], kBars)) columns.push_back(i);
  }
  return columns;
}

}  // namespace

bool is_ruled_table(Piece lines) {
  constexpr std::size_t kLeastBars = 4;
  constexpr std::size_t kLeastRuledRows = 3;
  std::vector<std::size_t> columns;
  std::size_t rows = 0;
  bool has_cells = false;
  bool has_rule = false;
  for (const Line& line : lines) {
    const std::u32string symbols = symbols_of(line.text);
    std::vector<std::size_t> bars = bar_columns(symbols);
    if (is_rule(symbols)) {
      if (!is_whole_rule(line.text)) return false;
      has_rule = true;
    } else if (!bars.empty() || !has_word(line.text)) {  // A title may stand beside it.
      if (bars.size() < kLeastBars || (rows++ > 0 && bars != columns)) return false;
      has_cells = has_cells || symbols.find_first_not_of(U" |│║") != std::u32string::npos;
      columns = std::move(bars);
    }
  }
  return has_rule && has_cells && rows >= kLeastRuledRows;
}

Unwrapped without_rules(std::string_view text, Piece lines) {
  if (!is_ruled_table(lines)) return nullptr;
  return rewritten(text, lines, [&](std::size_t i) {
    std::u32string symbols = symbols_of(core::trimmed(lines[i].text));
    std::string row;
    if (symbols.size() < 2 || is_rule(symbols)) return row;
    if (among(symbols.back(), kBars)) symbols.pop_back();
    for (const char32_t symbol : std::u32string_view(symbols).substr(among(symbols.front(), kBars) ? 1 : 0))
      core::append_utf8(row, among(symbol, kBars) ? U';' : symbol);
    return row;
  });
}

}  // namespace wallslide::importer
