#pragma once

#include <span>

#include "level/sheet.hpp"

// Telling the rows of a maze from the notes round it: titles, size lines, legends and comments.
namespace wallslide::importer {

using namespace level;

inline constexpr std::size_t kMostNumbers = 6;  // In a line of a header: a size and two marks.
inline constexpr std::u32string_view kPunctuation = U" ,;\"'[]{}()";

using Piece = std::span<const Line>;  // A run of lines of one text.

/// The numbers of a line such as "11", "5 8" or "10x20"; empty for any other line.
[[nodiscard]] std::vector<std::int64_t> size_numbers(std::string_view text);

/// Whether most of a line's symbols appear in none of the lines that follow it into the text.
[[nodiscard]] bool is_foreign(const Line& line, std::span<const Line> others);

/// Whether a line is words or a comment, and no row like those beside it.
[[nodiscard]] bool is_prose(std::span<const Line> lines, std::size_t at);

/// Contest inputs put a line such as "4 13" or "13" before each maze, and no blank one.
[[nodiscard]] bool is_size_of_next(Piece lines, std::size_t at);

/// The lines without the sizes, marks and column headers at either end.
[[nodiscard]] Piece trimmed_piece(Piece lines);

/// Whether a line has three different letters in a row, which are not all ones that mazes are drawn with.
[[nodiscard]] bool has_word(std::string_view text);

/// The whole numbers in a line, whatever lies between them.
[[nodiscard]] std::vector<std::int64_t> numbers_in(std::string_view text);

/// The refusal of a text that is no maze.
[[nodiscard]] Error no_maze(std::string_view why, FilePlace place = {});

}  // namespace wallslide::importer
