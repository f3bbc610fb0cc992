// The walls of a tile map. Editors have no notion of a wall, so this goes by what people call their layers, tiles and
// objects. Where nothing is so named, each layer and each common tile is a reading, which must convince.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <glm/common.hpp>

#include "core/text.hpp"
#include "import/tiled/scene.hpp"
#include "import/tiled/wang.hpp"
#include "level/sheet.hpp"

namespace wallslide::importer {
namespace {

constexpr double kPriorOfUnnamedLayer = 0.9;
constexpr double kPriorOfOneFloorTile = 0.85;
constexpr double kPriorOfPaintedFloor = 0.75;
constexpr double kNearlySolid = 0.85;  // Of the cells.
constexpr std::size_t kMostGuesses = 24;
constexpr double kMostGuessedTiles = 1e8;  // Over all guesses.

Role role_of_tile(const TiledMap& map, std::uint32_t tile) {
  const auto found = map.tile_roles.find(tile);
  return found == map.tile_roles.end() ? Role::none : found->second;
}

std::string list_layers(const TiledMap& map) {
  std::vector<std::string> entries;
  for (const TiledLayer& layer : map.layers) {
    if (layer.is_art) continue;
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

/// Whether a tile of a layer is wall.
using WallRule = std::function<bool(const TiledLayer& layer, std::uint32_t tile)>;

/// What makes walls, as it is found.
struct Walls {
  Grid grid;
  std::vector<CellRect> rects = {};
  std::vector<std::string> sources = {};
  std::size_t other_shapes = 0;
};

struct MapView {
  const TiledMap& map;
  const Canvas& canvas;
  const LoadOptions& options;
  TileRoles roles{map, options};
  std::vector<std::uint32_t> tops = top_tiles(map, canvas);
};

/// The tiles of a layer that does not line up with the grid are rectangles.
void add_wall_tiles(const MapView& view, const TiledLayer& layer, const WallRule& is_wall, Walls& walls) {
  const glm::dvec2 shift = misalignment(view.canvas, layer);
  std::size_t found = 0;
  std::size_t all = 0;
  for_each_tile(view.canvas, layer, [&](Cell cell, std::uint32_t tile) {
    const Role chosen = view.roles.chosen(layer, tile);
    ++all;
    if (chosen == Role::none ? !is_wall(layer, tile) : chosen != Role::wall) return;
    ++found;
    const glm::dvec2 corner = glm::dvec2(cell.column, cell.row) + shift;
    if (shift == glm::dvec2(0) || walls.rects.size() > kMaxMarks) {
      walls.grid.cells[walls.grid.index(cell)] = kSolid;
    } else {
      walls.rects.push_back({corner, corner + 1.0});
    }
  });
  if (found == 0) return;
  walls.sources.push_back(fmt::format("{}the {}layer '{}'", found == all ? "" : "tiles in ",
                                      layer.is_hidden ? "hidden " : "", layer.names.back()));
}

void add_wall_objects(const MapView& view, const TiledLayer& layer, Walls& walls) {
  const std::size_t before = walls.rects.size();
  for (const TiledObject& object : layer.objects) {
    if (view.roles.of_object(layer, object) != Role::wall) continue;
    if (object.rectangle && is_upright(object)) {
      walls.rects.push_back(rect_of(view.canvas, layer, object));
    } else {
      ++walls.other_shapes;
    }
  }
  if (const std::size_t count = walls.rects.size() - before; count > 0) {
    walls.sources.push_back(
        fmt::format("{} rectangles in '{}'{}", count, layer.names.back(), layer.is_hidden ? ", which is hidden" : ""));
  }
}

/// Rectangles that are drawn over most of the wall tiles are their true outline, and the tiles only their picture.
bool rectangles_outline_tiles(std::span<const CellRect> rects, const Grid& grid) {
  if (rects.empty()) return false;
  Grid bare = grid;
  for (const CellRect& rect : rects) for_each_cell(bare, rect, [&](Cell cell) { bare.cells[bare.index(cell)] = 0; });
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

Result<Walls> find_walls(const MapView& view, const WallRule& is_wall, Grid ground) {
  Walls walls{std::move(ground)};
  for (const TiledLayer& layer : view.map.layers) add_wall_objects(view, layer, walls);
  WS_CHECK(check_cover(walls.rects, walls.grid));
  const std::size_t object_sources = walls.sources.size();
  const std::size_t object_rects = walls.rects.size();
  for (const TiledLayer& layer : view.map.layers) add_wall_tiles(view, layer, is_wall, walls);
  const bool is_chosen = !view.options.layers.empty() || !view.options.roles.empty();
  if (!is_chosen && rectangles_outline_tiles(std::span(walls.rects).first(object_rects), walls.grid)) {
    std::ranges::fill(walls.grid.cells, 0);
    walls.sources.resize(object_sources);
  }
  return walls;
}

Error unmarked_walls(const TiledMap& map, const Draft& draft) {
  const auto is_empty = [](const TiledLayer& layer) {
    return layer.objects.empty() &&
           std::ranges::all_of(layer.chunks, [](const TileChunk& chunk) { return std::ranges::max(chunk.tiles) == 0; });
  };
  if (std::ranges::all_of(map.layers, is_empty)) return {"the map has no tiles and no objects, so it shows no walls"};
  std::string message = fmt::format(
      "nothing in this map marks its walls; name the layer that holds them with --layer, or their tiles with --walls. "
      "The layers are {}",
      list_layers(map));
  for (const Problem& problem : draft.level.problems) message += "; " + problem.message;
  return {message};
}

Status offer_walls(const MapView& view, Walls walls, Reading reading, Readings& readings) {
  Draft& draft = reading.draft;
  if (walls.other_shapes > 0)
    draft.warn("wall-shape",
               fmt::format("{} wall objects are not upright rectangles, and are left out", walls.other_shapes));
  draft.guess(reading.description + " (--layer, --walls)");
  if (view.options.invert) invert(walls.grid);
  draft.level.boxes = add_rectangles(walls.rects, walls.grid);
  draft.level.grid = std::move(walls.grid);
  WS_CHECK(add_objects(view.map, view.canvas, view.options, draft));
  if (!draft.level.grid->thin_walls) add_tile_art(view.map, view.tops, draft.level);
  show_tiles(view.map, view.tops, view.options, reading);
  readings.offer(std::move(reading));
  return {};
}

struct WallGuess {
  const TiledLayer* layer;
  std::string description;
  double prior;
  std::function<bool(std::uint32_t tile)> is_wall;  // 0 is an empty cell.
};

void add_guesses(const Canvas& canvas, const TiledLayer& layer, std::vector<WallGuess>& guesses) {
  constexpr std::size_t kCommonTiles = 3;
  std::map<std::uint32_t, std::size_t> counts;
  std::size_t filled = 0;
  for_each_tile(canvas, layer, [&](Cell, std::uint32_t tile) {
    ++counts[tile];
    ++filled;
  });
  const auto add = [&](const std::string& what, double prior, std::function<bool(std::uint32_t)> is_wall) {
    guesses.push_back({&layer, fmt::format("in '{}', {}", layer.names.back(), what), prior, std::move(is_wall)});
  };
  if (layer.role == Role::none && filled > 0 && filled < canvas.grid.cells.size()) {
    add("every tile is wall", kPriorOfUnnamedLayer, [](std::uint32_t tile) { return tile != 0; });
    add("every tile is floor", kPriorOfPaintedFloor, [](std::uint32_t tile) { return tile == 0; });
  }
  const std::size_t kinds = counts.size();
  for (std::size_t i = 0; kinds > 1 && i < std::min(kinds, kCommonTiles); ++i) {
    const std::uint32_t common =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    counts.erase(common);
    add(fmt::format("all but tile {} is wall", common), kPriorOfOneFloorTile,
        [=](std::uint32_t tile) { return tile != common && tile != 0; });
    add(fmt::format("tile {} is wall", common), kPriorOfUnnamedLayer,
        [=](std::uint32_t tile) { return tile == common; });
  }
}

/// Tries the layers that have that role.
Status offer_guesses(const MapView& view, Role role, const Reading& model, Readings& readings) {
  std::vector<WallGuess> guesses;
  const double affordable =
      std::min<double>(kMostGuesses, kMostGuessedTiles / (view.map.tiles_held + static_cast<double>(view.tops.size())));
  for (const TiledLayer& layer : view.map.layers) {
    if (layer.role == role && !layer.is_art && static_cast<double>(guesses.size()) < affordable)
      add_guesses(view.canvas, layer, guesses);
  }
  if (guesses.empty()) guesses.push_back({nullptr, "no walls", 0, [](std::uint32_t) { return false; }});
  for (const WallGuess& guess : guesses) {
    Grid ground = view.canvas.grid;
    if (guess.is_wall(0)) {
      invert(ground);
      for_each_tile(view.canvas, *guess.layer, [&](Cell cell, std::uint32_t) { ground.cells[ground.index(cell)] = 0; });
    }
    const auto is_wall = [&](const TiledLayer& layer, std::uint32_t tile) {
      return &layer == guess.layer && role_of_tile(view.map, tile) == Role::none && guess.is_wall(tile);
    };
    WS_TRY(Walls walls, find_walls(view, is_wall, std::move(ground)));
    Reading reading = model;
    reading.family = reading.description = guess.description;
    reading.prior = guess.prior;
    WS_CHECK(offer_walls(view, std::move(walls), std::move(reading), readings));
  }
  std::optional<Grid> wang = walls_of_wang_tiles(view.tops, view.canvas.grid);
  if (!wang || view.options.invert) return {};
  Reading reading = model;
  reading.family = reading.description = "each tile draws the sides of its cell";
  return offer_walls(view, {*std::move(wang)}, std::move(reading), readings);
}

}  // namespace

Result<Readings> read_tile_map(TiledMap map, Draft draft, const LoadOptions& options) {
  WS_TRY(const TileRanges ranges, parse_tile_ranges(options.walls));
  if (!ranges.empty() || !options.layers.empty()) forget_walls(map);
  for (const std::string& name : options.layers) WS_CHECK(choose_layer(name, map));
  WS_TRY(Canvas canvas, make_canvas(map));
  canvas.grid.cell_size = options.scale.value_or(canvas.grid.cell_size);
  for (const TiledLayer& layer : map.layers) {
    if (layer.role == Role::wall && ranges.empty()) spare_commonest_tile(layer, canvas, map, draft);
  }
  const auto is_wall = [&](const TiledLayer& layer, std::uint32_t tile) {
    if (!options.layers.empty() && layer.role != Role::wall) return false;
    if (ranges.empty()) return first_role({role_of_tile(map, tile), layer.role}) == Role::wall;
    return std::ranges::any_of(ranges, [&](const auto& range) { return tile >= range.first && tile <= range.second; });
  };
  const MapView view{map, canvas, options};
  WS_TRY(Walls walls, find_walls(view, is_wall, canvas.grid));
  const auto solid = static_cast<double>(std::ranges::count(walls.grid.cells, kSolid));
  const bool is_nearly_solid = solid > kNearlySolid * static_cast<double>(walls.grid.cells.size());
  Readings readings;
  const bool is_stated = !walls.sources.empty() || !options.layers.empty();
  if (is_stated) {
    const std::string description =
        walls.sources.empty() ? "no walls" : fmt::format("walls are {}", fmt::join(walls.sources, " and "));
    WS_CHECK(offer_walls(view, std::move(walls),
                         {.description = description, .draft = draft, .sure = kLikely, .family = "stated"}, readings));
  }
  // A layer that is named for the walls may hold floor too, and then it shows little like a maze.
  if (is_nearly_solid && readings.best_score() < kLikely && ranges.empty() && options.layers.empty()) {
    const Reading model{.draft = draft, .sure = kNever, .least = kConvincing, .objection = unmarked_walls(map, draft)};
    WS_CHECK(offer_guesses(view, Role::wall, model, readings));
  }
  // What --as calls wall adds to a guess, so those are still offered.
  if (!is_stated || !options.roles.empty()) {
    const double least = ranges.empty() ? kConvincing : kNever;
    Readings guessed;
    WS_CHECK(offer_guesses(view, Role::none, {.draft = draft, .least = least, .objection = unmarked_walls(map, draft)},
                           guessed));
    std::ranges::move(guessed.all, std::back_inserter(readings.all));
  }
  return readings;
}

}  // namespace wallslide::importer
