#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/result.hpp"
#include "level/level.hpp"
#include "level/load_options.hpp"

namespace wallslide::level {

struct Mark {
  Cell cell;
  FilePlace place = {};
};

/// An entity in a cell, by its letter in the schema.
struct LetterMark {
  char32_t letter = 'D';
  Cell cell;     // Among thin walls it is counted as in as_blocks(), so that a door can stand between two cells.
  double y = 0;  // Of the floor there.
};

/// What a format finds in its file. It leaves out whatever the file does.
struct Draft {
  Level level;  // Without bounds, and without the boxes that its grid will give.
  std::vector<Mark> starts;
  std::vector<Mark> exits;
  std::vector<Mark> actors;        // Characters that an import marks, in cells
  std::vector<Vec3> loose_actors;  // and elsewhere.
  std::vector<LetterMark> letters;
  std::map<char32_t, std::size_t> surplus;  // By letter, the entities that came once the level was past a limit.

  bool gaps_are_faults = false;  // The format wants a closed border, so a gap in it is no exit.
  bool has_own_floor = false;    // Among its boxes, in place of the slab that its grid would give.

  /// These two only count what is past the limits, so that a grid full of entities is refused without the memory.
  void add_actor(const Mark& mark);
  void add_letter(const LetterMark& mark);
  void guess(std::string what) { level.guesses.push_back(std::move(what)); }
  void warn(std::string code, std::string message, FilePlace place = {}) {
    level.problems.push_back({Severity::warning, std::move(code), std::move(message), place.line, place.column});
  }
};

/// Fails if a box reaches past the limit.
Status check_reach(const Aabb& box);

/// The steps that all formats share: it places the marks, builds the boxes and the bounds, and checks the limits.
Result<Level> finish_level(Draft draft, const LoadOptions& options = {});

}  // namespace wallslide::level
