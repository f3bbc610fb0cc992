// Mazes in source code, whose rows are strings or lists.
#include <algorithm>

#include "core/text.hpp"
#include "import/text/wrappings.hpp"

namespace wallslide::importer {
namespace {

/// The part of a line of source code that may be a row.
struct Literal {
  std::string_view text;
  std::size_t cells = 0;  // 0 if the line has none.
  bool has_code = false;
};

constexpr std::size_t kLeastLiteral = 4;  // Cells, and rows.

/// A line's only string, with its quotes.
Literal string_in(std::string_view line) {
  const std::size_t open = line.find_first_of("\"'");
  if (open == std::string_view::npos || std::ranges::count(line, line[open]) != 2) return {};
  const std::string_view text = line.substr(open, line.rfind(line[open]) - open + 1);
  const std::size_t cells = symbols_of(text).size() - 2;
  return cells < kLeastLiteral ? Literal() : Literal{text, cells};
}

/// A line's longest list of cells between brackets or semicolons, unless another is as long.
Literal list_in(std::string_view line) {
  if (line.find_first_of("[]{}();") == std::string_view::npos) return {};
  Literal longest;
  bool is_tied = false;
  for (const std::string_view part : words_of(line, "[]{}();")) {
    if (part.size() <= kLeastLiteral) continue;
    const std::size_t cells =
        words_of(core::trimmed(part), part.find(',') == std::string_view::npos ? " \t" : ",").size();
    if (cells < kLeastLiteral || cells < longest.cells) continue;
    is_tied = cells == longest.cells;
    longest = {part, cells};
  }
  return is_tied ? Literal() : longest;
}

/// Whether there is more beside a literal than split_cells() passes over by itself.
bool has_code_beside(std::string_view line, std::string_view literal) {
  constexpr std::string_view kPlain = " \t,[]{}()";
  const auto first = static_cast<std::size_t>(literal.data() - line.data());
  return line.find_first_not_of(kPlain) < first ||
         line.find_first_not_of(kPlain, first + literal.size()) != std::string_view::npos;
}

/// Of a run of lines that each have a literal, those that are rows: from the first to the last of the usual size. None
/// unless most are of that size and have no words.
std::span<const Literal> rows_among(std::span<const Literal> run) {
  const std::size_t usual = run[run.size() / 2].cells;
  while (run.front().cells != usual) run = run.subspan(1);
  while (run.back().cells != usual) run = run.first(run.size() - 1);
  const auto is_row = [&](const Literal& one) { return one.cells == usual && !has_word(one.text); };
  const auto rows = static_cast<std::size_t>(std::ranges::count_if(run, is_row));
  return rows >= kLeastLiteral && 2 * rows > run.size() ? run : run.first(0);
}

}  // namespace

Unwrapped without_code(std::string_view text, Piece lines) {
  std::vector<Literal> literals(lines.size());
  std::ranges::transform(lines, literals.begin(), [](const Line& line) {
    Literal literal = string_in(line.text);
    if (literal.cells == 0) literal = list_in(line.text);
    literal.has_code = literal.cells > 0 && has_code_beside(line.text, literal.text);
    return literal;
  });
  std::vector<std::string_view> rows(lines.size());
  for (std::size_t first = 0, end = 0; first < lines.size(); first = ++end) {
    while (end < lines.size() && literals[end].cells > 0) ++end;
    if (end == first) continue;
    const std::span<const Literal> run = rows_among(std::span(literals).subspan(first, end - first));
    if (std::ranges::none_of(run, &Literal::has_code)) continue;
    std::ranges::transform(run, rows.begin() + (run.data() - literals.data()), &Literal::text);
  }
  return rewritten(text, lines, [&](std::size_t i) {
    return rows[i].empty() ? std::nullopt : std::optional(std::string(core::trimmed(rows[i])));
  });
}

}  // namespace wallslide::importer
