#include "import/text/wrappings.hpp"

#include <algorithm>

#include "core/text.hpp"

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
  return is_rule(symbols) && symbols.find(U"  ") == std::u32string::npos && symbols.find(U"+ +") == std::u32string::npos;
}

std::vector<std::size_t> bar_columns(std::u32string_view symbols) {
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    if (among(symbols[i], kBars)) columns.push_back(i);
  }
  return columns;
}

/// Where the bracket is that opens an array, in a line such as "int maze[3][3] = {{1," or "array([[1,".
std::optional<std::size_t> array_opening(std::string_view line) {
  constexpr std::size_t kLongestDeclaration = 80;  // Bytes.
  line = line.substr(0, kLongestDeclaration);
  const std::size_t sign = line.find_first_of("=(");
  if (sign == std::string_view::npos) return std::nullopt;
  for (std::size_t at = line.find_first_of("[{", sign); at < line.size(); at = line.find_first_of("[{", at + 1)) {
    if (!line.substr(at).starts_with("[]")) return at;  // As in "new int[][]".
  }
  return std::nullopt;
}

/// A line of an array without a comment or a semicolon at its end.
std::string_view without_tail(std::string_view line) {
  const std::size_t comment = line.find("//");
  const std::string_view row = line.substr(0, comment);
  const std::size_t last = row.find_last_not_of(" \t");
  if (last == std::string_view::npos || !among(row[last], U",;}]") || std::ranges::count(row, '"') % 2 != 0) return line;
  if (row[last] == ';') return row.substr(0, row.find(';', row.find_last_not_of(";]}) \t") + 1));
  return row;
}

}  // namespace

Unwrapped rewritten(std::string_view text, Piece lines,
                    const std::function<std::optional<std::string>(std::size_t)>& rewrite) {
  std::string plain;
  const char* copied = text.data();
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::optional<std::string> line = rewrite(i);
    if (!line) continue;
    plain.append(copied, lines[i].text.data()).append(*line);
    copied = lines[i].text.data() + lines[i].text.size();
  }
  if (copied == text.data()) return nullptr;
  return std::make_shared<const std::string>(plain.append(copied, text.data() + text.size()));
}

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
    const std::u32string symbols = symbols_of(lines[i].text);
    std::string row;
    for (const char32_t symbol : symbols) core::append_utf8(row, among(symbol, kBars) ? U'|' : symbol);
    return is_rule(symbols) ? "" : row;
  });
}

Unwrapped without_code(std::string_view text, Piece lines) {
  constexpr std::size_t kLeastFirstRow = 5;  // Bytes.
  bool is_in_array = false;
  return rewritten(text, lines, [&](std::size_t i) -> std::optional<std::string> {
    const std::string_view line = lines[i].text;
    const std::optional<std::size_t> opening = array_opening(line);
    is_in_array = is_in_array || opening;
    if (!is_in_array) return std::nullopt;
    std::string row(without_tail(line));
    if (opening && row.size() > *opening + kLeastFirstRow) std::fill_n(row.begin(), *opening + 1, ' ');
    return row == line ? std::nullopt : std::optional(std::move(row));
  });
}

}  // namespace wallslide::importer
