// The wrappings that stand beside a maze's rows: words and row numbers.
#include "core/text.hpp"
#include "import/roles.hpp"
#include "import/text/wrappings.hpp"

namespace wallslide::importer {
namespace {

/// If a line is a row like `row` with words to one side, as in "START --> # #", that row. Words that name a mark put it
/// in the nearest cell.
std::optional<std::string> row_beside_label(const Line& line, const Line& row) {
  constexpr std::size_t kLeastWidth = 5;
  const std::u32string other = symbols_of(row.text);
  const std::size_t first = other.find_first_not_of(' ');
  const std::size_t end = other.find_last_not_of(' ') + 1;
  if (std::abs(line.number - row.number) != 1 || end < kLeastWidth || first > end - kLeastWidth || has_word(row.text))
    return std::nullopt;
  std::u32string symbols = symbols_of(line.text);
  symbols.resize(std::max(symbols.size(), end + 1), ' ');
  const auto is_apart = [&](std::size_t at) { return at >= symbols.size() || among(symbols[at], U" <>-=/"); };
  const auto text_of = [](std::u32string_view part) {
    std::string text;
    for (const char32_t symbol : part) core::append_utf8(text, symbol);
    return text;
  };
  std::u32string cells = symbols.substr(first, end - first);
  if (!is_apart(first - 1) || !is_apart(end) || has_word(text_of(cells)) ||
      is_foreign({text_of(cells)}, std::span(&row, 1)))
    return std::nullopt;
  for (const auto& [label, cell] :
       {std::pair(symbols.substr(0, first), &cells.front()), std::pair(symbols.substr(end), &cells.back())}) {
    const Role role = role_of_label(text_of(label));
    if (role != Role::none && among(*cell, U" .")) *cell = role == Role::start ? 'S' : 'E';
  }
  return std::string(first, ' ') + text_of(cells);
}

struct RowNumber {
  std::int64_t value = 0;
  std::size_t length = 0;  // Bytes, up to the row.
  bool has_colon = false;
};

/// The "7:" or "Row 7:" that a line begins with, or a "7 " before something that is no number.
std::optional<RowNumber> row_number(std::string_view text) {
  constexpr std::size_t kLongestLabel = 12;  // Bytes.
  const std::size_t colon = text.substr(0, kLongestLabel).find(':');
  const bool has_colon = colon != std::string_view::npos;
  const std::size_t end = has_colon ? colon : text.find(' ', text.find_first_not_of(' '));
  if (end > kLongestLabel) return std::nullopt;
  const std::vector<std::int64_t> numbers = numbers_in(text.substr(0, end));
  if (numbers.size() != 1 || !is_digit(text[end - 1]) ||
      (!has_colon && !numbers_in(text.substr(end, kLongestLabel)).empty()))
    return std::nullopt;
  return RowNumber{numbers[0], end + 1, has_colon};
}

}  // namespace

Unwrapped without_row_numbers(std::string_view text, Piece lines) {
  constexpr std::size_t kLeastNumbered = 4;
  std::vector<Line> rows;
  std::vector<RowNumber> numbers;
  for (const Line& line : lines) {
    const std::optional<RowNumber> number = row_number(line.text);
    if (!number || (rows.empty() ? number->value > 1 : number->value != numbers.back().value + 1)) continue;
    rows.push_back(line);
    numbers.push_back(*number);
  }
  if (rows.size() < kLeastNumbered || 2 * rows.size() < lines.size()) return nullptr;
  const std::size_t widest = std::ranges::max(numbers, {}, &RowNumber::length).length;
  return rewritten(text, rows, [&](std::size_t i) {
    return std::string(
        rows[i].text.substr(std::min(numbers[i].has_colon ? numbers[i].length : widest, rows[i].text.size())));
  });
}

Unwrapped without_labels(std::string_view text, Piece lines) {
  Line above;  // The last row without a label, which stands in for those with one under it.
  return rewritten(text, lines, [&](std::size_t i) -> std::optional<std::string> {
    if (!has_word(lines[i].text) || !is_prose(lines, i)) {
      above = lines[i];
      return std::nullopt;
    }
    std::optional<std::string> row = row_beside_label(lines[i], above);
    if (!row && i + 1 < lines.size()) row = row_beside_label(lines[i], lines[i + 1]);
    if (row) above.number = lines[i].number;
    return row;
  });
}

}  // namespace wallslide::importer
