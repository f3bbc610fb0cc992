#pragma once

#include "level/grid.hpp"

// Which of two colours or digits is the wall.
namespace wallslide::importer {

using namespace level;

/// How much like a maze one reading is.
struct Likeness {
  bool framed = false;    // Its border is nearly all wall.
  bool two_gaps = false;  // And is open in just two places.
  double joined = 0;      // The share of its floor that lies in one piece.
  double floor = 0;       // The share of its cells that are floor.
};

[[nodiscard]] Likeness likeness_of(const Grid& grid);

enum class Polarity { usual, inverted, unclear };

/// Weighs the usual reading, with black or 1 as the wall, against the other.
[[nodiscard]] Polarity choose_polarity(const Likeness& usual, const Likeness& inverted);

}  // namespace wallslide::importer
