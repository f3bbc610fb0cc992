// Maps from the Tiled editor. The format has no notion of a wall, so this goes by what people call them.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "core/files.hpp"
#include "core/text.hpp"
#include "import/formats.hpp"
#include "import/tiled/canvas.hpp"
#include "level/grid_search.hpp"
#include "level/sheet.hpp"

namespace wallslide::importer {
namespace {

bool is_xml(std::string_view text) { return core::trimmed(text).starts_with('<'); }

Status read_tileset_file(const std::filesystem::path& path, std::uint32_t first_id, TiledMap& map) {
  WS_TRY(const std::string bytes, core::read_file(path));
  const std::string text = core::decode_text(bytes);
  return is_xml(text) ? parse_tileset_xml(text, first_id, map) : parse_tileset_json(text, first_id, map);
}

/// A map can do without a tileset that is missing, if something else marks its walls. A corrupt one is an error.
Status read_other_files(const Source& source, TiledMap& map, Draft& draft) {
  if (const std::size_t count = map.tileset_files.size(); count > kMaxTilesetFiles) {
    return Error{fmt::format("the map names {} tileset files; the limit is {}", count, kMaxTilesetFiles)};
  }
  for (const auto& [first_id, name] : map.tileset_files) {
    const std::filesystem::path path = path_beside(source.path, name);
    draft.level.side_files.push_back(path);
    if (std::error_code ignored; !exists(path, ignored)) {
      draft.warn("missing-tileset", fmt::format("the tileset '{}' is missing, so its tiles have no properties", name));
    } else if (const Status read = read_tileset_file(path, first_id, map); !read) {
      return Error{read.error().message, path.string(), read.error().line};
    }
  }
  if (!map.templates.empty()) {
    draft.warn("object-template",
               fmt::format("templates such as '{}' are not read; export with Detach templates", map.templates[0]));
  }
  return {};
}

Role role_of_tile(const TiledMap& map, std::uint32_t tile) {
  const auto found = map.tile_roles.find(tile);
  return found == map.tile_roles.end() ? Role::none : found->second;
}

Role role_of_object(const TiledMap& map, const TiledLayer& layer, const TiledObject& object) {
  return first_role({object.role, role_of_tile(map, object.tile), layer.role});
}

std::string list_layers(const TiledMap& map) {
  std::vector<std::string> entries;
  for (const TiledLayer& layer : map.layers) {
    std::size_t tiles = 0;
    for (const TileChunk& chunk : layer.chunks) tiles += chunk.tiles.size() - std::ranges::count(chunk.tiles, 0U);
    const bool objects = !layer.objects.empty();
    entries.push_back(fmt::format("'{}' ({} {})", layer.names.back(), objects ? layer.objects.size() : tiles,
                                  objects ? "objects" : "tiles"));
  }
  return entries.empty() ? "none" : fmt::format("{}", fmt::join(entries, ", "));
}

/// In a layer with no empty cell, some tile must be the floor.
void spare_commonest_tile(const TiledLayer& layer, const Canvas& canvas, TiledMap& map, Draft& draft) {
  std::map<std::uint32_t, std::size_t> counts;
  std::size_t filled = 0;
  for_each_tile(canvas, layer, [&](Cell, std::uint32_t tile) {
    ++counts[tile];
    ++filled;
  });
  const auto is_floor = [&](const auto& count) { return role_of_tile(map, count.first) == Role::floor; };
  if (filled < canvas.grid.cells.size() || std::ranges::any_of(counts, is_floor)) return;
  // A maze has a wall all round it, and that may well be its commonest tile.
  std::map<std::uint32_t, std::size_t> on_border;
  const Grid& grid = canvas.grid;
  for_each_tile(canvas, layer, [&](Cell cell, std::uint32_t tile) {
    if (cell.row == 0 || cell.column == 0 || cell.row == grid.rows - 1 || cell.column == grid.columns - 1)
      ++on_border[tile];
  });
  const auto by_count = [](const auto& entry) { return entry.second; };
  const auto frame = *std::ranges::max_element(on_border, {}, by_count);
  if (counts.size() > 1 && std::cmp_greater_equal(frame.second + 6, 2 * (grid.columns + grid.rows)))
    counts.erase(frame.first);
  const std::uint32_t floor = std::ranges::max_element(counts, {}, by_count)->first;
  map.tile_roles[floor] = Role::floor;
  draft.guess(fmt::format("'{}' has no empty cell, so tile {} is floor (--walls)", layer.names.back(), floor));
}

/// --walls and --layer replace whatever the map says of walls.
void forget_walls(TiledMap& map) {
  const auto forget = [](Role& role) { role = role == Role::wall || role == Role::floor ? Role::none : role; };
  for (auto& [tile, role] : map.tile_roles) forget(role);
  for (TiledLayer& layer : map.layers) {
    forget(layer.role);
    for (TiledObject& object : layer.objects) forget(object.role);
  }
}

Status choose_layer(const std::string& wanted, TiledMap& map) {
  bool found = false;
  for (TiledLayer& layer : map.layers) {
    if (std::ranges::count(layer.names, core::lower_case(wanted), core::lower_case) == 0) continue;
    layer.role = Role::wall;
    found = true;
  }
  if (found) return {};
  return Error{fmt::format("--layer '{}' names no layer; the layers are {}", wanted, list_layers(map))};
}

using TileRanges = std::vector<std::pair<std::int64_t, std::int64_t>>;

Result<TileRanges> parse_tile_ranges(std::string_view text) {
  TileRanges ranges;
  for (const std::string_view word : words_of(text, ", ")) {
    const auto ends = core::split(word, '-');
    const auto first = core::parse_integer(ends.front());
    const auto last = core::parse_integer(ends.back());
    if (ends.size() > 2 || !first || !last) {
      return Error{fmt::format("for a Tiled map, --walls lists global tile ids, such as 1,5-8; found '{}'", text)};
    }
    ranges.emplace_back(*first, *last);
  }
  return ranges;
}

/// What makes walls, as it is found.
struct Walls {
  std::vector<CellRect> rects;
  std::vector<std::string> sources;
  std::size_t other_shapes = 0;
};

void add_wall_tiles(const TiledMap& map, const TiledLayer& layer, const TileRanges& ranges, Canvas& canvas,
                    Walls& walls) {
  bool found = false;
  for_each_tile(canvas, layer, [&](Cell cell, std::uint32_t tile) {
    const auto listed = [&](const auto& range) { return tile >= range.first && tile <= range.second; };
    const bool wall = ranges.empty() ? first_role({role_of_tile(map, tile), layer.role}) == Role::wall
                                     : std::ranges::any_of(ranges, listed);
    if (wall) canvas.grid.cells[canvas.grid.index(cell)] = kSolid;
    found = found || wall;
  });
  const bool whole = layer.role == Role::wall && ranges.empty();
  if (found) walls.sources.push_back(fmt::format("{} '{}'", whole ? "the layer" : "tiles in", layer.names.back()));
}

void add_wall_objects(const TiledMap& map, const TiledLayer& layer, const Canvas& canvas, Walls& walls) {
  const std::size_t before = walls.rects.size();
  for (const TiledObject& object : layer.objects) {
    if (role_of_object(map, layer, object) != Role::wall) continue;
    if (object.rectangle && std::fmod(object.rotation, 90) == 0) {
      walls.rects.push_back(rect_of(canvas, layer, object));
    } else {
      ++walls.other_shapes;
    }
  }
  if (const std::size_t count = walls.rects.size() - before; count > 0) {
    walls.sources.push_back(fmt::format("{} rectangles in '{}'", count, layer.names.back()));
  }
}

/// Rectangles that are drawn over most of the wall tiles are their true outline, and the tiles only their picture.
bool rectangles_outline_tiles(const Walls& walls, const Grid& grid) {
  if (walls.rects.empty()) return false;
  Grid bare = grid;
  for (const CellRect& rect : walls.rects)
    for_each_cell(bare, rect, [&](Cell cell) { bare.cells[bare.index(cell)] = 0; });
  return 2 * std::ranges::count(bare.cells, kSolid) < std::ranges::count(grid.cells, kSolid);
}

/// Each rectangle costs time for each cell under it, however many others lie there too.
Status check_cover(std::span<const CellRect> rects, const Grid& grid) {
  const glm::dvec2 size(grid.columns, grid.rows);
  double cells = 0;
  for (const CellRect& rect : rects) {
    const glm::dvec2 sides = glm::max(glm::min(glm::ceil(rect.max), size) - glm::max(glm::floor(rect.min), 0.0), 1.0);
    cells += sides.x * sides.y;
  }
  if (!(cells > kMaxTilesHeld)) return {};
  return Error{fmt::format("the wall rectangles cover {} tiles in all; the limit is {}", cells, kMaxTilesHeld)};
}

Result<Walls> find_walls(TiledMap& map, const LoadOptions& options, Canvas& canvas, Draft& draft) {
  WS_TRY(const TileRanges ranges, parse_tile_ranges(options.walls));
  if (!ranges.empty() || !options.layers.empty()) forget_walls(map);
  for (const std::string& name : options.layers) WS_CHECK(choose_layer(name, map));
  Walls walls;
  for (const TiledLayer& layer : map.layers) add_wall_objects(map, layer, canvas, walls);
  WS_CHECK(check_cover(walls.rects, canvas.grid));
  const std::size_t object_sources = walls.sources.size();
  for (const TiledLayer& layer : map.layers) {
    if (!options.layers.empty() && layer.role != Role::wall) continue;
    if (layer.role == Role::wall && ranges.empty()) spare_commonest_tile(layer, canvas, map, draft);
    add_wall_tiles(map, layer, ranges, canvas, walls);
  }
  if (options.layers.empty() && rectangles_outline_tiles(walls, canvas.grid)) {
    std::ranges::fill(canvas.grid.cells, 0);
    walls.sources.resize(object_sources);
  }
  return walls;
}

Error unmarked_walls(const TiledMap& map, const Draft& draft) {
  std::string message = fmt::format(
      "nothing in this map marks its walls; name the layer that holds them with --layer, or their tiles with --walls. "
      "The layers are {}",
      list_layers(map));
  for (const Problem& problem : draft.level.problems) message += "; " + problem.message;
  return {message};
}

void add_mark(Role role, Cell cell, Draft& draft) {
  if (role == Role::start) draft.starts.push_back({cell});
  if (role == Role::exit) draft.exits.push_back({cell});
  if (role == Role::actor) draft.add_actor({cell});
}

/// An object marks its cell, or its very place where the cell's centre is too near a wall.
void add_object_mark(Role role, const CellRect& rect, const Grid& grid, Draft& draft) {
  if (role != Role::start && role != Role::exit && role != Role::actor) return;
  const glm::dvec2 middle = (rect.min + rect.max) / 2.0 * grid.cell_size;
  const Vec3 place{middle.x, 0, middle.y};
  const auto cell = cell_under(grid, place);
  Level& level = draft.level;
  if (!cell) {
    if (!level.problems.empty() && level.problems.back().code == "mark-outside") return;
    draft.warn("mark-outside",
               "an object that marks a start, an exit or an actor lies outside the map, and is left out");
  } else if (is_open(grid, *cell) || grid.solid(*cell)) {
    add_mark(role, *cell, draft);
  } else if (role == Role::actor) {
    draft.loose_actors.push_back(place);
  } else if (auto& mark = role == Role::start ? level.start : level.exit; !mark) {
    mark = place;
  }
}

void add_marks(const TiledMap& map, const Canvas& canvas, Draft& draft) {
  // However many layers mark a cell, it is one start or one exit.
  std::vector<bool> taken(2 * canvas.grid.cells.size());
  for (const TiledLayer& layer : map.layers) {
    for_each_tile(canvas, layer, [&](Cell cell, std::uint32_t tile) {
      const Role role = first_role({role_of_tile(map, tile), layer.role});
      if (role == Role::start || role == Role::exit) {
        const std::size_t slot = 2 * canvas.grid.index(cell) + (role == Role::exit ? 1 : 0);
        if (taken[slot]) return;
        taken[slot] = true;
      }
      add_mark(role, cell, draft);
    });
    for (const TiledObject& object : layer.objects) {
      add_object_mark(role_of_object(map, layer, object), rect_of(canvas, layer, object), canvas.grid, draft);
    }
  }
}

}  // namespace

bool is_tiled(const Source& source) {
  const std::string_view text = core::trimmed(source.text);
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  return (text.starts_with('<') && (has("<map") || has("<?xml"))) || (text.starts_with('{') && has("\":"));
}

Result<Draft> read_tiled(const Source& source) {
  const LoadOptions& options = source.options;
  WS_TRY(TiledMap map, is_xml(source.text) ? parse_tiled_xml(source.text) : parse_tiled_json(source.text));
  options.progress("Finding the walls", 0.4);
  Draft draft;
  WS_CHECK(read_other_files(source, map, draft));
  WS_TRY(Canvas canvas, make_canvas(map));
  Grid& grid = canvas.grid;
  grid.cell_size = options.scale.value_or(grid.cell_size);
  WS_TRY(const Walls walls, find_walls(map, options, canvas, draft));
  if (walls.other_shapes > 0) {
    draft.warn("wall-shape",
               fmt::format("{} wall objects are not upright rectangles, and are left out", walls.other_shapes));
  }
  if (walls.sources.empty() && options.layers.empty()) return unmarked_walls(map, draft);
  if (!walls.sources.empty())
    draft.guess(fmt::format("walls are {} (--layer, --walls)", fmt::join(walls.sources, " and ")));
  if (options.invert) invert(grid);
  draft.level.boxes = add_rectangles(walls.rects, grid);
  add_marks(map, canvas, draft);
  draft.level.grid = std::move(grid);
  return draft;
}

}  // namespace wallslide::importer
