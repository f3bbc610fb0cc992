#pragma once

#include <span>

#include "core/toml_edit.hpp"
#include "editor/blueprint.hpp"

// How the editor writes a level's text: values, tables, and the symbols of the grids.
namespace wallslide::editor {

/// Numbers are rounded to a micrometre, so that 0.1 + 0.2 is written as 0.3.
[[nodiscard]] std::string spelled(const level::Value& value);

/// The keys of a thing's table: where it is, and then its properties.
[[nodiscard]] core::TomlKeys table_keys(const Entity& thing, const level::Schema& schema);

/// Adds a table for each, all of one kind.
Result<Blueprint> with_new_tables(Blueprint blueprint, std::span<const Entity> things);

/// What a cell is to be: a symbol, or the keys of a legend's entry, for which a symbol is found.
struct CellText {
  Cell cell;
  std::variant<char32_t, level::Properties> content;
};

/// Writes cells of one storey. A grid that is too small grows to the east and the south, and on the ground what is new
/// is wall. An entry of the legend that only shapes or paints goes when its last cell does.
Result<Blueprint> with_cells(Blueprint blueprint, std::size_t storey, const std::vector<CellText>& cells);

/// A `grid` as TOML writes it.
[[nodiscard]] std::string grid_literal(const std::vector<std::u32string>& rows, int indent);

}  // namespace wallslide::editor
