#include "level/storeys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "level/grid_boxes.hpp"
#include "level/letters.hpp"
#include "level/limits.hpp"
#include "level/materials.hpp"

namespace wallslide::level {
namespace {

constexpr double kHighestRiser = 0.25;  // Metres.
constexpr double kPanelThickness = 0.1;

/// Cells from `first` up to, but not including, `end`.
struct CellRect {
  Cell first;
  Cell end;
};

/// Covers the cells whose `kind_at` is not 0 with rectangles of one kind each: the longest run east, and then as many
/// rows below as repeat it.
template <class KindAt, class Emit>
void for_each_rect(const Sheet& sheet, KindAt kind_at, Emit emit) {
  std::vector<int> covered_until(sheet.width);  // For each column, the first row that no rectangle holds yet.
  for (int row = 0; row < sheet.height(); ++row) {
    for (int column = 0; column < sheet.width; ++column) {
      const char32_t kind = covered_until[column] > row ? 0 : kind_at(Cell{column, row});
      if (kind == 0) continue;
      Cell end{column + 1, row + 1};
      while (end.column < sheet.width && covered_until[end.column] <= row && kind_at(Cell{end.column, row}) == kind)
        ++end.column;
      const auto repeats = [&](int below) {
        for (int at = column; at < end.column; ++at) {
          if (kind_at(Cell{at, below}) != kind) return false;
        }
        return true;
      };
      while (end.row < sheet.height() && repeats(end.row)) ++end.row;
      std::fill(covered_until.begin() + column, covered_until.begin() + end.column, end.row);
      emit(kind, CellRect{{column, row}, end});
    }
  }
}

/// One storey, as it is being built.
struct Site {
  const Building& building;
  std::size_t index;
  const Schema& schema;
  Draft& draft;
  const Storey& storey = building.storeys[index];
  Grid blocks = {.columns = storey.sheet.width,
                 .rows = storey.sheet.height(),
                 .cell_size = building.cell_size,
                 .wall_height = storey.wall_height};

  [[nodiscard]] bool is_ground() const { return index == 0; }
  /// Null for a symbol that the legend lacks.
  [[nodiscard]] const Tile* tile(char32_t symbol) const {
    const auto found = building.legend.find(symbol);
    return found == building.legend.end() ? nullptr : &found->second;
  }
  /// Metres up to the next storey's floor, or else to the top of the walls.
  [[nodiscard]] double rise() const {
    return index + 1 < building.storeys.size() ? building.storeys[index + 1].y - storey.y : storey.wall_height;
  }
  [[nodiscard]] Aabb box(const CellRect& rect, double bottom, double top) const {
    const auto edge = [&](int at) { return block_edge(blocks, building.thin, at); };
    return {{edge(rect.first.column), storey.y + bottom, edge(rect.first.row)},
            {edge(rect.end.column), storey.y + top, edge(rect.end.row)}};
  }
};

Error refusal(const Site& site, Cell at, std::string message) {
  const FilePlace place = site.storey.sheet.place(at);
  return {std::move(message), "", place.line, place.column};
}

void add_mark(Site& site, char32_t letter, Cell block) {
  const Cell cell = site.building.thin ? Cell{block.column / 2, block.row / 2} : block;
  const Vec3 place = site.building.place_of(cell, site.index);
  const FilePlace source = site.storey.sheet.place(block);
  Level& level = site.draft.level;
  std::optional<Vec3>& mark = letter == 'S' ? level.start : level.exit;
  if (place.y == 0) {
    (letter == 'S' ? site.draft.starts : site.draft.exits).push_back({cell, source});
  } else if (mark) {
    site.draft.warn(letter == 'S' ? "several-starts" : "several-exits",
                    "there is another of these, so this one is not used", source);
  } else {
    mark = place;
    (letter == 'S' ? level.start_place : level.exit_place) = source;
  }
}

/// The letter that a symbol is for the schema, or S or E; 0 if it is neither.
char32_t letter_of(const Site& site, char32_t symbol) {
  if (const Tile* tile = site.tile(symbol)) {
    if (!tile->entity) return 0;
    return tile->entity->kind == "start" ? 'S' : tile->entity->kind == "exit" ? 'E' : symbol;
  }
  return symbol == '#' || symbol == '.' || symbol == ' ' ? 0
         : site.schema.letters.contains(symbol)          ? symbol
                                                         : upper_case(symbol);
}

/// Notes a cell's mark or entity. Entities that fill rectangles are left to build_rect().
Status read_symbol(Site& site, Cell at, std::vector<LetterMark>& letters) {
  const char32_t symbol = site.storey.sheet.at(at);
  const char32_t letter = letter_of(site, symbol);
  const bool is_mark = letter == 'S' || letter == 'E';
  if (letter == 0 || (!is_mark && site.schema.classes.empty())) return {};
  if (!is_mark && !site.schema.letters.contains(letter)) {
    return refusal(site, at,
                   fmt::format("{} has no meaning in a grid; use # for a wall, . or a space for floor, S start, E "
                               "exit, {}, or give it one under [legend]",
                               in_quotes(symbol), site.schema.letter_help));
  }
  const Shape shape = is_mark ? Shape::point : shape_of(site.schema.letters.at(letter), site.schema);
  const int odd_places = at.column % 2 + at.row % 2;
  if (site.building.thin && shape == Shape::doorway && odd_places == 0)
    return refusal(site, at, "with thin_walls, a door must stand in a cell or between two, not at a corner");
  if (site.building.thin && shape == Shape::point && odd_places < 2)
    return refusal(site, at, "with thin_walls, a letter must stand in a cell, not where a wall could");
  if (is_mark) {
    add_mark(site, letter, at);
  } else if (shape == Shape::point || shape == Shape::doorway) {
    const Tile* tile = site.tile(symbol);
    if (letters.size() < kMaxMarks)
      letters.push_back({letter, at, site.storey.y + (tile != nullptr ? tile->floor : 0)});
    else
      ++site.draft.surplus[letter];
  }
  return {};
}

/// The part of a box that lies along one of its sides.
Aabb panel_of(Aabb box, const Side& side) {
  const int axis = side.columns != 0 ? 0 : 2;
  if (side.columns + side.rows < 0) box.max[axis] = box.min[axis] + kPanelThickness;
  if (side.columns + side.rows > 0) box.min[axis] = box.max[axis] - kPanelThickness;
  return box;
}

void build_flight(Level& level, const Aabb& space, const Side& way, const Paint& paint) {
  const Vec3 half = (space.max - space.min) * 0.5;
  const Vec3 to_top(way.columns * half.x, half.y, way.rows * half.z);
  add_stairs(level, centre(space) - to_top, centre(space) + to_top, 2 * (way.columns != 0 ? half.z : half.x), paint);
}

void build_rect(Site& site, const Tile& tile, const CellRect& rect) {
  Level& level = site.draft.level;
  const double walls = site.storey.wall_height;
  if (tile.stairs) {
    build_flight(
        level, site.box(rect, tile.floor, tile.height ? tile.floor + *tile.height : std::max(site.rise(), tile.floor)),
        *tile.stairs, tile.paint);
  } else if (tile.height) {
    add_box(
        level,
        site.box(rect, tile.floor, std::isinf(*tile.height) ? std::max(walls, tile.floor) : tile.floor + *tile.height),
        tile.paint);
  }
  if (tile.ceiling)
    add_box(level, site.box(rect, *tile.ceiling, std::max(walls, *tile.ceiling + kSlab)),
            all_faces(tile.ceiling_material));
  if (!tile.entity || site.schema.find(tile.entity->kind) == nullptr) return;
  const Shape shape = shape_of(*tile.entity, site.schema);
  Entity entity = *tile.entity;
  if (shape == Shape::slab) entity.box = site.box(rect, tile.floor - kSlab, tile.floor);
  if (shape == Shape::volume)
    entity.box = site.box(rect, tile.floor, std::max(tile.ceiling.value_or(walls), tile.floor));
  if (shape == Shape::panel)
    entity.box = panel_of(site.box(rect, tile.floor, tile.floor < 0 ? 0 : std::max(site.rise(), tile.floor)),
                          tile.side.value_or(kNorth));
  if (shape != Shape::point && shape != Shape::doorway) level.entities.push_back(std::move(entity));
}

/// Above the ground a space is a hole. Among thin walls, a space between two cells has a floor unless one is a hole.
bool is_hole(const Site& site, Cell at) {
  const Sheet& sheet = site.storey.sheet;
  if (site.is_ground() || sheet.at(at) != ' ') return false;
  if (!site.building.thin) return true;
  for (const int column : {at.column - 1 + at.column % 2, at.column + 1 - at.column % 2}) {
    for (const int row : {at.row - 1 + at.row % 2, at.row + 1 - at.row % 2}) {
      if (!site.blocks.holds({column, row}) || sheet.at({column, row}) == ' ') return true;
    }
  }
  return false;
}

void build_floors(Site& site) {
  const Sheet& sheet = site.storey.sheet;
  const auto is_sunk_or_painted = [](const auto& entry) {
    return entry.second.floor < 0 || entry.second.floor_material != 0;
  };
  // A plain ground keeps the one slab that every grid has, and only what is raised is added.
  const bool has_slab = site.is_ground() && std::ranges::none_of(site.building.legend, is_sunk_or_painted);
  site.draft.has_own_floor |= site.is_ground() && !has_slab;
  double bottom = has_slab ? 0 : -kFloorThickness;
  if (site.is_ground()) {
    for (const auto& [symbol, tile] : site.building.legend)
      bottom = has_slab ? 0 : std::min(bottom, tile.floor - kFloorThickness);
  } else {
    const Storey& below = site.building.storeys[site.index - 1];
    bottom = -std::clamp(site.storey.y - below.y - below.wall_height, kSlab, 1.0);  // Down to the walls below.
  }
  const auto floor_at = [&](Cell at) -> char32_t {
    const Tile* tile = site.tile(sheet.at(at));
    if (tile != nullptr && (tile->floor != 0 || tile->floor_material != 0)) return sheet.at(at);
    return has_slab || is_hole(site, at) ? 0 : U'\n';  // No symbol is a line end, so that stands for plain floor.
  };
  for_each_rect(sheet, floor_at, [&](char32_t symbol, const CellRect& rect) {
    const Tile tile = symbol == '\n' ? Tile() : *site.tile(symbol);
    add_box(site.draft.level, site.box(rect, std::min(bottom, tile.floor - kSlab), tile.floor),
            all_faces(tile.floor_material));
  });
}

/// Whether a level is one grid, whose legend does no more than give whole walls their materials.
bool only_paints_walls(const Building& building) {
  const auto is_painted_wall = [](const auto& entry) {
    const Tile& tile = entry.second;
    return tile.height && std::isinf(*tile.height) && tile.paint == all_faces(tile.paint[0]) &&
           tile.floor_material == 0;
  };
  return building.storeys.size() == 1 && !building.legend.empty() &&
         std::ranges::all_of(building.legend, is_painted_wall);
}

std::vector<MaterialId> wall_materials(const Site& site) {
  std::vector<MaterialId> materials(site.blocks.cells.size());
  for (std::size_t index = 0; index < materials.size(); ++index) {
    if (const Tile* tile = site.tile(site.storey.sheet.at(site.blocks.cell(index)))) materials[index] = tile->paint[0];
  }
  return materials;
}

/// The ground's plain walls are left to its Grid.
Status build_storey(Site site) {
  const Sheet& sheet = site.storey.sheet;
  Grid& blocks = site.blocks;
  blocks.cells.resize(static_cast<std::size_t>(blocks.columns) * blocks.rows);
  std::vector<LetterMark> letters;
  std::vector<std::size_t> tiles_in_the_way;
  for (std::size_t index = 0; index < blocks.cells.size(); ++index) {
    const char32_t symbol = sheet.at(blocks.cell(index));
    const Tile* tile = site.tile(symbol);
    if (tile != nullptr ? tile->height > kHighestRiser && !tile->stairs : symbol == '#') blocks.cells[index] = kSolid;
    if (tile != nullptr && blocks.cells[index] == kSolid) tiles_in_the_way.push_back(index);
    if (tile != nullptr || (symbol != '#' && symbol != '.')) WS_CHECK(read_symbol(site, blocks.cell(index), letters));
  }
  site.draft.letters.swap(letters);  // Counted as letters, before neighbours join, as in every other format.
  WS_CHECK(check_counts(site.draft, site.schema));
  site.draft.letters.swap(letters);
  add_letters(letters, blocks, site.building.thin, site.schema, site.draft.level);

  if (only_paints_walls(site.building)) {
    site.draft.level.grid = site.building.thin ? as_thin_walls(blocks) : blocks;
    site.draft.level.grid->materials = wall_materials(site);
    return {};
  }
  if (!site.is_ground() || !site.building.legend.empty()) {
    build_floors(site);
    const Tile wall{.height = site.storey.wall_height};
    const auto built_at = [&](Cell at) {
      return site.tile(sheet.at(at)) != nullptr || (sheet.at(at) == '#' && !site.is_ground()) ? sheet.at(at) : 0;
    };
    for_each_rect(sheet, built_at, [&](char32_t symbol, const CellRect& rect) {
      if (site.draft.level.boxes.size() <= kMaxBuiltBoxes)
        build_rect(site, site.tile(symbol) != nullptr ? *site.tile(symbol) : wall, rect);
    });
  }
  if (site.draft.level.boxes.size() > kMaxBuiltBoxes)
    return Error{fmt::format("the legend and the storeys make more boxes than the limit of {}", kMaxBuiltBoxes)};
  if (!site.is_ground()) return {};
  for (const std::size_t index : tiles_in_the_way) blocks.cells[index] = kNoRoom;
  site.draft.level.grid = site.building.thin ? as_thin_walls(blocks) : std::move(blocks);
  return {};
}

}  // namespace

Vec3 Building::place_of(Cell cell, std::size_t storey) const {
  Vec3 place = Grid{.cell_size = cell_size}.centre(cell);
  if (storey >= storeys.size()) return place;
  const Sheet& sheet = storeys[storey].sheet;
  const Cell block = thin ? Cell{2 * cell.column + 1, 2 * cell.row + 1} : cell;
  const auto tile = block.row < sheet.height() ? legend.find(sheet.at(block)) : legend.end();
  place.y = storeys[storey].y + (tile != legend.end() ? tile->second.floor : 0);
  return place;
}

Status build_storeys(const Building& building, const Schema& schema, Draft& draft) {
  Schema lettered = schema;
  for (const auto& [symbol, tile] : building.legend) {
    if (tile.entity && schema.find(tile.entity->kind) != nullptr) lettered.letters[symbol] = *tile.entity;
  }
  for (std::size_t index = 0; index < building.storeys.size(); ++index) {
    const Sheet& sheet = building.storeys[index].sheet;
    if (index > 0 && sheet.width == 0) continue;
    const Status built = build_storey({building, index, lettered, draft});
    if (!built)
      return built.error().line > 0 || sheet.rows.empty() ? built
                                                          : Error{built.error().message, "", sheet.rows[0].line - 1};
  }
  return {};
}

void add_stairs(Level& level, const Vec3& from, const Vec3& to, double width, const Paint& paint) {
  const Vec3 way = to - from;
  const int count = std::max(static_cast<int>(std::ceil(way.y / kHighestRiser - 1e-9)), 1);
  const Vec3 aside = std::abs(way.x) > std::abs(way.z) ? Vec3(0, 0, width / 2) : Vec3(width / 2, 0, 0);
  for (int step = 0; step < count; ++step) {
    // Each step is a slab from its riser to the far end.
    const Vec3 foot = from + way * (static_cast<double>(step) / count) - aside;
    const Vec3 back =
        Vec3(to.x, step + 1 == count ? to.y : from.y + way.y * (static_cast<double>(step + 1) / count), to.z) + aside;
    add_box(level, merged({foot, foot}, {back, back}), paint);
  }
}

}  // namespace wallslide::level
