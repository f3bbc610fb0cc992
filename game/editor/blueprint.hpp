#pragma once

#include <filesystem>
#include <memory>

#include "level/storeys.hpp"

// What the editor works on. The text of a native level is the one truth: an edit changes the text, and all else is
// read from it again. So what is shown is what a save would load, and whatever was not edited stays as it was typed.
namespace wallslide::editor {

using level::Cell;
using level::Entity;

enum class Origin { table, grid };

/// Anything that can be selected: an entity, or a "start", "exit", "light", "model", "box" or "stairs".
struct Thing {
  Entity entity;
  Origin origin = Origin::table;
  std::size_t index = 0;  // Among the tables of its kind.
};

struct Blueprint {
  std::filesystem::path file;  // Paths in the text start from its folder.
  std::shared_ptr<const level::Schema> schema;
  std::string text;

  Level level = {};
  level::Building building = {};
  std::map<char32_t, level::Properties> legend = {};  // As it is written.
  std::size_t grid_boxes = 0;                         // How many of the level's first boxes come from the grids.
  std::vector<Thing> things = {};

  /// The one of the same kind in the same place; null if there is none.
  [[nodiscard]] const Thing* find(const Entity& entity) const;
};

/// Fills in all that follows from the first three members.
Result<Blueprint> read_blueprint(Blueprint source);

/// The same level file with another text.
Result<Blueprint> rewritten(const Blueprint& blueprint, Result<std::string> text);

/// The class of any Thing.
[[nodiscard]] const level::EntityClass& class_of(const std::string& kind, const level::Schema& schema);

/// A "stairs", which has its box as well as its `from`, `to` and `width`.
[[nodiscard]] Entity stairs_of(const level::Flight& flight, level::Properties materials = {});

[[nodiscard]] inline bool is_solid(const Entity& thing) { return thing.kind == "box" || thing.kind == "stairs"; }

/// Equal to within rounding.
[[nodiscard]] bool same_place(const Aabb& a, const Aabb& b);

// The geometry of the grids. A Cell here is one symbol of a grid, so with thin walls it may be a wall or a post.

/// Metres from the origin to where a column or a row begins.
[[nodiscard]] double cell_edge(const level::Building& building, int index);
/// The cell that a point is over, though it be outside the grid.
[[nodiscard]] Cell cell_at(const level::Building& building, const Vec3& point);
/// From the storey's floor to the top of its walls.
[[nodiscard]] Aabb cell_box(const level::Building& building, std::size_t storey, Cell cell);
/// Those, in or outside the grid, that a box covers some of, seen from above. None has a negative index.
[[nodiscard]] std::vector<Cell> cells_under(const level::Building& building, const Aabb& box);
/// Metres from the top of an upper storey's floor to its underside.
[[nodiscard]] double slab_thickness(const level::Building& building, std::size_t storey);
/// The storey whose floor or room is at that height.
[[nodiscard]] std::size_t storey_at(const level::Building& building, double y);
/// A space outside the grid.
[[nodiscard]] char32_t symbol_at(const level::Building& building, std::size_t storey, Cell cell);

}  // namespace wallslide::editor
