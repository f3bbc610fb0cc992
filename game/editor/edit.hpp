#pragma once

#include <variant>

#include "core/toml_edit.hpp"
#include "editor/blueprint.hpp"

// Edits, as plain values. They speak of places and things, and never of how the file spells them: applying one decides
// whether it becomes a symbol in a grid, an entry of the legend or a table.
namespace wallslide::editor {

/// Makes a space solid. `materials` has keys such as `material` and `top`.
struct Fill {
  Aabb box;
  level::Properties materials = {};
};

/// Empties a space.
struct Carve {
  Aabb box;
};

/// Gives a material to the box or the cell that holds a point.
struct Coat {
  Vec3 inside{0.0};
  std::string material;
  std::string key = "material";  // Or one of level::kFaceNames.
};

enum class Brush { wall, floor, hole };

/// Paints cells from above. A grid grows to the east and the south to hold them.
struct PaintCells {
  std::size_t storey = 0;
  std::vector<Cell> cells;
  Brush brush = Brush::wall;
};

/// On top, with a floor over all and the walls of the one below.
struct AddStorey {};

/// There is one start and one exit, so adding one moves it.
struct Add {
  Entity thing;
};

struct Remove {
  Entity thing;
};

struct Replace {
  Entity before;
  Entity after;
};

/// Such as the level's name, or one of its settings.
struct SetKey {
  core::TomlPath path;
  std::string value;  // As TOML writes it.
};

struct RemoveKey {
  core::TomlPath path;
};

/// The whole text, as when the file has changed on disk.
struct Rewrite {
  std::string text;
};

using Change = std::variant<Fill, Carve, Coat, PaintCells, AddStorey, Add, Remove, Replace, SetKey, RemoveKey, Rewrite>;

/// One step for undo.
struct Edit {
  std::string name;  // Such as "Push".
  std::vector<Change> changes;
  int gesture = 0;  // Edits in a row that share one, other than 0, are undone together: a stroke, or a slider's drag.
};

/// All of it or, with an Error, none.
Result<Blueprint> apply_edit(Blueprint blueprint, const Edit& edit);

// Each kind of change. Those of solids are in solid_edits.cpp, and those of things in thing_edits.cpp.
Result<Blueprint> changed(Blueprint blueprint, const Fill& fill);
Result<Blueprint> changed(Blueprint blueprint, const Carve& carve);
Result<Blueprint> changed(Blueprint blueprint, const Coat& coat);
Result<Blueprint> changed(Blueprint blueprint, const PaintCells& paint);
Result<Blueprint> changed(const Blueprint& blueprint, const AddStorey& storey);
Result<Blueprint> changed(Blueprint blueprint, const Add& add);
Result<Blueprint> changed(Blueprint blueprint, const Remove& remove);
Result<Blueprint> changed(Blueprint blueprint, const Replace& replace);

/// Turns the things that these cells' symbols stand for into tables, so that the symbols can change.
Result<Blueprint> with_things_in_tables(Blueprint blueprint, std::size_t storey, const std::vector<Cell>& cells);

/// What the grids made solid in `region` before and no longer do, as "box" things, less the space `emptied`.
[[nodiscard]] std::vector<Entity> lost_solids(const Blueprint& before, const Blueprint& after, const Aabb& region,
                                              const Aabb& emptied);

/// The keys that give a box the materials that the level's box of that index has.
[[nodiscard]] level::Properties materials_of(const Level& level, std::size_t box);

}  // namespace wallslide::editor
