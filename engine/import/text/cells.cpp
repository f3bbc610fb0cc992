#include "import/text/cells.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "import/text/notes.hpp"

namespace wallslide::importer {
namespace {

/// A field without its spaces and quotes, and without the brackets of an array in source code.
std::string_view bare(std::string_view field) {
  constexpr std::string_view kWrapping = " \t\"'[]{}()";
  const std::size_t first = field.find_first_not_of(kWrapping);
  if (first == std::string_view::npos) return {};
  return field.substr(first, field.find_last_not_of(kWrapping) - first + 1);
}

/// An empty field is floor, and 1.0 is 1.
std::optional<char32_t> field_symbol(std::string_view field) {
  field = bare(field);
  if (field.size() <= 1) return field.empty() ? U' ' : static_cast<unsigned char>(field[0]);
  if (const std::u32string symbols = symbols_of(field); symbols.size() == 1) return symbols[0];
  const auto number = field.find_first_of(".eE") != std::string_view::npos ? core::parse_number(field) : std::nullopt;
  if (number >= 0.0 && number <= 9.0 && *number == std::floor(*number)) return U'0' + static_cast<char32_t>(*number);
  return std::nullopt;
}

/// A separator is in every line, and not just at its ends.
std::optional<char> find_separator(std::span<const Line> lines) {
  for (const char separator : {',', ';', '\t', '|'}) {
    const auto parts = [&](const Line& line) { return bare(line.text).find(separator) != std::string_view::npos; };
    const auto holds = [&](const Line& line) { return line.text.find(separator) != std::string_view::npos; };
    if (parts(lines.front()) && std::ranges::all_of(lines, holds)) return separator;
  }
  return std::nullopt;
}

/// A row with every field empty is a spreadsheet's blank line, unless it lies in a maze that is open at the side.
void drop_empty_rows(Sheet& sheet) {
  const auto empty = [](const SheetRow& row) { return row.symbols.empty(); };
  const auto open =
      std::ranges::count_if(sheet.rows, [](const SheetRow& row) { return row.symbols.starts_with(U' '); });
  if (3 * open <= sheet.height()) std::erase_if(sheet.rows, empty);
}

Result<Sheet> split_fields(std::span<const Line> lines, char separator) {
  Sheet sheet{.stride = 2};
  for (const Line& line : lines) {
    SheetRow& row = sheet.rows.emplace_back(SheetRow{.line = line.number});
    for (const std::string_view field :
         separator == ' ' ? words_of(bare(line.text)) : core::split(line.text, separator)) {
      const auto symbol = field_symbol(field);
      if (!symbol) {
        return no_maze(fmt::format("a cell is one symbol, but this line has '{}'", bare(field).substr(0, 20)),
                       {line.number});
      }
      if (field.size() != 1) sheet.stride = 0;
      row.symbols += *symbol;
    }
  }
  trim_sheet(sheet);
  drop_empty_rows(sheet);
  return sheet;
}

/// Cells with any number of spaces between them, as long as every row has the same count and the floor has a symbol.
std::optional<Sheet> split_at_spaces(std::span<const Line> lines) {
  Result<Sheet> sheet = split_fields(lines, ' ');
  if (!sheet || sheet->width < 2) return std::nullopt;
  const auto full = [&](const SheetRow& row) { return std::ssize(row.symbols) == sheet->width; };
  const char32_t first = sheet->at({0, 0});
  const auto plain = [&](const SheetRow& row) { return row.symbols.find_first_not_of(first) == std::u32string::npos; };
  if (!std::ranges::all_of(sheet->rows, full) || std::ranges::all_of(sheet->rows, plain)) return std::nullopt;
  sheet->stride = lines[0].text.size() + 1 == 2 * sheet->rows[0].symbols.size() ? 2 : 0;
  return *std::move(sheet);
}

template <class Fits>
bool all_pairs(const Sheet& sheet, Fits fits) {
  for (int row = 0; row < sheet.height(); ++row) {
    for (int column = 0; column < sheet.width; column += 2) {
      if (!fits(sheet.at({column, row}), sheet.at({column + 1, row}))) return false;
    }
  }
  return true;
}

bool is_spaced(const Sheet& sheet) {
  return sheet.width >= 5 && all_pairs(sheet, [](char32_t, char32_t right) { return right == ' '; });
}

/// Terminals' characters are tall, so a wall is often two of them. Doubled rows too mean a maze with wide corridors.
bool is_double_width(const Sheet& sheet) {
  const char32_t wall = sheet.at({0, 0});
  if (!among(wall, U"#█▓▒") || sheet.width < 6 || sheet.height() < 3) return false;
  if (sheet.rows[0].symbols == sheet.rows[1].symbols) return false;
  const auto ends_in_wall = [&](const SheetRow& row) { return row.symbols.ends_with(wall); };
  if (2 * std::ranges::count_if(sheet.rows, ends_in_wall) <= sheet.height()) return false;
  return all_pairs(sheet, [&](char32_t left, char32_t right) {
    return left == right || (left != wall && right != wall && (among(left, U" .") || among(right, U" .")));
  });
}

/// Makes one cell of each two characters, and keeps a mark in either.
void halve(Sheet& sheet) {
  for (SheetRow& row : sheet.rows) {
    std::u32string half;
    for (std::size_t at = 0; at < row.symbols.size(); at += 2) {
      const bool second = among(row.symbols[at], U" .") && at + 1 < row.symbols.size() && row.symbols[at + 1] != ' ';
      half += row.symbols[second ? at + 1 : at];
    }
    row.symbols = std::move(half);
  }
  sheet.stride = 2;
  trim_sheet(sheet);
}

/// With half blocks, each line holds two rows.
void split_half_blocks(Sheet& sheet) {
  const auto has_halves = [](const SheetRow& row) { return row.symbols.find_first_of(U"▀▄") != std::u32string::npos; };
  if (std::ranges::none_of(sheet.rows, has_halves)) return;
  for (const SheetRow& row : std::exchange(sheet.rows, {})) {
    SheetRow upper = row;
    SheetRow lower = row;
    for (char32_t& symbol : upper.symbols) symbol = symbol == U'▀' ? U'█' : symbol == U'▄' ? U' ' : symbol;
    for (char32_t& symbol : lower.symbols) symbol = among(symbol, U"█▄") ? U'█' : U' ';
    sheet.rows.insert(sheet.rows.end(), {upper, lower});
  }
  trim_sheet(sheet);
  std::erase_if(sheet.rows, [](const SheetRow& row) { return row.symbols.empty(); });
}

}  // namespace

Result<Sheet> split_cells(std::span<const Line> lines) {
  if (const auto separator = find_separator(lines)) return split_fields(lines, *separator);
  if (auto spaced = split_at_spaces(lines)) return *std::move(spaced);
  WS_TRY(Sheet sheet, make_sheet(lines));
  split_half_blocks(sheet);
  if (is_spaced(sheet) || is_double_width(sheet)) halve(sheet);
  return sheet;
}

}  // namespace wallslide::importer
