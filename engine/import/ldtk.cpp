// Projects from the LDtk editor. A level's IntGrid, tile and entity layers become those of a tile map, and are then
// read as Tiled's are. An IntGrid's values are tile ids, with a thousand more for each IntGrid after the first.
#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>

#include "assets/colour_names.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "import/formats.hpp"
#include "import/json_text.hpp"
#include "import/tiled/scene.hpp"

namespace wallslide::importer {
namespace {

constexpr std::uint32_t kIdsAnIntGrid = 1000;
constexpr std::uint32_t kFirstArtId = 20'000'000;  // Above those of any IntGrid.

glm::dvec2 pair_in(const Json& list) {
  return list.is_array() && list.size() >= 2 ? glm::dvec2(list[0].get<double>(), list[1].get<double>()) : glm::dvec2(0);
}

struct LdtkReader {
  const Json& root;
  const std::filesystem::path& path;
  TiledMap map = {.orientation = "orthogonal"};
  std::uint32_t first_id = 0;  // Of the next IntGrid.
  std::map<std::string, std::uint32_t> art_ids = {};

  /// A value such as "ladder" is no wall if another in its layer is called one.
  void read_values(const Json& instance) {
    for (const Json& layer : member(member(root, "defs"), "layers")) {
      if (text_of(layer, "identifier") != text_of(instance, "__identifier")) continue;
      const Json& values = member(layer, "intGridValues");
      const auto names_wall = [](const Json& value) {
        return role_of_name(text_of(value, "identifier")) == Role::wall;
      };
      const bool has_wall = std::any_of(values.begin(), values.end(), names_wall);
      for (const Json& value : values) {
        const std::uint32_t id = first_id + tile_id(number(value, "value"));
        const std::string name = map.tile_classes[id] = text_of(value, "identifier");
        map.tile_roles[id] = first_role({role_of_cell(name), has_wall && !name.empty() ? Role::floor : Role::none});
        const auto colour = assets::colour_named(text_of(value, "color"), assets::ColourNames::web);
        if (colour && *colour != assets::Rgba{0, 0, 0, 255})
          map.tile_colours[id] = Srgb((*colour)[0], (*colour)[1], (*colour)[2]) / 255.0F;
      }
    }
  }

  Status read_int_grid(const Json& instance, TiledLayer& layer) {
    TileChunk& chunk =
        layer.chunks.emplace_back(TileChunk{{0, 0}, number(instance, "__cWid"), number(instance, "__cHei")});
    WS_CHECK(reserve_tiles(chunk, map));
    for (const Json& value : member(instance, "intGridCsv"))
      WS_CHECK(add_tile(value == 0 ? 0 : first_id + value.get<double>(), chunk));
    read_values(instance);
    first_id += kIdsAnIntGrid;
    return check_filled(chunk);
  }

  Status read_art(const Json& instance, const Json& tiles, TiledLayer& layer) {
    TileChunk& chunk = layer.chunks.emplace_back(TileChunk{{0, 0}, map.size.x, map.size.y});
    WS_CHECK(reserve_tiles(chunk, map));
    chunk.tiles.resize(static_cast<std::size_t>(map.size.x * map.size.y));
    const std::string sheet = path_beside(path, text_of(instance, "__tilesetRelPath")).string();
    for (const Json& tile : tiles) {
      const glm::dvec2 cell = glm::floor(pair_in(member(tile, "px")) / map.tile_size);
      const glm::dvec2 corner = pair_in(member(tile, "src"));
      if (!(cell.x >= 0 && cell.y >= 0 && cell.x < map.size.x && cell.y < map.size.y)) continue;
      const std::string art = fmt::format("{0}#xywh={1:.0f},{2:.0f},{3:.0f},{3:.0f}", sheet, corner.x, corner.y,
                                          number(instance, "__gridSize"));
      const std::uint32_t id =
          art_ids.try_emplace(art, kFirstArtId + static_cast<std::uint32_t>(art_ids.size())).first->second;
      map.tile_art.try_emplace(id, art);
      chunk.tiles[static_cast<std::size_t>(cell.y * map.size.x + cell.x)] = id;
    }
    return {};
  }

  /// A field that points at a cell gives its place in metres, and one that points at an entity gives its id.
  [[nodiscard]] static std::string field_text(const Json& value, double cell_size) {
    if (value.contains("cx"))
      return fmt::format("{},0,{}", (number(value, "cx") + 0.5) * cell_size, (number(value, "cy") + 0.5) * cell_size);
    return value.contains("entityIid") ? text_of(value, "entityIid") : value_text(value);
  }

  [[nodiscard]] TiledObject read_entity(const Json& entity, double cell_size) const {
    TiledObject object{.type = text_of(entity, "__identifier"), .id = core::lower_case(text_of(entity, "iid"))};
    object.position =
        entity.contains("px") ? pair_in(entity["px"]) : (pair_in(member(entity, "__grid")) + 0.5) * map.tile_size;
    object.size = {number(entity, "width"), number(entity, "height")};
    object.anchor = pair_in(member(entity, "__pivot"));
    for (const Json& field : member(entity, "fieldInstances"))
      object.properties.emplace_back(text_of(field, "__identifier"), field_text(member(field, "__value"), cell_size));
    object.role = role_of_any_word(object.type);
    return object;
  }

  Status read_layer(const Json& instance, double cell_size, Draft& draft) {
    WS_CHECK(admit_layer({}, map));
    TiledLayer layer = layer_within({}, text_of(instance, "__identifier"), Role::none,
                                    {number(instance, "__pxTotalOffsetX"), number(instance, "__pxTotalOffsetY")});
    const bool is_int_grid = text_of(instance, "__type") == "IntGrid";
    for (const Json& entity : member(instance, "entityInstances"))
      layer.objects.push_back(read_entity(entity, cell_size));
    if (layer.objects.empty() && instance.contains("__gridSize") && number(instance, "__gridSize") != map.tile_size.x) {
      if (is_int_grid)
        draft.warn("left-out",
                   fmt::format("left out, as its cells have another size: the layer '{}'", layer.names.back()));
      return {};
    }
    TiledLayer art{layer.names, Role::none, layer.offset};
    art.names.back() += " art";
    art.is_art = true;
    if (is_int_grid) WS_CHECK(read_int_grid(instance, layer));
    for (const char* list : {"autoLayerTiles", "gridTiles"}) {
      if (!member(instance, list).empty()) WS_CHECK(read_art(instance, instance[list], is_int_grid ? art : layer));
    }
    map.layers.push_back(std::move(layer));
    if (!art.chunks.empty()) map.layers.push_back(std::move(art));
    return {};
  }

  /// The cells are those of the top IntGrid. The file lists its layers from the top.
  Status read_level(const Json& level, double cell_size, Draft& draft) {
    const Json& layers = member(level, "layerInstances");
    if (!layers.is_array() || layers.empty()) return Error{"the level has no layers"};
    const auto lead = std::find_if(layers.begin(), layers.end(),
                                   [](const Json& layer) { return text_of(layer, "__type") == "IntGrid"; });
    const Json& sized = lead == layers.end() ? layers.back() : *lead;
    map.size = {number(sized, "__cWid"), number(sized, "__cHei")};
    map.tile_size = glm::dvec2(number(sized, "__gridSize"));
    WS_CHECK(check_header(map));
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) WS_CHECK(read_layer(*layer, cell_size, draft));
    return {};
  }
};

std::vector<const Json*> levels_in(const Json& root) {
  std::vector<const Json*> levels;
  if (root.contains("layerInstances")) levels.push_back(&root);
  for (const Json& level : member(root, "levels")) levels.push_back(&level);
  for (const Json& world : member(root, "worlds")) {
    for (const Json& level : member(world, "levels")) levels.push_back(&level);
  }
  return levels;
}

Status read_project(const Json& root, const Source& source, Readings& readings) {
  const std::vector<const Json*> levels = levels_in(root);
  if (levels.empty()) return Error{"this LDtk project has no levels"};
  WS_TRY(const std::size_t index, chosen_level(source.options, levels.size()));
  const Json& level = *levels[index];
  const double cell_size = source.options.scale.value_or(Grid{}.cell_size);
  LdtkReader reader{root, source.path};
  Draft draft;
  draft.level.name = text_of(level, "identifier");
  if (const std::string file = text_of(level, "externalRelPath");
      !file.empty() && member(level, "layerInstances").is_null()) {
    const std::filesystem::path path = draft.level.side_files.emplace_back(path_beside(source.path, file));
    WS_TRY(const std::string bytes, core::read_file(path));
    const Status read =
        with_json(core::decode_text(bytes), [&](const Json& own) { return reader.read_level(own, cell_size, draft); });
    if (!read) return Error{read.error().message, path.string(), read.error().line};
  } else {
    WS_CHECK(reader.read_level(level, cell_size, draft));
  }
  WS_TRY(readings, read_tile_map(std::move(reader.map), std::move(draft), source.options));
  readings.levels = static_cast<int>(levels.size());
  return {};
}

}  // namespace

bool is_ldtk(const Source& source) {
  const auto has = [&](std::string_view part) { return source.text.find(part) != std::string_view::npos; };
  return core::trimmed(source.text).starts_with('{') && (has("\"layerInstances\"") || has("LDtk Project JSON"));
}

Result<Readings> read_ldtk(const Source& source) {
  Readings readings;
  WS_CHECK(with_json(source.text, [&](const Json& root) { return read_project(root, source, readings); }));
  return readings;
}

}  // namespace wallslide::importer
