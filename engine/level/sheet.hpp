#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "level/draft.hpp"

// Text as a table of symbols, which is where every text format begins.
namespace wallslide::level {

struct Line {
  std::string_view text;
  int number = 0;  // From 1.
};

/// Goes through a text's lines, and takes no memory for them.
class LineReader {
 public:
  explicit LineReader(std::string_view text, int first_number = 1) : rest_(text), number_(first_number) {}
  /// Gives the next line that is not blank; false at the end.
  bool next(Line& line);

 private:
  std::string_view rest_;
  int number_;
};

/// All the lines that are not blank, or an Error if no grid within the limit needs so many.
Result<std::vector<Line>> filled_lines(std::string_view text, int first_number = 1);

/// The pieces of a line between any of the separators; never an empty one.
[[nodiscard]] std::vector<std::string_view> words_of(std::string_view line, std::string_view separators = " \t");

struct SheetRow {
  std::u32string symbols;
  int line = 0;
};

struct Sheet {
  std::vector<SheetRow> rows;
  int width = 0;           // Up to the last symbol that is not a space, in any row.
  int indent = 0;          // Symbols that were cut from the front of every row.
  int stride = 1;          // Characters in the file for each symbol; 0 if that varies.
  char32_t padding = ' ';  // What lies past the end of a short row.

  [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
  [[nodiscard]] char32_t at(Cell cell) const {
    const std::u32string& symbols = rows[cell.row].symbols;
    return static_cast<std::size_t>(cell.column) < symbols.size() ? symbols[cell.column] : padding;
  }
  [[nodiscard]] FilePlace place(Cell cell) const {
    return {rows[cell.row].line, stride == 0 ? 0 : indent + cell.column * stride + 1};
  }
};

/// A symbol for each code point. Every kind of space is ' ', a full-width character is its ASCII twin, and what only
/// styles an emoji is dropped.
[[nodiscard]] std::u32string symbols_of(std::string_view text);

/// One symbol a character, without the indent that all lines share.
Result<Sheet> make_sheet(std::span<const Line> lines);

/// Cuts the spaces from the end of each row and those that all rows begin with, and sets the width.
void trim_sheet(Sheet& sheet);

[[nodiscard]] inline char32_t upper_case(char32_t symbol) {
  return symbol >= 'a' && symbol <= 'z' ? symbol - 'a' + 'A' : symbol;
}
[[nodiscard]] inline bool is_digit(char32_t symbol) { return symbol >= '0' && symbol <= '9'; }
[[nodiscard]] inline bool among(char32_t symbol, std::u32string_view set) {
  return set.find(symbol) != std::u32string_view::npos;
}

/// Symbols in quotes, for a message.
[[nodiscard]] std::string in_quotes(std::u32string_view symbols);
[[nodiscard]] inline std::string in_quotes(char32_t symbol) { return in_quotes(std::u32string_view(&symbol, 1)); }

}  // namespace wallslide::level
