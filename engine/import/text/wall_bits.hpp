#pragma once

#include "import/roles.hpp"
#include "import/text/cells.hpp"
#include "import/text/given_marks.hpp"

// The readings in which each cell tells of its own sides. Programs number the sides in every order, and a set bit is a
// wall in some and a passage in others. Two neighbours must agree about the side that they share, which settles the
// order; the score settles the rest.
namespace wallslide::importer {

inline constexpr unsigned kAllSides = kWallNorth | kWallEast | kWallSouth | kWallWest;

/// The side that a name such as "N", "top" or "WallLeft" means, as a CellFlag; 0 for any other name.
[[nodiscard]] unsigned side_named(std::string_view name);

/// The sides that a text such as "NE", "u,d" or "left right" lists; none for any other text.
[[nodiscard]] std::optional<unsigned> sides_spelled(std::string_view text);

/// A Grid whose cells hold the sides that are flagged, which may not be walls.
using Flags = Grid;

/// Offers the flags as walls, and as passages. `model` describes which flag is which.
void offer_sides(const Flags& flags, unsigned told, const GivenMarks& given, const Reading& model, Readings& readings);

/// A cell of a list. Which of its two numbers is the row is not known.
struct ListedCell {
  std::int64_t first = 0;
  std::int64_t second = 0;
  unsigned sides = 0;  // Those that are flagged.
  Role mark = Role::none;
};

/// `told` is the sides that the list speaks of. `order` is the likelier one.
Status offer_cell_list(std::span<const ListedCell> cells, unsigned told, PairOrder order, const GivenMarks& given,
                       Readings& readings);

/// For a table of numbers whose bits, or whose digits 0 and 1, are sides. Offers nothing for any other table.
void offer_wall_bits(const Table& table, const GivenMarks& given, const Reading& model, Readings& readings);

/// For two tables of 0 and 1: one of the walls between columns, and one of those between rows.
void offer_wall_matrices(const Table& first, const Table& second, const GivenMarks& given, Readings& readings);

}  // namespace wallslide::importer
