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

/// Whether a rule has a gap, as a maze's walls have. Markdown only puts spaces beside its bars.
bool has_gap(std::string_view rule) {
  for (std::size_t at = rule.find(' '); at != std::string_view::npos; at = rule.find(' ', at + 1)) {
    if (rule[at - 1] != '|' && rule[at + 1] != '|') return true;
  }
  return false;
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
  int last = 0;  // The number of the line above, if that is of the table.
  for (const Line& line : lines) {
    const std::u32string symbols = symbols_of(line.text);
    std::vector<std::size_t> bars = bar_columns(symbols);
    const bool is_title = bars.empty() && has_word(line.text);
    // A blank line could not be told from a rule once those are gone.
    if (!is_title && last != 0 && line.number != last + 1) return false;
    last = is_title ? 0 : line.number;
    if (is_rule(symbols)) {
      if (has_gap(core::trimmed(line.text))) return false;
      has_rule = true;
    } else if (!is_title) {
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
