// Filling, carving and painting. It is constructive solid geometry on boxes, with one aim beside: a grid stays a grid.
// Whole cells are written as symbols. A cell that is cut in part gets a plainer symbol, and what was solid in it and
// should stay so is found by subtraction and written as [[box]] tables. Boxes that fill whole cells again go back.
#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "editor/aim.hpp"
#include "editor/edit.hpp"
#include "editor/spelling.hpp"
#include "level/grid_boxes.hpp"
#include "level/materials.hpp"

namespace wallslide::editor {
namespace {

constexpr double kSliver = 1e-5;  // Metres. Nothing thinner is kept.
constexpr double kEndless = 1e6;  // Metres.

Aabb common_part(const Aabb& a, const Aabb& b) { return {glm::max(a.min, b.min), glm::min(a.max, b.max)}; }

/// Unlike overlaps(), it ignores what rounding leaves. `solid` may be flat.
bool cuts(const Aabb& hole, const Aabb& solid) {
  return hole.min != hole.max && overlaps(grown(hole, Vec3(-kSliver)), solid);
}

/// Replaces each piece by the up to six that are left of it round the hole.
void subtract(std::vector<Entity>& pieces, const Aabb& hole) {
  std::vector<Entity> left;
  for (Entity& piece : pieces) {
    if (!cuts(hole, piece.box)) {
      left.push_back(std::move(piece));
      continue;
    }
    for (const int axis : {0, 2, 1}) {
      Aabb& rest = piece.box;
      if (rest.min[axis] < hole.min[axis] - kSliver) left.emplace_back(piece).box.max[axis] = hole.min[axis];
      if (rest.max[axis] > hole.max[axis] + kSliver) left.emplace_back(piece).box.min[axis] = hole.max[axis];
      rest.min[axis] = std::max(rest.min[axis], hole.min[axis]);
      rest.max[axis] = std::min(rest.max[axis], hole.max[axis]);
    }
  }
  pieces = std::move(left);
}

/// Whether the two look alike and together make one box.
bool can_join(const Entity& a, const Entity& b) {
  if (a.kind != b.kind || a.properties != b.properties || !meets(grown(a.box, Vec3(kSliver)), b.box)) return false;
  int same_spans = 0;
  for (int axis = 0; axis < 3; ++axis)
    same_spans +=
        std::abs(a.box.min[axis] - b.box.min[axis]) + std::abs(a.box.max[axis] - b.box.max[axis]) < kSliver ? 1 : 0;
  return same_spans >= 2;
}

void join_neighbours(std::vector<Entity>& pieces) {
  std::vector<Entity> joined;
  for (Entity& piece : pieces) {
    const auto partner = [&] {
      return std::ranges::find_if(joined, [&](const Entity& other) { return can_join(other, piece); });
    };
    for (auto other = partner(); other != joined.end(); other = partner()) {
      piece.box = merged(piece.box, other->box);
      joined.erase(other);
    }
    joined.push_back(std::move(piece));
  }
  pieces = std::move(joined);
}

level::Properties entry_at(const Blueprint& blueprint, std::size_t storey, Cell cell) {
  const auto found = blueprint.legend.find(symbol_at(blueprint.building, storey, cell));
  return found != blueprint.legend.end() ? found->second : level::Properties();
}

level::Tile tile_at(const Blueprint& blueprint, std::size_t storey, Cell cell) {
  const char32_t symbol = symbol_at(blueprint.building, storey, cell);
  const auto found = blueprint.building.legend.find(symbol);
  if (found != blueprint.building.legend.end()) return found->second;
  return symbol == '#' ? level::Tile{.height = kEndless} : level::Tile();
}

/// The entry of a cell that is only floor, at `height`. It keeps the material that its floor has.
level::Properties floor_entry(const Blueprint& blueprint, std::size_t storey, Cell cell, double height) {
  level::Properties entry;
  if (std::abs(height) > kSliver) entry["floor"] = height;
  if (const level::MaterialId id = tile_at(blueprint, storey, cell).floor_material)
    entry["floor_material"] = blueprint.level.look.materials[id - 1].name;
  return entry;
}

/// The symbols that make this box: whole walls on bare floor, or a pit's floor raised. Empty if there are none.
std::vector<CellText> as_cells(const Blueprint& blueprint, std::size_t storey, const Entity& block) {
  const level::Building& building = blueprint.building;
  const std::vector<Cell> cells = cells_under(building, block.box);
  if (building.storeys.empty() || cells.empty()) return {};
  Aabb whole = merged(cell_box(building, storey, cells.front()), cell_box(building, storey, cells.back()));
  const bool is_wall =
      same_place(whole, block.box) && (block.properties.empty() || block.properties.contains("material"));
  const double floor = whole.min.y;
  whole.min.y = block.box.min.y;
  whole.max.y = block.box.max.y;
  if (!same_place(whole, block.box) || (!is_wall && (whole.max.y > floor + kSliver || !block.properties.empty())))
    return {};
  std::vector<CellText> texts;
  for (const Cell& cell : cells) {
    const level::Tile tile = tile_at(blueprint, storey, cell);
    const bool is_bare = symbol_at(building, storey, cell) == '.' || !entry_at(blueprint, storey, cell).empty();
    if (!is_bare || tile.height || tile.stairs || tile.ceiling || tile.entity ||
        std::abs(floor + tile.floor - whole.min.y) > kSliver)
      return {};
    texts.push_back({cell, is_wall ? block.properties : floor_entry(blueprint, storey, cell, whole.max.y - floor)});
    if (is_wall && block.properties.empty()) texts.back().content = U'#';
  }
  return texts;
}

/// Writes each as cells where it can, and else as a table.
Result<Blueprint> with_blocks(Blueprint blueprint, const std::vector<Entity>& blocks) {
  std::vector<Entity> tables;
  for (const Entity& block : blocks) {
    const std::size_t storey = storey_at(blueprint.building, block.box.min.y + kSliver);
    const std::vector<CellText> cells = as_cells(blueprint, storey, block);
    if (cells.empty()) tables.push_back(block);
    WS_TRY(blueprint, with_cells(std::move(blueprint), storey, cells));
  }
  return with_new_tables(std::move(blueprint), tables);
}

std::vector<Entity> steps_of(const Entity& stairs) {
  Level steps;
  level::add_stairs(steps, *stairs.find<Vec3>("from"), *stairs.find<Vec3>("to"), *stairs.find<double>("width"), {});
  Entity step{"box", {}, stairs.properties};
  for (const char* key : {"from", "to", "width"}) step.properties.erase(key);
  std::vector<Entity> pieces;
  for (const Aabb& box : steps.boxes) pieces.emplace_back(step).box = box;
  return pieces;
}

/// The first piece of a [[box]] keeps its table. Stairs that are cut become boxes.
Result<Blueprint> carve_tables(Blueprint blueprint, const Aabb& hole) {
  std::vector<Entity> solids;
  for (const Thing& thing : blueprint.things) {
    if (is_solid(thing.entity) && cuts(hole, thing.entity.box)) solids.push_back(thing.entity);
  }
  for (const Entity& solid : solids) {
    std::vector<Entity> pieces = solid.kind == "box" ? std::vector{solid} : steps_of(solid);
    if (std::ranges::none_of(pieces, [&](const Entity& piece) { return cuts(hole, piece.box); })) continue;
    subtract(pieces, hole);
    const bool keeps_table = solid.kind == "box" && !pieces.empty();
    WS_TRY(blueprint, keeps_table ? changed(std::move(blueprint), Replace{solid, pieces.front()})
                                  : changed(std::move(blueprint), Remove{solid}));
    WS_TRY(blueprint, with_new_tables(std::move(blueprint), std::span(pieces).subspan(keeps_table ? 1 : 0)));
  }
  return blueprint;
}

/// The space of a cell from its storey's floor, with the floor itself, up to the next storey's.
Aabb column_of(const level::Building& building, std::size_t storey, Cell cell) {
  Aabb column = cell_box(building, storey, cell);
  column.min.y = storey == 0 ? -kEndless : column.min.y - slab_thickness(building, storey);
  column.max.y = storey + 1 == building.storeys.size()
                     ? kEndless
                     : building.storeys[storey + 1].y - slab_thickness(building, storey + 1);
  return column;
}

/// The cells in which the grids make some of the hole solid.
std::vector<Cell> cut_cells(const Blueprint& blueprint, std::size_t storey, const Aabb& hole) {
  const level::Building& building = blueprint.building;
  const std::span<const Aabb> of_grids(blueprint.level.boxes.data(), blueprint.grid_boxes);
  std::vector<Aabb> solids;
  std::ranges::copy_if(of_grids, std::back_inserter(solids), [&](const Aabb& box) { return cuts(hole, box); });
  // Among thin walls, a cell that is solid brings the four walls round it.
  const Vec3 wall = building.thin ? Vec3(1, 0, 1) * (building.cell_size * level::kThinWall) : Vec3(0);
  std::vector<Cell> cells = cells_under(building, grown(hole, wall));
  std::erase_if(cells, [&](Cell cell) {
    const bool brings_walls = cell.column % 2 + cell.row % 2 == 2 && symbol_at(building, storey, cell) == '#';
    const Aabb column = grown(column_of(building, storey, cell), brings_walls ? wall : Vec3(0));
    return !cuts(hole, column) ||
           std::ranges::none_of(solids, [&](const Aabb& box) { return cuts(common_part(hole, column), box); });
  });
  return cells;
}

/// Neighbours with one symbol for stairs are one flight, which would get steeper if it lost only some of them.
std::vector<Cell> with_whole_flights(const Blueprint& blueprint, std::size_t storey, std::vector<Cell> cells) {
  for (std::size_t next = 0; next < cells.size(); ++next) {
    const Cell cell = cells[next];
    if (!tile_at(blueprint, storey, cell).stairs) continue;
    for (const level::Side& side : level::kSides) {
      const Cell other = level::beside(cell, side);
      if (symbol_at(blueprint.building, storey, other) == symbol_at(blueprint.building, storey, cell) &&
          std::ranges::count(cells, other) == 0)
        cells.push_back(other);
    }
  }
  return cells;
}

Result<Blueprint> carve_storey(Blueprint blueprint, std::size_t storey, const Aabb& hole) {
  const std::vector<Cell> cells = with_whole_flights(blueprint, storey, cut_cells(blueprint, storey, hole));
  if (cells.empty()) return blueprint;
  WS_TRY(blueprint, with_things_in_tables(std::move(blueprint), storey, cells));
  const level::Building& building = blueprint.building;
  const double depth = hole.min.y - building.storeys[storey].y;
  std::vector<CellText> plainer;
  Aabb region = cell_box(building, storey, cells.front());
  for (const Cell& cell : cells) {
    const double floor = std::min({tile_at(blueprint, storey, cell).floor, depth, 0.0});
    plainer.push_back({cell, floor_entry(blueprint, storey, cell, floor)});
    if (storey > 0 && depth < -kSliver) plainer.back().content = U' ';
    region = merged(region, cell_box(building, storey, cell));
  }
  const double wall = building.thin ? building.cell_size * level::kThinWall : 0;
  region = grown(region, {wall, kEndless, wall});
  WS_TRY(Blueprint after, with_cells(blueprint, storey, plainer));
  const std::vector<Entity> rest = lost_solids(blueprint, after, region, hole);
  return with_blocks(std::move(after), rest);
}

/// With no grid, a cell is a box.
Result<Blueprint> paint_as_boxes(Blueprint blueprint, const PaintCells& paint) {
  for (const Cell& cell : paint.cells) {
    const Aabb room = cell_box(blueprint.building, 0, cell);
    const Aabb floor{room.min - Vec3(0, 1, 0), {room.max.x, room.min.y, room.max.z}};
    const auto is_floored = [&](const Aabb& box) { return cuts(floor, box); };
    if (paint.brush != Brush::hole && std::ranges::none_of(blueprint.level.boxes, is_floored)) {
      WS_TRY(blueprint, changed(std::move(blueprint), Fill{floor}));
    }
    WS_TRY(blueprint, carve_tables(std::move(blueprint), paint.brush == Brush::hole ? merged(room, floor) : room));
    if (paint.brush != Brush::wall) continue;
    WS_TRY(blueprint, changed(std::move(blueprint), Fill{room}));
  }
  return blueprint;
}

/// Whether a lift or stairs come up through the floor of that cell.
bool is_way_up(const Blueprint& blueprint, std::size_t storey, Cell cell) {
  Aabb floor = grown(cell_box(blueprint.building, storey, cell), Vec3(-0.01));
  floor.max.y = blueprint.building.storeys[storey].y - level::kSlab;
  floor.min.y = floor.max.y - 0.1;
  return std::ranges::any_of(blueprint.things, [&](const Thing& thing) {
    const Entity& entity = thing.entity;
    return (entity.kind == "lift" || entity.kind == "stairs") && overlaps(swept_space(entity), floor);
  });
}

}  // namespace

level::Properties materials_of(const Level& level, std::size_t box) {
  const level::Paint paint = box < level.paints.size() ? level.paints[box] : level::Paint{};
  const bool is_even = paint == level::all_faces(paint[0]);
  level::Properties keys;
  for (std::size_t face = 0; face < paint.size(); ++face) {
    if (paint[face] != 0)
      keys[std::string(is_even ? "material" : level::kFaceNames[face])] = level.look.materials[paint[face] - 1].name;
  }
  return keys;
}

std::vector<Entity> lost_solids(const Blueprint& before, const Blueprint& after, const Aabb& region,
                                const Aabb& emptied) {
  std::vector<Entity> pieces;
  for (std::size_t index = 0; index < before.grid_boxes; ++index) {
    const Aabb& box = before.level.boxes[index];
    if (cuts(region, box)) pieces.push_back({"box", common_part(box, region), materials_of(before.level, index)});
  }
  for (std::size_t index = 0; index < after.grid_boxes; ++index) {
    if (cuts(region, after.level.boxes[index])) subtract(pieces, after.level.boxes[index]);
  }
  subtract(pieces, emptied);
  join_neighbours(pieces);
  return pieces;
}

Result<Blueprint> changed(Blueprint blueprint, const Fill& fill) {
  Entity block{"box", fill.box, fill.materials};
  const auto other =
      std::ranges::find_if(blueprint.things, [&](const Thing& thing) { return can_join(thing.entity, block); });
  const auto is_cells = [&] {
    return !as_cells(blueprint, storey_at(blueprint.building, block.box.min.y + kSliver), block).empty();
  };
  if (other == blueprint.things.end() || is_cells()) return with_blocks(std::move(blueprint), {block});
  const Entity old = other->entity;
  block.box = merged(block.box, old.box);
  if (!is_cells()) return changed(std::move(blueprint), Replace{old, block});
  WS_TRY(blueprint, changed(std::move(blueprint), Remove{old}));
  return with_blocks(std::move(blueprint), {block});
}

Result<Blueprint> changed(Blueprint blueprint, const Carve& carve) {
  for (std::size_t storey = 0; storey < blueprint.building.storeys.size(); ++storey) {
    WS_TRY(blueprint, carve_storey(std::move(blueprint), storey, carve.box));
  }
  return carve_tables(std::move(blueprint), carve.box);
}

Result<Blueprint> changed(Blueprint blueprint, const Coat& coat) {
  const Aabb point{coat.inside, coat.inside};
  for (const Thing& thing : blueprint.things) {
    if (!is_solid(thing.entity) || !meets(thing.entity.box, point)) continue;
    Replace replace{thing.entity, thing.entity};
    const auto is_material = [](const auto& key) { return std::holds_alternative<std::string>(key.second); };
    if (coat.key == "material") std::erase_if(replace.after.properties, is_material);
    replace.after.properties[coat.key] = coat.material;
    return changed(std::move(blueprint), replace);
  }
  const std::size_t storey = storey_at(blueprint.building, coat.inside.y);
  const Cell cell = cell_at(blueprint.building, coat.inside);
  if (blueprint.building.storeys.empty() || std::min(cell.column, cell.row) < 0) return Error{"this cannot be painted"};
  WS_TRY(blueprint, with_things_in_tables(std::move(blueprint), storey, {cell}));
  const level::Tile tile = tile_at(blueprint, storey, cell);
  const double height = coat.inside.y - blueprint.building.storeys[storey].y;
  level::Properties entry = entry_at(blueprint, storey, cell);
  const bool has_block = tile.height || tile.stairs;
  if (has_block && !entry.contains("material") && !tile.stairs && !entry.contains("height")) entry["material"] = "wall";
  if (!has_block && entry.contains("material"))
    entry[tile.floor_material != 0 ? "floor_material" : "ceiling_material"] = entry.extract("material").mapped();
  if (height < tile.floor) {
    entry["floor_material"] = coat.material;
  } else if (tile.ceiling && height > *tile.ceiling) {
    entry["ceiling_material"] = coat.material;
  } else if (has_block) {
    entry[coat.key] = coat.material;
  } else {
    return Error{"this cannot be painted"};
  }
  std::vector<CellText> painted;
  for (const Cell& one : with_whole_flights(blueprint, storey, {cell})) painted.push_back({one, entry});
  return with_cells(std::move(blueprint), storey, painted);
}

Result<Blueprint> changed(Blueprint blueprint, const PaintCells& paint) {
  if (blueprint.building.storeys.empty()) return paint_as_boxes(std::move(blueprint), paint);
  if (paint.storey >= blueprint.building.storeys.size()) return Error{"that storey is no longer there"};
  const char32_t symbol = paint.brush == Brush::wall ? '#' : paint.brush == Brush::hole && paint.storey > 0 ? ' ' : '.';
  std::vector<CellText> cells;
  for (const Cell& cell : paint.cells) {
    const char32_t old = symbol_at(blueprint.building, paint.storey, cell);
    const bool is_entry = blueprint.legend.contains(old);
    const bool has_thing =
        is_entry ? tile_at(blueprint, paint.storey, cell).entity.has_value() : !level::among(old, U"#. ");
    if (std::min(cell.column, cell.row) < 0 || has_thing) continue;  // A brush that slips takes no key with it.
    if (old == ' ' && is_way_up(blueprint, paint.storey, cell)) continue;
    if (old != symbol) cells.emplace_back(cell, symbol);
    const Aabb space = cell_box(blueprint.building, paint.storey, cell);
    WS_TRY(blueprint, carve_tables(std::move(blueprint), space));
  }
  return with_cells(std::move(blueprint), paint.storey, cells);
}

Result<Blueprint> changed(const Blueprint& blueprint, const AddStorey& /*storey*/) {
  const level::Building& building = blueprint.building;
  if (building.storeys.empty()) return Error{"a storey stands on a grid, and this level has none"};
  const std::size_t top = building.storeys.size() - 1;
  const level::Sheet& below = building.storeys[top].sheet;
  std::vector<std::u32string> rows(below.height(), std::u32string(below.width, '.'));
  for (int row = 0; row < below.height(); ++row) {
    for (int column = 0; column < below.width; ++column) {
      const level::Tile tile = tile_at(blueprint, top, {column, row});
      if (tile.height >= building.storeys[top].wall_height) rows[row][column] = '#';
      if (top > 0 && below.at({column, row}) == ' ' && column >= std::ssize(below.rows[row].symbols))
        rows[row][column] = ' ';
    }
  }
  const core::TomlKeys keys{{"grid", grid_literal(rows, building.storeys[0].sheet.indent)}};
  return rewritten(blueprint, core::with_tables(blueprint.text, "storey", {&keys, 1}));
}

}  // namespace wallslide::editor
