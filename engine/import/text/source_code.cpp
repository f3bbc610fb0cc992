// Mazes in source code, whose rows are strings or lists.
#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "import/text/wrappings.hpp"

namespace wallslide::importer {
namespace {

/// The part of a line of source code that may be a row.
struct Literal {
  std::string_view text;
  std::size_t cells = 0;  // 0 if the line has none.
  bool has_code = false;
  bool is_assigned = false;
};

constexpr std::size_t kLeastLiteral = 4;  // Cells, and rows.

/// A line's first string, with its quotes, if at most a comment follows it.
Literal string_in(std::string_view line) {
  const std::size_t open = line.find_first_of("\"'");
  const std::size_t close = open == std::string_view::npos ? open : line.find(line[open], open + 1);
  if (close == std::string_view::npos) return {};
  const std::size_t next = line.find_first_not_of(" \t,;.+)]}\\", close + 1);
  const bool is_last = next == std::string_view::npos || among(line[next], U"/#-%");
  const std::string_view text = line.substr(open, close - open + 1);
  const std::size_t cells = symbols_of(text).size() - 2;
  return is_last && cells >= kLeastLiteral ? Literal{text, cells} : Literal();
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

/// Whichever comes first, since the other is then in a comment.
Literal literal_in(std::string_view line) {
  const Literal string = string_in(line);
  const Literal list = list_in(line);
  const bool is_list = string.cells == 0 || (list.cells > 0 && list.text.end() <= string.text.begin());
  Literal literal = is_list ? list : string;
  if (literal.cells == 0) return literal;
  literal.has_code = has_code_beside(line, literal.text);
  literal.is_assigned = line.find('=') < static_cast<std::size_t>(literal.text.data() - line.data());
  return literal;
}

/// Of a run of lines that each have a literal, those that are rows: all but titles at its ends. None unless most are of
/// one size and have no words.
std::span<const Literal> rows_among(std::span<const Literal> run) {
  std::map<std::size_t, std::size_t> counts;
  for (const Literal& one : run) counts[one.cells] += has_word(one.text) ? 0 : 1;
  const auto [usual, rows] = *std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
  if (rows < kLeastLiteral) return {};
  const auto is_title = [size = usual](const Literal& one) { return one.cells != size && has_word(one.text); };
  while (is_title(run.front())) run = run.subspan(1);
  while (is_title(run.back())) run = run.first(run.size() - 1);
  return 2 * rows > run.size() ? run : run.first(0);
}

/// Only the code parts two arrays that have no line between them.
bool has_second_array(std::span<const Literal> rows) {
  const auto begins = [](const Literal& above, const Literal& row) { return !above.is_assigned && row.is_assigned; };
  return std::ranges::adjacent_find(rows, begins) != rows.end();
}

}  // namespace

Unwrapped without_code(std::string_view text, Piece lines) {
  std::vector<Literal> literals(lines.size());
  std::ranges::transform(lines, literals.begin(), literal_in, &Line::text);
  std::vector<std::string_view> rows(lines.size());
  for (std::size_t first = 0, end = 0; first < lines.size(); first = ++end) {
    while (end < lines.size() && literals[end].cells > 0) ++end;
    if (end == first) continue;
    const std::span<const Literal> run = rows_among(std::span(literals).subspan(first, end - first));
    if (std::ranges::none_of(run, &Literal::has_code) || has_second_array(run)) continue;
    std::ranges::transform(run, rows.begin() + (run.data() - literals.data()), &Literal::text);
  }
  return rewritten(text, lines, [&](std::size_t i) {
    return rows[i].empty() ? std::nullopt : std::optional(std::string(core::trimmed(rows[i])));
  });
}

}  // namespace wallslide::importer
