#pragma once

#include <memory>

#include "import/text/notes.hpp"

// Finding the mazes in a text. Lines of words and blank lines cut it into pieces; titles, size lines and legends are
// trimmed from the ends of each; and pieces that continue each other are joined again. What is left are its levels.
namespace wallslide::importer {

/// One maze of a text.
struct Body {
  std::vector<Line> lines = {};
  std::vector<Line> notes = {};                  // The lines about it that were set aside.
  std::size_t first_piece = 0;                   // Its lines before the first blank one.
  bool is_among_prose = false;                   // The text is mostly something else.
  bool is_ruled = false;                         // It was a table with rules.
  std::shared_ptr<const std::string> text = {};  // What the lines point into, if a wrapping was taken off the rows,
  std::string_view wrapping = {};                // and the guess to report for that.
};

/// The mazes of a text, in order, or why there is none.
Result<std::vector<Body>> find_bodies(std::string_view text);

/// Reports the lines that were set aside, and blank ones within the maze.
void report_notes(const Body& body, Draft& draft);

/// Fails if a size line shows that the block grid of `sheet` has lost rows, and warns if it is otherwise at odds.
Status check_size_lines(const Body& body, const Sheet& sheet, Draft& draft);

}  // namespace wallslide::importer
