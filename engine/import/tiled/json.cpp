// Tiled's JSON: .tmj maps and .tsj tilesets.
#include "core/text.hpp"
#include "import/json_text.hpp"
#include "import/tiled/map.hpp"
#include "level/native.hpp"

namespace wallslide::importer {
namespace {

glm::dvec2 pair_of(const Json& node, const char* x, const char* y) { return {number(node, x), number(node, y)}; }

/// A class property's value is an object, whose members stand in for it.
void add_property(const std::string& name, const Json& value, TextProperties& properties, int depth) {
  if (value.is_primitive()) properties.emplace_back(name, value_text(value));
  if (!value.is_object() || depth == kMaxGroupDepth) return;
  for (const auto& item : value.items()) add_property(item.key(), item.value(), properties, depth + 1);
}

/// Properties are a list of names and values, or, before Tiled 1.2, an object.
TextProperties properties_in(const Json& list) {
  TextProperties properties;
  if (list.is_object()) add_property("", list, properties, 0);
  if (!list.is_array()) return properties;
  for (const Json& item : list) add_property(text_of(item, "name"), member(item, "value"), properties, 0);
  return properties;
}

std::string class_of(const Json& node) { return text_of(node, node.contains("class") ? "class" : "type"); }

void read_tileset(const Json& tileset, const TilesetHome& home, TiledMap& map) {
  add_sheet({.first_id = home.first_id,
             .image = path_beside(home.file, text_of(tileset, "image")),
             .tile_size = pair_of(tileset, "tilewidth", "tileheight"),
             .margin = number(tileset, "margin"),
             .spacing = number(tileset, "spacing"),
             .columns = number(tileset, "columns"),
             .offset = pair_of(member(tileset, "tileoffset"), "x", "y")},
            text_of(tileset, "objectalignment"), number(tileset, "imagewidth"), map);
  const Json& tiles = member(tileset, "tiles");
  for (const auto& item : tiles.items()) {
    const Json& tile = item.value();
    const std::uint32_t id =
        home.first_id + tile_id(tiles.is_array() ? number(tile, "id") : core::parse_number(item.key()).value_or(0));
    add_tile_facts(id, class_of(tile), properties_in(member(tile, "properties")),
                   !member(member(tile, "objectgroup"), "objects").empty(), map);
    if (tile.contains("image")) map.tile_art[id] = path_beside(home.file, text_of(tile, "image"));
  }
  for (const auto& item : member(tileset, "tileproperties").items())
    add_tile_facts(home.first_id + tile_id(core::parse_number(item.key()).value_or(0)), "", properties_in(item.value()),
                   false, map);
}

/// `holder` has the tiles, and is either `layer` itself or a chunk in it.
Result<TileChunk> read_chunk(const Json& layer, const Json& holder, TiledMap& map) {
  TileChunk chunk{pair_of(holder, "x", "y"), number(holder, "width"), number(holder, "height")};
  WS_CHECK(reserve_tiles(chunk, map));
  if (const Json& data = member(holder, "data"); data.is_string()) {
    WS_CHECK(decode_tiles(data.get_ref<const std::string&>(), "base64", text_of(layer, "compression"), chunk));
  } else {
    for (const Json& id : data) WS_CHECK(add_tile(id.get<double>(), chunk));
  }
  WS_CHECK(check_filled(chunk));
  return chunk;
}

TiledObject read_object(const Json& node) {
  const bool shaped = node.contains("polygon") || node.contains("polyline") || node.contains("text");
  TextProperties properties = properties_in(member(node, "properties"));
  if (node.contains("text")) properties.emplace_back("text", text_of(node["text"], "text"));
  return {.name = text_of(node, "name"),
          .type = class_of(node),
          .id = value_text(member(node, "id")),
          .template_file = text_of(node, "template"),
          .properties = std::move(properties),
          .position = pair_of(node, "x", "y"),
          .size = pair_of(node, "width", "height"),
          .rotation = number(node, "rotation"),
          .tile = tile_id(number(node, "gid")),
          .rectangle = !shaped && !node.value("ellipse", false) && !node.value("point", false)};
}

Status read_layers(const Json& parent, const TiledLayer& group, TiledMap& map) {
  for (const Json& node : member(parent, "layers")) {
    const std::string kind = text_of(node, "type");
    WS_CHECK(admit_layer(group, map));
    const Role role = first_role(
        {role_of_properties(properties_in(member(node, "properties"))), role_of_name(text_of(node, "class"))});
    TiledLayer layer = layer_within(group, text_of(node, "name"), role, pair_of(node, "offsetx", "offsety"));
    layer.is_hidden |= member(node, "visible") == false;
    WS_CHECK(read_layers(node, layer, map));
    for (const Json& holder : member(node, "chunks")) {
      WS_TRY(layer.chunks.emplace_back(), read_chunk(node, holder, map));
    }
    if (kind == "tilelayer" && !node.contains("chunks")) {
      WS_TRY(layer.chunks.emplace_back(), read_chunk(node, node, map));
    }
    for (const Json& object : member(node, "objects")) layer.objects.push_back(read_object(object));
    if (kind == "tilelayer" || kind == "objectgroup") map.layers.push_back(std::move(layer));
  }
  return {};
}

Status read_map(const Json& root, const std::filesystem::path& path, TiledMap& map) {
  if (!root.contains("layers")) return Error{"this JSON has no \"layers\", so it is not a Tiled map"};
  map.orientation = root.value("orientation", "orthogonal");
  map.size = pair_of(root, "width", "height");
  map.tile_size = pair_of(root, "tilewidth", "tileheight");
  map.infinite = root.value("infinite", false);
  WS_CHECK(check_header(map));
  for (const Json& tileset : member(root, "tilesets")) {
    const std::uint32_t first_id = tile_id(number(tileset, "firstgid"));
    if (tileset.contains("source")) map.tileset_files.emplace_back(first_id, text_of(tileset, "source"));
    read_tileset(tileset, {first_id, path}, map);
  }
  return read_layers(root, {}, map);
}

}  // namespace

Result<TiledMap> parse_tiled_json(std::string_view text, const std::filesystem::path& path) {
  TiledMap map;
  WS_CHECK(with_json(text, [&](const Json& root) { return read_map(root, path, map); }));
  return map;
}

Status parse_tileset_json(std::string_view text, const TilesetHome& home, TiledMap& map) {
  return with_json(text, [&](const Json& root) {
    read_tileset(root, home, map);
    return Status{};
  });
}

Status parse_template_json(std::string_view text, ObjectTemplate& made) {
  return with_json(text, [&](const Json& root) {
    const Json& tileset = member(root, "tileset");
    made = {read_object(member(root, "object")), text_of(tileset, "source"), tile_id(number(tileset, "firstgid"))};
    return Status{};
  });
}

}  // namespace wallslide::importer
