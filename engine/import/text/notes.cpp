#include "import/text/notes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/text.hpp"

namespace wallslide::importer {
namespace {

constexpr std::size_t kMaxNotes = 30;
constexpr std::u32string_view kPunctuation = U" ,;\"'[]{}()";

/// Three different letters in a row, which are not all ones that mazes are drawn with.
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

/// The numbers of a line such as "11", "5 8" or "10x20"; empty for any other line.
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

/// Whether most of a line's symbols appear in none of the lines that follow it into the text.
bool is_foreign(const Line& line, std::span<const Line> others) {
  std::set<char32_t> missing;
  std::u32string symbols = symbols_of(line.text);
  std::erase_if(symbols, [](char32_t symbol) { return among(symbol, kPunctuation); });
  missing.insert(symbols.begin(), symbols.end());
  for (const Line& other : others) {
    for (const char32_t symbol : symbols_of(other.text)) missing.erase(symbol);
  }
  const auto strange = std::ranges::count_if(symbols, [&](char32_t symbol) { return missing.contains(symbol); });
  return symbols.empty() || 2 * strange > std::ssize(symbols);
}

/// A row of a table stays a row, though one of its cells holds something like "#REF!".
bool is_table_row(const Line& line, const Line& next) {
  const auto fields = words_of(line.text, ",;\t");
  const auto short_fields = std::ranges::count_if(fields, [](std::string_view field) { return field.size() == 1; });
  return fields.size() >= 3 && fields.size() == words_of(next.text, ",;\t").size() &&
         2 * short_fields > std::ssize(fields);
}

/// Judges the first or the last line by a few of its neighbours, the nearest of which is `next`.
bool is_note(const Line& line, const Line& next, std::span<const Line> others) {
  const std::string_view text = core::trimmed(line.text);
  if (has_word(text)) return !is_table_row(line, next);
  const bool same_width = symbols_of(text).size() == symbols_of(core::trimmed(next.text)).size();
  const bool all_walls = text.size() > 2 && text.find_first_not_of('1') == std::string_view::npos;
  if (!size_numbers(text).empty() && !same_width && !all_walls) return true;
  // A border row may be all of one symbol that the rows next to it lack.
  const std::u32string symbols = symbols_of(text);
  const bool plain =
      same_width && std::set(symbols.begin(), symbols.end()).size() <= 4 && size_numbers(text).size() < 2;
  const bool like_a_row = plain || text.find_first_not_of("_. ") == std::string_view::npos;
  return !like_a_row && is_foreign(line, others);
}

/// The column numbers that a data frame or a spreadsheet puts above a table: 0,1,2,... or A,B,C,...
bool is_column_header(std::string_view text) {
  const auto words = words_of(text, " \t,;\"");
  if (words.size() < 4) return false;
  const auto first = core::parse_integer(words[0]);
  for (std::size_t i = 0; i < std::min<std::size_t>(words.size(), 26); ++i) {
    const bool letter = words[i].size() == 1 && upper_case(words[i][0]) == 'A' + i;
    if (!letter && !(first >= 0 && first <= 1 && core::parse_integer(words[i]) == *first + static_cast<int>(i)))
      return false;
  }
  return true;
}

Status check_size_line(const Line& note, const Sheet& sheet) {
  const std::vector<std::int64_t> size = size_numbers(core::trimmed(note.text));
  if (size.size() != 2 || std::ranges::count(size, sheet.width) == 0) return {};
  const std::int64_t rows = size[0] == sheet.width ? size[1] : size[0];
  if (rows <= sheet.height()) return {};
  return Error{
      fmt::format("this line promises {} rows, but there are {}; is the file truncated?", rows, sheet.height()), "",
      note.number};
}

}  // namespace

Error no_maze(std::string_view why, FilePlace place) {
  return {fmt::format("this text is no maze: {}", why), "", place.line, place.column};
}

Result<Body> find_body(std::string_view text) {
  constexpr std::size_t kNeighbours = 12;
  WS_TRY(const std::vector<Line> all, filled_lines(text));
  std::span<const Line> lines(all);
  Body body;
  while (lines.size() > 1 && body.notes.size() <= kMaxNotes) {
    const std::size_t count = std::min(kNeighbours, lines.size() - 1);
    if (is_column_header(lines[0].text) || is_note(lines[0], lines[1], lines.subspan(1, count))) {
      body.notes.push_back(lines.front());
      lines = lines.subspan(1);
    } else if (const auto above = lines.first(lines.size() - 1);
               is_note(lines.back(), above.back(), above.last(count))) {
      body.notes.push_back(lines.back());
      lines = above;
    } else {
      break;
    }
  }
  if (body.notes.size() > kMaxNotes || lines.empty()) return no_maze("it is mostly words");
  for (const Line& line : lines) {
    if (has_word(line.text)) return no_maze("this line holds words, not a row of cells", {line.number});
  }
  body.lines.assign(lines.begin(), lines.end());
  return body;
}

Status check_size_lines(const Body& body, const Sheet& sheet) {
  for (const Line& note : body.notes) {
    if (note.number < body.lines.front().number) WS_CHECK(check_size_line(note, sheet));
  }
  return {};
}

void report_notes(const Body& body, Draft& draft) {
  std::string numbers;
  for (const Line& note : body.notes) {
    numbers += fmt::format("{}{}", numbers.empty() ? "" : ", ", note.number);
  }
  if (!numbers.empty())
    draft.guess(fmt::format("line{} {} not part of the maze", body.notes.size() > 1 ? "s" : "", numbers));
  const int blanks = body.lines.back().number - body.lines.front().number + 1 - static_cast<int>(body.lines.size());
  if (blanks > 0) draft.guess(fmt::format("{} blank line{} in the maze skipped", blanks, blanks > 1 ? "s" : ""));
}

}  // namespace wallslide::importer
