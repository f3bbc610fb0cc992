// Tiled's JSON: .tmj maps and .tsj tilesets. A value of the wrong type throws, and with_json() makes that an Error.
#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "core/text.hpp"
#include "import/tiled/map.hpp"

namespace wallslide::importer {
namespace {

using Json = nlohmann::json;

/// A member, or null, which is an empty range.
const Json& member(const Json& node, const char* name) {
  static const Json kNone;
  const auto found = node.find(name);
  return found == node.end() ? kNone : *found;
}

std::string value_text(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.is_primitive() ? value.dump() : "a list";
}

std::invalid_argument wrong_type(const char* name, const char* expected, const Json& value) {
  return std::invalid_argument(
      fmt::format("\"{}\" must be {}; found {:.40}", name, expected, value.is_primitive() ? value.dump() : "a list"));
}

std::string text_of(const Json& node, const char* name) {
  const Json& value = member(node, name);
  if (!value.is_string() && !value.is_null()) throw wrong_type(name, "text", value);
  return value.is_null() ? "" : value.get<std::string>();
}

double number(const Json& node, const char* name) {
  const Json& value = member(node, name);
  if (!value.is_number() && !value.is_null()) throw wrong_type(name, "a number", value);
  return value.is_null() ? 0 : value.get<double>();
}

glm::dvec2 pair_of(const Json& node, const char* x, const char* y) { return {number(node, x), number(node, y)}; }

/// Properties are a list of names and values, or, before Tiled 1.2, an object.
Role role_by_properties(const Json& properties) {
  Role role = Role::none;
  for (const auto& item : properties.items()) {
    const Role next = properties.is_array()
                          ? role_of_property(text_of(item.value(), "name"), value_text(member(item.value(), "value")))
                          : role_of_property(item.key(), value_text(item.value()));
    if (role == Role::none || (role == Role::floor && next != Role::none)) role = next;
  }
  return role;
}

Role role_of(const Json& node) {
  return first_role({role_by_properties(member(node, "properties")), role_of_name(text_of(node, "type")),
                     role_of_name(text_of(node, "class"))});
}

void read_tileset(const Json& tileset, std::uint32_t first_id, TiledMap& map) {
  const auto add = [&](double id, Role role) {
    if (role != Role::none) map.tile_roles[first_id + tile_id(id)] = role;
  };
  const Json& tiles = member(tileset, "tiles");
  for (const auto& item : tiles.items()) {
    const Json& tile = item.value();
    const bool has_shape = !member(member(tile, "objectgroup"), "objects").empty();
    add(tiles.is_array() ? number(tile, "id") : core::parse_number(item.key()).value_or(0),
        first_role({role_of(tile), has_shape ? Role::wall : Role::none}));
  }
  for (const auto& item : member(tileset, "tileproperties").items()) {
    add(core::parse_number(item.key()).value_or(0), role_by_properties(item.value()));
  }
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

TiledObject read_object(const Json& node, TiledMap& map) {
  if (node.contains("template")) map.templates.push_back(text_of(node, "template"));
  const bool shaped = node.contains("polygon") || node.contains("polyline") || node.contains("text");
  return {.role = first_role({role_of(node), role_of_name(text_of(node, "name"))}),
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
    TiledLayer layer = layer_within(group, text_of(node, "name"), role_of(node), pair_of(node, "offsetx", "offsety"));
    WS_CHECK(read_layers(node, layer, map));
    for (const Json& holder : member(node, "chunks")) {
      WS_TRY(layer.chunks.emplace_back(), read_chunk(node, holder, map));
    }
    if (kind == "tilelayer" && !node.contains("chunks")) {
      WS_TRY(layer.chunks.emplace_back(), read_chunk(node, node, map));
    }
    for (const Json& object : member(node, "objects")) layer.objects.push_back(read_object(object, map));
    if (kind == "tilelayer" || kind == "objectgroup") map.layers.push_back(std::move(layer));
  }
  return {};
}

Status read_map(const Json& root, TiledMap& map) {
  if (!root.contains("layers")) return Error{"this JSON has no \"layers\", so it is not a Tiled map"};
  map.orientation = root.value("orientation", "orthogonal");
  map.size = pair_of(root, "width", "height");
  map.tile_size = pair_of(root, "tilewidth", "tileheight");
  map.infinite = root.value("infinite", false);
  WS_CHECK(check_header(map));
  for (const Json& tileset : member(root, "tilesets")) {
    const std::uint32_t first_id = tile_id(number(tileset, "firstgid"));
    if (tileset.contains("source")) map.tileset_files.emplace_back(first_id, text_of(tileset, "source"));
    read_tileset(tileset, first_id, map);
  }
  return read_layers(root, {}, map);
}

template <class Read>
Status with_json(std::string_view text, Read read) {
  try {
    return read(Json::parse(text));
  } catch (const std::invalid_argument& failure) {
    return Error{failure.what()};
  } catch (const Json::exception& failure) {
    const std::string_view what = failure.what();  // It opens with the exception's id, in brackets.
    return Error{fmt::format("the JSON is truncated or corrupt: {}", what.substr(what.find("] ") + 2, 200))};
  }
}

}  // namespace

Result<TiledMap> parse_tiled_json(std::string_view text) {
  TiledMap map;
  WS_CHECK(with_json(text, [&](const Json& root) { return read_map(root, map); }));
  return map;
}

Status parse_tileset_json(std::string_view text, std::uint32_t first_id, TiledMap& map) {
  return with_json(text, [&](const Json& root) {
    read_tileset(root, first_id, map);
    return Status{};
  });
}

}  // namespace wallslide::importer
