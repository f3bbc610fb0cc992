#include "import/text/notes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/text.hpp"
#include "import/roles.hpp"

namespace wallslide::importer {
namespace {

constexpr std::size_t kMaxNotes = 30;       // At the ends of one piece.
constexpr std::size_t kMostRowSymbols = 6;  // Prose of the same length has more.

/// A row of a table stays a row, though one of its cells holds something like "#REF!", or all are words like "wall".
bool is_table_row(const Line& line, const Line& next) {
  auto fields = words_of(line.text, ",;\t");
  const std::ptrdiff_t count = std::ssize(fields);
  if (count < 3 || count != std::ssize(words_of(next.text, ",;\t"))) return false;
  const auto short_fields = std::ranges::count_if(fields, [](std::string_view field) { return field.size() == 1; });
  std::ranges::transform(fields, fields.begin(), [](std::string_view field) { return core::trimmed(field); });
  return 2 * short_fields > count || 2 * std::ssize(std::set(fields.begin(), fields.end())) <= count;
}

bool is_row_of_cell_words(std::string_view text) {
  const auto words = words_of(text.substr(0, 200), " \t,[]");
  return words.size() > 3 && std::all_of(words.begin(), words.end() - 1, is_cell_word);  // The last may be cut short.
}

/// Letters that stand for things may happen to lie side by side. Then the line is as wide as the row beside it, and
/// mostly of its symbols.
bool is_row_with_letters(const Line& line, const Line& next) {
  const std::u32string symbols = symbols_of(core::trimmed(line.text));
  const std::u32string row = symbols_of(core::trimmed(next.text));
  if (symbols.size() != row.size()) return false;
  const std::set<char32_t> known(row.begin(), row.end());
  const auto familiar =
      std::ranges::count_if(symbols, [&](char32_t one) { return known.contains(one) || among(one, U" ."); });
  const std::size_t kinds = std::set(symbols.begin(), symbols.end()).size();
  if (kinds <= kMostRowSymbols && 2 * kinds <= symbols.size() && 4 * familiar >= 3 * std::ssize(symbols) &&
      !among(' ', symbols))
    return true;
  if (has_word(next.text) || symbols.front() != row.front() || symbols.back() != row.back()) return false;
  const bool is_walled = std::ranges::count(row, row.front()) == std::ssize(row);
  if (is_walled && !among(' ', symbols)) return true;  // A title in a box has spaces round it.
  return 2 * familiar >= std::ssize(symbols);
}

/// The symbols of a line, with all that draw boxes as one. A border has corners and tees that no other row has.
std::u32string kinds_of(std::string_view text) {
  std::u32string symbols = symbols_of(text);
  std::ranges::replace_if(symbols, [](char32_t symbol) { return symbol >= U'─' && symbol <= U'╿'; }, U'─');
  return symbols;
}

/// A few numbers, such as a size or a start, in a shape that the rows of the maze do not have.
bool is_number_line(std::string_view text, std::string_view row) {
  if (text.size() > 40 || text.find_first_not_of("0123456789 \t,;()-") != std::string_view::npos) return false;
  const auto fields = words_of(text, " \t,;()");
  const auto is_long = [](std::string_view field) {
    return field.size() > 3 || field == "111" || field.starts_with("00");
  };
  if (fields.empty() || fields.size() > kMostNumbers || std::ranges::any_of(fields, is_long)) return false;
  const bool is_row_a_table = row.find_first_of(",;\t") != std::string_view::npos;
  const std::size_t row_fields =
      is_row_a_table ? core::split(row, row[row.find_first_of(",;\t")]).size() : words_of(row).size();
  if (is_row_a_table && std::cmp_equal(std::ranges::count(text, row[row.find_first_of(",;\t")]) + 1, row_fields))
    return false;
  const bool has_more_fields = row_fields > 2 && fields.size() > row_fields && text.find('-') == std::string_view::npos;
  return has_more_fields || (fields.size() != row_fields && 4 * text.size() <= 3 * row.size());
}

/// Judges the first or the last line by a few of its neighbours, the nearest of which is `next`.
bool is_note(const Line& line, const Line& next, std::span<const Line> others) {
  const std::string_view text = core::trimmed(line.text);
  if (has_word(text)) return false;  // is_prose() has let it stand.
  if (is_number_line(text, core::trimmed(others[others.size() / 2].text))) return true;
  const std::string_view widest =
      std::ranges::max(others, {}, [](const Line& other) { return other.text.size(); }).text;
  if (text.find_first_not_of("0123456789 ") == std::string_view::npos && 2 * text.size() < widest.size() &&
      numbers_in(widest).empty())
    return true;  // Numbers beside a maze that is drawn without any.
  if (const auto size = words_of(text.substr(0, text.find_first_not_of("0123456789x")), "x");
      size.size() == 2 && size[0].size() > 1 && next.text.find('x') == std::string_view::npos)
    return true;  // Such as "10x12", and then a legend.
  const bool same_width = symbols_of(text).size() == symbols_of(core::trimmed(next.text)).size();
  const bool all_walls = text.size() > 2 && text.find_first_not_of('1') == std::string_view::npos;
  const bool same_fields = words_of(text, " \t,;").size() == words_of(next.text, " \t,;").size();
  if (!size_numbers(text).empty() && !same_width && !all_walls) return true;
  // A border row may be all of one symbol that the rows next to it lack.
  const std::u32string symbols = symbols_of(text);
  const bool plain =
      same_width && std::set(symbols.begin(), symbols.end()).size() <= 4 && size_numbers(text).size() < 2;
  const bool is_frame = text.find_first_not_of('#') == std::string_view::npos && next.text.starts_with('|') &&
                        std::abs(std::ssize(text) - std::ssize(core::trimmed(next.text))) <= 2;
  const bool like_a_row = plain || is_frame || text.find_first_not_of("_. ") == std::string_view::npos ||
                          (same_fields && words_of(text, " \t,;").size() > 3);
  return !like_a_row && is_foreign(line, others);
}

/// The column numbers that a data frame or a spreadsheet puts above a table: 0,1,2,... or V1,V2,... or A,B,C,...
/// Above a grid of characters they are side by side.
bool is_column_header(std::string_view text) {
  auto words = words_of(text, " \t,;\"");
  if (words.size() == 1) return words[0].starts_with("0123456789") || words[0].starts_with("1234567890");
  if (words.size() < 4) return false;
  for (std::string_view& word : words) {
    if (word.size() > 1 && !is_digit(word[0]) && word[0] != '-') word.remove_prefix(1);
  }
  const auto first = core::parse_number(words[0]);
  for (std::size_t i = 0; i < std::min<std::size_t>(words.size(), 26); ++i) {
    const bool letter = words[i].size() == 1 && upper_case(words[i][0]) == 'A' + i;
    const std::optional<double> number = core::parse_number(words[i]);
    const double count = first.value_or(0) + static_cast<double>(i);
    if (!letter && !(first >= 0 && first <= 1 && (number == count || number == std::fmod(count, 10)))) return false;
  }
  return true;
}

/// The tens of the column numbers, on a line above their units.
bool is_tens_line(std::string_view text) {
  std::string digits(text);
  std::erase(digits, ' ');
  return std::ranges::all_of(digits, is_digit) && std::ranges::is_sorted(digits);
}

}  // namespace

bool has_word(std::string_view text) {
  constexpr std::u32string_view kMazeLetters = U"SEMGFPXWO";
  std::u32string letters;
  for (const char byte : text) {
    const char32_t symbol = upper_case(static_cast<unsigned char>(byte));
    if (symbol < 'A' || symbol > 'Z') {
      letters.clear();
    } else if (!among(symbol, letters)) {
      letters += symbol;
      if (letters.size() >= 3 && letters.find_first_not_of(kMazeLetters) != std::u32string::npos) return true;
    }
  }
  return false;
}

std::vector<std::int64_t> numbers_in(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789";
  std::vector<std::int64_t> numbers;
  for (std::size_t at = text.find_first_of(kDigits); at < text.size();) {
    const std::size_t end = text.find_first_not_of(kDigits, at);
    numbers.push_back(*core::parse_integer(text.substr(at, std::min<std::size_t>(end - at, 9))));
    at = text.find_first_of(kDigits, end);
  }
  return numbers;
}

Error no_maze(std::string_view why, FilePlace place) {
  return {fmt::format("this text is no maze: {}", why), "", place.line, place.column};
}

std::vector<std::int64_t> size_numbers(std::string_view text) {
  std::vector<std::int64_t> numbers;
  if (text.find_first_not_of("0123456789 \t,;xX*") != std::string_view::npos) return {};
  for (const std::string_view word : words_of(text, " \t,;xX*")) {
    if (word.size() > 4 || numbers.size() == 2) return {};
    numbers.push_back(*core::parse_integer(word));
  }
  const bool could_be_cells = std::ranges::any_of(numbers, [](std::int64_t number) { return number < 2; });
  return could_be_cells ? std::vector<std::int64_t>{} : numbers;
}

bool is_foreign(const Line& line, std::span<const Line> others) {
  std::set<char32_t> missing;
  std::u32string symbols = kinds_of(line.text);
  std::erase_if(symbols, [](char32_t symbol) { return among(symbol, kPunctuation); });
  missing.insert(symbols.begin(), symbols.end());
  for (const Line& other : others) {
    for (const char32_t symbol : kinds_of(other.text)) missing.erase(symbol);
  }
  const auto strange = std::ranges::count_if(symbols, [&](char32_t symbol) { return missing.contains(symbol); });
  return symbols.empty() || 2 * strange > std::ssize(symbols);
}

bool is_prose(std::span<const Line> lines, std::size_t at) {
  const std::string_view text = core::trimmed(lines[at].text);
  if (text.starts_with(';') && std::ranges::count(text, ';') == 1) return true;  // A comment, as in Sokoban.
  if (text.size() <= 3 && text.find_first_not_of("[]{},;") == std::string_view::npos && text.find_first_of(",;") != 0)
    return true;  // The brackets round an array in source code.
  const auto is_row_beside = [&](std::size_t other) {
    return other < lines.size() &&
           (is_table_row(lines[at], lines[other]) || is_row_with_letters(lines[at], lines[other]));
  };
  return has_word(text) && !is_row_of_cell_words(text) && !is_row_beside(at - 1) && !is_row_beside(at + 1);
}

bool is_size_of_next(Piece lines, std::size_t at) {
  const std::string_view text = core::trimmed(lines[at].text);
  const std::vector<std::int64_t> size = size_numbers(text);
  if (size.empty() || at + 1 == lines.size()) return false;
  const std::string_view row = core::trimmed(lines[at + 1].text);
  const bool is_no_row = is_number_line(text, row) || (size.size() == 1 && 2 * text.size() < row.size());
  return is_no_row && std::ranges::count(size, std::ssize(symbols_of(row))) +
                              std::ranges::count(size, std::ssize(words_of(row, " \t,;"))) >
                          0;
}

Piece trimmed_piece(Piece lines) {
  constexpr std::size_t kNeighbours = 12;
  for (std::size_t notes = 0; lines.size() > 1 && notes < kMaxNotes; ++notes) {
    const std::size_t count = std::min(kNeighbours, lines.size() - 1);
    const Piece above = lines.first(lines.size() - 1);
    const bool is_ruler =
        is_column_header(lines[0].text) || (is_tens_line(lines[0].text) && is_column_header(lines[1].text));
    if (is_ruler || is_note(lines[0], lines[1], lines.subspan(1, count))) {
      lines = lines.subspan(1);
    } else if (is_note(lines.back(), above.back(), above.last(count))) {
      lines = above;
    } else {
      break;
    }
  }
  return lines;
}

}  // namespace wallslide::importer
