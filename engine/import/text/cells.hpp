#pragma once

#include <map>

#include "level/sheet.hpp"

namespace wallslide::importer {

using namespace level;

/// A sheet whose cells may also be words or whole numbers, each of which gets a symbol of its own beyond Unicode.
struct Table {
  Sheet sheet;
  std::vector<std::string> words = {};
  std::map<std::string, char32_t, std::less<>> symbols = {};  // Of those words.
  bool is_drawn = true;     // False if its symbols only stand for a list of walls, and so vouch for nothing.
  bool is_romance = false;  // Its file is named in a language where E is the way in and S the way out.

  /// The symbol for a cell's text, in which 1.0 is 1 and nothing is a space. None once there are too many words.
  std::optional<char32_t> symbol_for(std::string_view text);
  [[nodiscard]] std::string name_of(char32_t symbol) const;
  [[nodiscard]] std::optional<std::int64_t> number_of(char32_t symbol) const;
};

/// The value of a field such as "7" or "-7.0", if it is whole and within a billion of 0.
[[nodiscard]] std::optional<int> whole_number(std::string_view field);

/// Sets a cell, and grows the sheet to hold it.
void put_cell(Sheet& sheet, Cell cell, char32_t symbol);

/// Whether every second character of a sheet is a space.
[[nodiscard]] bool is_spaced(const Sheet& sheet);

/// Makes one cell of each two characters, and keeps a mark in either.
void halve(Sheet& sheet);

/// One symbol for each cell of a block grid, however the lines set them out: side by side, spaced, between commas,
/// semicolons, tabs or bars, in brackets, two characters wide, or in half blocks. A column of row numbers is dropped.
Result<Table> split_cells(std::span<const Line> lines);

}  // namespace wallslide::importer
