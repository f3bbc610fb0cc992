#include "level/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/text.hpp"
#include "level/limits.hpp"

namespace wallslide::level {
namespace {

// Line art takes a few lines and characters for each cell, and a number in a table may take a few dozen bytes.
constexpr std::size_t kMaxLines = std::size_t{4} * kMaxGridSide;
constexpr std::size_t kMaxLineBytes = std::size_t{32} * kMaxGridSide;

}  // namespace

bool LineReader::next(Line& line) {
  while (!rest_.empty()) {
    line = {rest_.substr(0, rest_.find('\n')), number_++};
    rest_.remove_prefix(std::min(rest_.size(), line.text.size() + 1));
    if (!core::trimmed(line.text).empty()) return true;
  }
  return false;
}

Result<std::vector<Line>> filled_lines(std::string_view text, int first_number) {
  std::vector<Line> lines;
  std::size_t count = 0;
  std::size_t longest = 0;
  Line line;
  for (LineReader reader(text, first_number); reader.next(line);) {
    longest = std::max(longest, line.text.size());
    if (++count <= kMaxLines) lines.push_back(line);
  }
  if (count <= kMaxLines && longest <= kMaxLineBytes) return lines;
  return Error{fmt::format("the text has {0} lines of up to {1} bytes; the limit is {2} x {2} cells", count, longest,
                           kMaxGridSide)};
}

std::vector<std::string_view> words_of(std::string_view line, std::string_view separators) {
  std::vector<std::string_view> words;
  for (std::size_t at = line.find_first_not_of(separators); at < line.size();) {
    const std::size_t end = line.find_first_of(separators, at);
    words.push_back(line.substr(at, end - at));
    at = line.find_first_not_of(separators, end);
  }
  return words;
}

std::u32string symbols_of(std::string_view text) {
  std::u32string symbols;
  symbols.reserve(text.size());
  while (!text.empty()) {
    char32_t symbol = core::take_code_point(text);
    if (symbol >= U'！' && symbol <= U'～') symbol -= U'！' - U'!';
    if (symbol == 0xFE0E || symbol == 0xFE0F || symbol == 0x200B || symbol == 0xFEFF) continue;
    symbols += symbol == '\t' || symbol == 0xA0 || symbol == 0x3000 ? U' ' : symbol;
  }
  return symbols;
}

Result<Sheet> make_sheet(std::span<const Line> lines) {
  // No dialect reads a sheet whose area is past this, so it is refused before the memory is taken.
  constexpr std::size_t kMaxArea = std::size_t{9} * kMaxGridSide * kMaxGridSide;
  std::size_t longest = 0;
  for (const Line& line : lines) {
    const auto count = std::ranges::count_if(line.text, [](char byte) { return (byte & 0xC0) != 0x80; });
    longest = std::max(longest, static_cast<std::size_t>(count));
  }
  if (longest * lines.size() > kMaxArea) {
    return make_grid(static_cast<std::int64_t>(longest), std::ssize(lines)).error();
  }
  Sheet sheet;
  for (const Line& line : lines) sheet.rows.push_back({symbols_of(line.text), line.number});
  trim_sheet(sheet);
  return sheet;
}

void trim_sheet(Sheet& sheet) {
  std::size_t indent = std::u32string::npos;
  for (SheetRow& row : sheet.rows) {
    row.symbols.resize(row.symbols.find_last_not_of(U' ') + 1);
    indent = std::min(indent, row.symbols.find_first_not_of(U' '));
  }
  sheet.width = 0;
  if (indent == std::u32string::npos) return;
  sheet.indent += static_cast<int>(indent) * sheet.stride;
  for (SheetRow& row : sheet.rows) {
    row.symbols.erase(0, indent);
    sheet.width = std::max(sheet.width, static_cast<int>(row.symbols.size()));
  }
}

std::string in_quotes(std::u32string_view symbols) {
  std::string text = "'";
  for (const char32_t symbol : symbols) core::append_utf8(text, symbol);
  return text + "'";
}

}  // namespace wallslide::level
