#include "import/tiled/scene.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "import/placing.hpp"
#include "level/grid_boxes.hpp"
#include "level/grid_search.hpp"
#include "level/letters.hpp"

namespace wallslide::importer {
namespace {

constexpr double kSlabHeight = 0.2;  // Metres that a lift or a hazard stands above the floor.

Role role_from(PartRole role) {
  return std::array{Role::floor, Role::wall, Role::start, Role::exit}[static_cast<std::size_t>(role)];
}

template <class Key, class Mapped>
Mapped found_in(const std::map<Key, Mapped>& map, const std::type_identity_t<Key>& key) {
  const auto found = map.find(key);
  return found == map.end() ? Mapped() : found->second;
}

NamedObject named_object(const TiledMap& map, const TiledLayer& layer, const TiledObject& object) {
  NamedObject named{{object.type.empty() ? found_in(map.tile_classes, object.tile) : object.type, object.name},
                    {},
                    object.properties,
                    object.id};
  named.names.insert(named.names.end(), layer.names.rbegin(), layer.names.rend());
  return named;
}

/// Drawn from above, an object has no height, so its shape gives it one. A point is moved to its cell's middle.
Aabb fit_to_grid(const Aabb& drawn, Shape shape, const Grid& grid) {
  const Cell cell = *cell_under(grid, centre(drawn));
  const Vec3 size = drawn.max - drawn.min;
  const Vec3 half(grid.cell_size / 2, 0, grid.cell_size / 2);
  if (shape == Shape::point) {
    const Vec3 place = is_open(grid, cell) || grid.solid(cell) ? grid.centre(cell) : centre(drawn);
    return {place, place};
  }
  Aabb box = size.x > 0 && size.z > 0 ? drawn : grown({grid.centre(cell), grid.centre(cell)}, half);
  if (shape == Shape::doorway && (size == Vec3(0) || size == 2.0 * half)) return door_in_block(grid, false, cell);
  if (shape == Shape::doorway) {
    const int across = size.x >= size.z ? 2 : 0;
    box.min[across] = centre(drawn)[across] - kThinWall * half.x;
    box.max[across] = centre(drawn)[across] + kThinWall * half.x;
  }
  box.max.y = shape == Shape::slab ? kSlabHeight : grid.wall_height;
  return box;
}

struct Gatherer {
  const Schema& schema;
  Draft& draft;
  Grid& grid = *draft.level.grid;
  std::vector<NamedObject> things = {};
  std::vector<bool> taken =
      std::vector<bool>(2 * grid.cells.size());  // However many layers mark a cell, it is one mark.
  bool has_warned = false;

  void add_mark(Role role, Cell cell) {
    if (role == Role::actor) return draft.add_actor({cell});
    std::vector<Mark>& marks = role == Role::start ? draft.starts : draft.exits;
    const std::size_t slot = 2 * grid.index(cell) + (role == Role::exit ? 1 : 0);
    if (!taken[slot] && marks.size() < kMaxMarks) marks.push_back({cell});
    taken[slot] = true;
  }

  void add_thing(NamedObject thing, const std::optional<Entity>& entity, Cell cell) {
    const EntityClass* known = entity ? schema.find(entity->kind) : nullptr;
    if (known != nullptr && known->shape == Shape::doorway && grid.solid(cell)) grid.cells[grid.index(cell)] ^= kSolid;
    if (things.size() <= kMaxMarks) things.push_back(std::move(thing));
  }

  /// An object marks its cell, or its very place where the cell's centre is too near a wall.
  void add_object(Role role, NamedObject named, const CellRect& rect) {
    named.box = {Vec3(rect.min.x, 0, rect.min.y) * grid.cell_size, Vec3(rect.max.x, 0, rect.max.y) * grid.cell_size};
    const Vec3 place = centre(named.box);
    const std::optional<Cell> cell = cell_under(grid, place);
    const std::optional<Entity> entity = entity_named(named, schema);
    if (!cell) {
      if ((role != Role::none || entity) && !std::exchange(has_warned, true))
        draft.warn("mark-outside",
                   "an object that marks a start, an exit or an entity lies outside the map, and is left out");
    } else if (role == Role::none || (role == Role::actor && entity)) {
      add_thing(std::move(named), entity, *cell);
    } else if (is_open(grid, *cell) || grid.solid(*cell)) {
      add_mark(role, *cell);
    } else if (role == Role::actor) {
      draft.loose_actors.push_back(place);
    } else if (auto& mark = role == Role::start ? draft.level.start : draft.level.exit; !mark) {
      mark = place;
    }
  }

  /// A tile is an entity by its class, or by a layer whose name is one word, such as "Doors".
  void add_tiles(const TiledMap& map, const Canvas& canvas, const TiledLayer& layer, const TileRoles& roles) {
    const std::string by_layer = words_in(layer.names.back()).size() == 1 ? layer.names.back() : "";
    std::map<std::uint32_t, std::pair<Role, std::optional<Entity>>> known;
    for_each_tile(canvas, layer, [&](Cell cell, std::uint32_t tile) {
      const auto named = [&] {
        return NamedObject{{found_in(map.tile_classes, tile), "", by_layer}, {grid.centre(cell), grid.centre(cell)}};
      };
      const auto [entry, is_new] = known.try_emplace(tile);
      auto& [role, entity] = entry->second;
      if (is_new) role = roles.of_tile(layer, tile);
      if (is_new && roles.chosen(layer, tile) == Role::none) entity = entity_named(named(), schema);
      if (role == Role::start || role == Role::exit || role == Role::actor) {
        add_mark(role, cell);
      } else if (entity && entity->kind != kLight && found_in(map.tile_roles, tile) != Role::wall) {
        add_thing(named(), entity, cell);
      }
    });
  }
};

/// A path with a fragment for a tile of a sheet. Empty if it has no art that is there.
std::filesystem::path art_of(const TiledMap& map, std::uint32_t tile) {
  std::filesystem::path art = found_in(map.tile_art, tile);
  if (const TileSheet* sheet = sheet_of(map, tile); art.empty() && sheet != nullptr && sheet->columns >= 1) {
    const double index = tile - sheet->first_id;
    const glm::dvec2 corner =
        sheet->margin + glm::dvec2(std::fmod(index, sheet->columns), std::floor(index / sheet->columns)) *
                            (sheet->tile_size + sheet->spacing);
    art = fmt::format("{}#xywh={:.0f},{:.0f},{:.0f},{:.0f}", sheet->image.string(), corner.x, corner.y,
                      sheet->tile_size.x, sheet->tile_size.y);
  }
  std::error_code ignored;
  return is_regular_file(without_fragment(art), ignored) ? art : std::filesystem::path();
}

/// The tiles on the walls, or on the floor, commonest first.
std::vector<std::uint32_t> commonest_tiles(std::span<const std::uint32_t> tops, const Grid& grid, std::uint8_t solid) {
  std::map<std::uint32_t, std::size_t> counts;
  for (std::size_t i = 0; i < tops.size(); ++i) {
    if (tops[i] != 0 && (grid.cells[i] & kSolid) == solid) ++counts[tops[i]];
  }
  std::vector<std::uint32_t> tiles;
  tiles.reserve(counts.size());
  for (const auto& [tile, count] : counts) tiles.push_back(tile);
  std::ranges::stable_sort(tiles, std::greater<>(), [&](std::uint32_t tile) { return counts[tile]; });
  return tiles;
}

}  // namespace

TileRoles::TileRoles(const TiledMap& map, const LoadOptions& options) : map_(map), options_(options) {
  for (const auto& [part, role] : options.roles) {
    if (const auto tile = core::parse_integer(part)) tiles_[tile_id(static_cast<double>(*tile))] = role_from(role);
  }
  for (const TiledLayer& layer : map.layers) {
    if (const auto role = chosen_role(options, layer.names.back())) layers_[&layer] = role_from(*role);
  }
}

Role TileRoles::chosen(const TiledLayer& layer, std::uint32_t tile) const {
  return options_.roles.empty() ? Role::none : first_role({found_in(tiles_, tile), found_in(layers_, &layer)});
}

Role TileRoles::of_tile(const TiledLayer& layer, std::uint32_t tile) const {
  const Role by_option = chosen(layer, tile);
  const Role own = first_role({by_option, found_in(map_.tile_roles, tile), layer.role});
  const auto replaces = [&](const RoleChoice& choice) { return role_from(choice.role) == own; };
  const bool is_mark = own == Role::start || own == Role::exit;
  return by_option == Role::none && is_mark && std::ranges::any_of(options_.roles, replaces) ? Role::floor : own;
}

Role TileRoles::of_object(const TiledLayer& layer, const TiledObject& object) const {
  if (const Role by_option = chosen(layer, object.tile); by_option != Role::none) return by_option;
  const bool is_entity = entity_named(object.type, options_.schema) || entity_named(object.name, options_.schema);
  if (is_entity && object.role != Role::wall) return Role::none;
  const Role by_layer = role_of_any_word(layer.names.back());
  return first_role({object.role, of_tile(layer, object.tile), by_layer == Role::wall ? Role::none : by_layer});
}

Status add_objects(const TiledMap& map, const Canvas& canvas, const LoadOptions& options, Draft& draft) {
  const TileRoles roles(map, options);
  Gatherer gatherer{options.schema, draft};
  for (const TiledLayer& layer : map.layers) {
    gatherer.add_tiles(map, canvas, layer, roles);
    for (const TiledObject& object : layer.objects) {
      if (const Role role = roles.of_object(layer, object); role != Role::wall && role != Role::floor)
        gatherer.add_object(role, named_object(map, layer, object), rect_of(canvas, layer, object));
    }
  }
  const auto fit = [&](const NamedObject& object, Shape shape) {
    return fit_to_grid(object.box, shape, gatherer.grid);
  };
  return place_objects(gatherer.things, options.schema, fit, draft);
}

std::vector<std::uint32_t> top_tiles(const TiledMap& map, const Canvas& canvas) {
  std::vector<std::uint32_t> tops(canvas.grid.cells.size());
  for (const bool hidden : {true, false}) {
    for (const TiledLayer& layer : map.layers) {
      if (layer.is_hidden == hidden)
        for_each_tile(canvas, layer, [&](Cell cell, std::uint32_t tile) { tops[canvas.grid.index(cell)] = tile; });
    }
  }
  return tops;
}

void add_tile_art(const TiledMap& map, std::span<const std::uint32_t> tops, Level& level) {
  constexpr std::size_t kMostArt = 64;  // Each is a texture, and a draw call.
  Grid& grid = *level.grid;
  std::map<std::uint32_t, MaterialId> ids;
  std::vector<std::uint32_t> walls = commonest_tiles(tops, grid, kSolid);
  walls.resize(std::min(walls.size(), kMostArt));
  for (const std::uint32_t tile : walls) {
    LevelMaterial material{.name = fmt::format("tile {}", tile),
                           .texture = art_of(map, tile),
                           .size = std::clamp(grid.cell_size, 0.01, 1000.0),
                           .fit = Fit::panels};
    if (material.texture.empty() && map.tile_colours.contains(tile)) material.colour = map.tile_colours.at(tile);
    if (!material.texture.empty() || material.colour) ids[tile] = add_material(level.look, std::move(material));
  }
  if (!ids.empty()) grid.materials.resize(tops.size());
  for (std::size_t i = 0; i < grid.materials.size(); ++i)
    grid.materials[i] = (grid.cells[i] & kSolid) != 0 ? found_in(ids, tops[i]) : 0;
  if (const std::vector<std::uint32_t> floors = commonest_tiles(tops, grid, 0); !floors.empty())
    level.look.textures.floor = art_of(map, floors.front());
}

void show_tiles(const TiledMap& map, std::span<const std::uint32_t> tops, const LoadOptions& options,
                Reading& reading) {
  constexpr std::size_t kMostTiles = 4000;
  const Grid& grid = *reading.draft.level.grid;
  std::vector<Part>& parts = reading.parts = {{.label = "no tile", .colour = Srgb(0.9F)},
                                              {.label = "wall", .colour = Srgb(0.2F), .role = PartRole::wall}};
  std::map<std::uint32_t, std::size_t> indices;
  const auto part_of = [&](std::uint32_t tile, PartRole role) {
    if (!indices.contains(tile) && indices.size() < kMostTiles) {
      const std::string name = std::to_string(tile);
      indices[tile] = parts.size();
      parts.push_back({name, "tile " + name, "",
                       map.tile_colours.contains(tile) ? map.tile_colours.at(tile) : distinct_colour(parts.size()),
                       chosen_role(options, name).value_or(role)});
    }
    return found_in(indices, tile);
  };
  reading.raster = sample_parts(grid.columns, grid.rows, [&](Cell cell) {
    const std::uint32_t tile = tops[grid.index(cell)];
    if (tile == 0) return std::size_t{is_open(grid, cell) ? 0U : 1U};
    return part_of(tile, grid.solid(cell) ? PartRole::wall : PartRole::floor);
  });
  for (const RoleChoice& choice : options.roles) {  // It may lie under others everywhere.
    if (const auto tile = core::parse_integer(choice.part)) part_of(tile_id(static_cast<double>(*tile)), choice.role);
  }
  for (const TiledLayer& layer : map.layers) {
    const PartRole own = layer.role == Role::wall    ? PartRole::wall
                         : layer.role == Role::start ? PartRole::start
                         : layer.role == Role::exit  ? PartRole::exit
                                                     : PartRole::floor;
    parts.push_back({layer.names.back(), "layer " + layer.names.back(), "", Srgb(0.5F),
                     chosen_role(options, layer.names.back()).value_or(own)});
  }
}

}  // namespace wallslide::importer
