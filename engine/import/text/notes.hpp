#pragma once

#include "level/sheet.hpp"

namespace wallslide::importer {

using namespace level;

/// A text maze without the title, size line or legend that people put above and below it.
struct Body {
  std::vector<Line> lines;
  std::vector<Line> notes;  // The lines that were set aside.
};

/// Finds the maze in a text, or says why there is none.
Result<Body> find_body(std::string_view text);

/// Reports the lines that were set aside, and blank ones within the maze.
void report_notes(const Body& body, Draft& draft);

/// Fails if a size line shows that the block grid of `sheet` has lost rows.
Status check_size_lines(const Body& body, const Sheet& sheet);

/// The refusal of a text that is no maze.
[[nodiscard]] Error no_maze(std::string_view why, FilePlace place = {});

}  // namespace wallslide::importer
