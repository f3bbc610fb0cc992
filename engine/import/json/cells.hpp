#pragma once

#include "import/json_text.hpp"
#include "import/roles.hpp"

// What one cell of a JSON maze says of itself.
namespace wallslide::importer {

/// The sides that a cell's object speaks of, and those that it flags.
struct SideFlags {
  unsigned told = 0;
  unsigned set = 0;
};

[[nodiscard]] SideFlags sides_in(const Json& cell, int depth = 0);

/// Whether a cell says that it is the start or the exit, as in {"isStart": true}.
[[nodiscard]] Role mark_in(const Json& cell);

/// What a cell of a block grid says of itself, as a table's cell would.
[[nodiscard]] std::string cell_text(const Json& cell);

}  // namespace wallslide::importer
