#include "import/text/cells.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/text.hpp"
#include "import/roles.hpp"
#include "import/text/notes.hpp"

namespace wallslide::importer {
namespace {

constexpr char32_t kFirstWord = 0x110000;  // Just past Unicode.
constexpr std::size_t kMaxWords = 1000;
constexpr std::size_t kLongestWord = 20;  // Bytes.

std::optional<int> hex_number(std::string_view digits) {
  int number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
  return error == std::errc() && end == digits.data() + digits.size() ? std::optional(number) : std::nullopt;
}

/// A field without its spaces and quotes, and without the brackets of an array in source code.
std::string_view bare(std::string_view field) {
  constexpr std::string_view kWrapping = " \t\"'[]{}()";
  const std::size_t first = field.find_first_not_of(kWrapping);
  if (first == std::string_view::npos) return {};
  return field.substr(first, field.find_last_not_of(kWrapping) - first + 1);
}

/// Whether it stands only between numbers, as in 1001-1100-0101, and as often in every line. As a cell it would not.
bool joins_numbers(std::span<const Line> lines, char joint) {
  const auto joints = std::ranges::count(lines.front().text, joint);
  const auto is_number = [](std::string_view field) { return !field.empty() && std::ranges::all_of(field, is_digit); };
  return joints >= 2 && std::ranges::all_of(lines, [&](const Line& line) {
           const auto fields = core::split(core::trimmed(line.text), joint);
           return std::ssize(fields) == joints + 1 && std::ranges::all_of(fields, is_number);
         });
}

/// Bars that part cells are as many in each line. Those that are walls vary, in lines of one length.
bool are_bars_cells(std::span<const Line> lines) {
  const auto bars = [](const Line& line) { return std::ranges::count(line.text, '|'); };
  const auto length = [](const Line& line) { return core::trimmed(line.text).size(); };
  return 2 * std::ranges::count(lines, bars(lines[0]), bars) <= std::ssize(lines) &&
         2 * std::ranges::count(lines, length(lines[0]), length) > std::ssize(lines) &&
         lines[0].text.find("|||") != std::string_view::npos;
}

/// A separator is in every line, and not just at its ends.
std::optional<char> find_separator(std::span<const Line> lines) {
  for (const char separator : {',', ';', '\t', '|'}) {
    const auto parts = [&](const Line& line) { return bare(line.text).find(separator) != std::string_view::npos; };
    const auto holds = [&](const Line& line) { return line.text.find(separator) != std::string_view::npos; };
    if (separator == '|' && are_bars_cells(lines)) continue;
    if (parts(lines.front()) && std::ranges::all_of(lines, holds)) return separator;
  }
  for (const char joint : {'-', ':', '/'}) {
    if (joins_numbers(lines, joint)) return joint;
  }
  return std::nullopt;
}

/// A row with every field empty is a row of floor, in a maze whose floor is empty cells or has no symbol. Otherwise,
/// and above and below the maze, it is a spreadsheet's blank line.
void drop_empty_rows(Sheet& sheet) {
  const auto empty = [](const SheetRow& row) { return row.symbols.empty(); };
  const auto has_floor_symbol = [](const SheetRow& row) {
    return row.symbols.find_first_of(U"0.") != std::u32string::npos;
  };
  const auto open =
      std::ranges::count_if(sheet.rows, [](const SheetRow& row) { return row.symbols.starts_with(U' '); });
  if (3 * open > sheet.height()) return;
  if (std::ranges::any_of(sheet.rows, has_floor_symbol) ||
      2 * std::ranges::count_if(sheet.rows, empty) + 1 >= sheet.height())
    std::erase_if(sheet.rows, empty);
  while (!sheet.rows.empty() && empty(sheet.rows.back())) sheet.rows.pop_back();
  sheet.rows.erase(sheet.rows.begin(), std::ranges::find_if_not(sheet.rows, empty));
}

/// Whether each row begins with its own number, as a data frame writes it.
bool has_row_numbers(std::span<const Line> lines, char separator) {
  const auto number_of = [&](const Line& line) {
    const std::string_view text = separator == ' ' ? bare(line.text) : line.text;
    return core::parse_number(bare(text.substr(0, text.find(separator))));
  };
  const std::optional<double> first = number_of(lines[0]);
  if (lines.size() < 4 || !(first >= 0 && first <= 2)) return false;
  double next = *first;
  return std::ranges::all_of(lines, [&](const Line& line) {
    return line.text.find_first_not_of(separator) == std::string_view::npos || number_of(line) == next++;
  });
}

Result<Table> split_fields(std::span<const Line> lines, char separator) {
  Table table{{.stride = 2}};
  Sheet& sheet = table.sheet;
  const std::size_t skipped = has_row_numbers(lines, separator) ? 1 : 0;
  for (const Line& line : lines) {
    SheetRow& row = sheet.rows.emplace_back(SheetRow{.line = line.number});
    const auto fields = separator == ' ' ? words_of(bare(line.text)) : core::split(line.text, separator);
    for (const std::string_view field : std::span(fields).subspan(std::min(skipped, fields.size()))) {
      const std::string_view text = bare(field);
      const bool is_cell =
          text.size() <= 1 || symbols_of(text).size() == 1 || core::parse_number(text) ||
          (separator == ' ' ? is_cell_word(text) : text.size() <= kLongestWord && !text.starts_with('#'));
      const auto symbol = is_cell ? table.symbol_for(text) : std::nullopt;
      if (!symbol)
        return no_maze(
            fmt::format("a cell is a symbol, a word or a number, of which a maze has few, but this line has '{}'",
                        text.substr(0, 20)),
            {line.number});
      if (field.size() != 1 || skipped > 0) sheet.stride = 0;
      row.symbols += *symbol;
    }
  }
  trim_sheet(sheet);
  drop_empty_rows(sheet);
  return table;
}

/// Cells with any number of spaces between them, as long as every row has the same count and the floor has a symbol.
std::optional<Table> split_at_spaces(std::span<const Line> lines) {
  Result<Table> table = split_fields(lines, ' ');
  if (!table || table->sheet.width < (table->words.empty() ? 2 : 3)) return std::nullopt;
  Sheet& sheet = table->sheet;
  const auto full = [&](const SheetRow& row) { return std::ssize(row.symbols) == sheet.width; };
  const char first = bare(lines[0].text).empty() ? ' ' : bare(lines[0].text)[0];
  const auto plain = [&](const SheetRow& row) {
    return row.symbols.find_first_not_of(sheet.at({0, 0})) == std::u32string::npos;
  };
  const auto one_digit = [&](const Line& line) {
    return bare(line.text).find_first_not_of(std::string{first, ' '}) == std::string_view::npos;
  };
  if (!std::ranges::all_of(sheet.rows, full) || std::ranges::all_of(sheet.rows, plain) ||
      std::ranges::all_of(lines, one_digit))
    return std::nullopt;
  sheet.stride = lines[0].text.size() + 1 == 2 * sheet.rows[0].symbols.size() ? 2 : 0;
  return *std::move(table);
}

/// Cells that each have their own brackets, as in "[#][ ]" or "(1,0,1,1) (0,0,1,0)". Four flags become one number.
std::optional<Table> split_groups(std::span<const Line> lines) {
  const auto holds_a_cell = [](std::string_view text) {
    return text.find_first_not_of(" \t,;\"([") != std::string_view::npos;
  };
  Table table{{.stride = 0}};
  for (const Line& line : lines) {
    SheetRow& row = table.sheet.rows.emplace_back(SheetRow{.line = line.number});
    std::string_view rest = line.text;
    for (std::size_t close = 0; (close = rest.find_first_of(")]")) != std::string_view::npos;
         rest.remove_prefix(close + 1)) {
      const std::size_t open = rest.find_last_of("([", close);
      if (holds_a_cell(rest.substr(0, std::min(open, close)))) return std::nullopt;
      if (open == std::string_view::npos) continue;
      const std::string_view inside = rest.substr(open + 1, close - open - 1);
      const auto words = words_of(inside.substr(0, kLongestWord), " ,");
      const std::string cell = fmt::format("{}", fmt::join(words, ""));
      const bool is_cell = inside.size() == 1 || (words.size() == kSides.size() && cell.size() == kSides.size());
      const auto symbol = is_cell ? table.symbol_for(cell) : std::nullopt;
      if (!symbol) return std::nullopt;
      row.symbols += *symbol;
    }
    if (row.symbols.size() < 3 || holds_a_cell(rest)) return std::nullopt;
    table.sheet.width = std::max(table.sheet.width, static_cast<int>(row.symbols.size()));
  }
  return table;
}

/// Rows that are strings in source code, without their quotes. None unless all are.
std::vector<Line> unquoted(std::span<const Line> lines) {
  std::vector<Line> rows;
  for (const Line& line : lines) {
    const std::string_view text = core::trimmed(line.text);
    const std::size_t close = text.starts_with('"') || text.starts_with('\'') ? text.find(text[0], 1) : 0;
    if (close < 3 || close == std::string_view::npos ||
        text.find_first_not_of(" ,;+)]}", close + 1) != std::string_view::npos)
      return {};
    std::string_view row = text.substr(1, close - 1);
    if (row.ends_with("\\n")) row.remove_suffix(2);
    rows.push_back({row, line.number});
  }
  return rows;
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

void put_cell(Sheet& sheet, Cell cell, char32_t symbol) {
  sheet.rows.resize(std::max(sheet.height(), cell.row + 1));
  std::u32string& symbols = sheet.rows[cell.row].symbols;
  symbols.resize(std::max<std::size_t>(symbols.size(), cell.column + 1), sheet.padding);
  symbols[cell.column] = symbol;
  sheet.width = std::max(sheet.width, cell.column + 1);
}

bool is_spaced(const Sheet& sheet) {
  return sheet.width >= 5 && all_pairs(sheet, [](char32_t, char32_t right) { return right == ' '; });
}

std::optional<int> whole_number(std::string_view field) {
  const std::optional<double> number = core::parse_number(field);
  if (!number || !(std::abs(*number) < 1e9) || *number != std::floor(*number)) return std::nullopt;
  return static_cast<int>(*number);
}

std::optional<char32_t> Table::symbol_for(std::string_view text) {
  if (text.size() <= 1) return text.empty() ? U' ' : static_cast<unsigned char>(text[0]) < 0x80 ? text[0] : U'\uFFFD';
  if (const auto known = symbols.find(text); known != symbols.end()) return known->second;
  const std::u32string letters = symbols_of(text);
  if (letters.empty()) return U' ';
  const bool is_one_symbol = letters.find_first_not_of(letters[0]) == std::u32string::npos;  // As in "##".
  if (is_one_symbol && !is_digit(letters[0])) return letters[0];
  if (const std::optional<int> number = text.starts_with("0x") ? hex_number(text.substr(2)) : whole_number(text)) {
    const std::string plain = std::to_string(*number);
    if (plain != text) return symbol_for(plain);
  }
  if (words.size() == kMaxWords) return std::nullopt;
  words.emplace_back(text);
  return symbols[words.back()] = kFirstWord + static_cast<char32_t>(words.size() - 1);
}

std::string Table::name_of(char32_t symbol) const {
  if (symbol >= kFirstWord) return words[symbol - kFirstWord];
  std::string name;
  core::append_utf8(name, symbol);
  return name;
}

std::optional<std::int64_t> Table::number_of(char32_t symbol) const { return core::parse_integer(name_of(symbol)); }

Result<Table> split_cells(std::span<const Line> lines) {
  const std::vector<Line> strings = unquoted(lines);
  if (!strings.empty()) {
    WS_TRY(Table table, split_cells(strings));
    table.sheet.stride = 0;
    return table;
  }
  if (auto grouped = split_groups(lines)) return *std::move(grouped);
  if (const auto separator = find_separator(lines)) {
    Result<Table> fields = split_fields(lines, *separator);
    if (fields || separator != '|') return fields;  // Bars that part no cells are walls.
  }
  if (auto spaced = split_at_spaces(lines)) return *std::move(spaced);
  WS_TRY(Sheet sheet, make_sheet(lines));
  split_half_blocks(sheet);
  if (is_spaced(sheet) || is_double_width(sheet)) halve(sheet);
  return Table{std::move(sheet)};
}

}  // namespace wallslide::importer
