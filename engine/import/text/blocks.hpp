#pragma once

#include "import/text/cells.hpp"
#include "import/text/given_marks.hpp"

// The readings of a table as a block grid. The walls may be any one of its common symbols, or all but one of them, as
// in a raycaster's map. The prior comes from how usual each symbol is as a wall.
namespace wallslide::importer {

/// `model` has what all of those readings share: a prior, guesses, and perhaps an objection.
Status offer_block_readings(const Table& table, const GivenMarks& given, const Reading& model,
                            const LoadOptions& options, Readings& readings);

/// Those readings, and the table's as wall bits unless --walls has made it a block grid.
Status offer_table(const Table& table, const GivenMarks& given, const Reading& model, const LoadOptions& options,
                   Readings& readings);

}  // namespace wallslide::importer
