// Tiled's XML: .tmx maps and .tsx tilesets.
#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>

#include "core/text.hpp"
#include "import/tiled/map.hpp"

namespace wallslide::importer {
namespace {

using Node = pugi::xml_node;

std::string_view text_of(Node node, const char* name) { return node.attribute(name).value(); }

/// A missing attribute is 0; check_numbers() has seen to the rest.
double number(Node node, const char* name) {
  return core::parse_number(core::trimmed(text_of(node, name))).value_or(0);
}
glm::dvec2 pair_of(Node node, const char* x, const char* y) { return {number(node, x), number(node, y)}; }

Error error_at(std::string_view text, std::ptrdiff_t offset, std::string message) {
  const auto lines = std::ranges::count(text.substr(0, std::max<std::ptrdiff_t>(offset, 0)), '\n');
  return {std::move(message), "", static_cast<int>(lines) + 1};
}

Status check_numbers(std::string_view text, Node root) {
  constexpr std::string_view kNumeric[] = {"x",   "y",        "width",   "height",  "tilewidth", "tileheight",
                                           "gid", "firstgid", "offsetx", "offsety", "rotation"};
  Status status;
  root.parent().find_node([&](Node node) {
    for (const pugi::xml_attribute attribute : node.attributes()) {
      if (std::ranges::count(kNumeric, attribute.name()) == 0 || core::parse_number(core::trimmed(attribute.value())))
        continue;
      status = error_at(text, node.offset_debug(),
                        fmt::format("{} must be a number; found '{:.40}'", attribute.name(), attribute.value()));
    }
    return !status;
  });
  return status;
}

Result<Node> open_root(std::string_view text, const char* name, pugi::xml_document& document) {
  const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed)
    return error_at(text, parsed.offset, fmt::format("the XML is truncated or corrupt: {}", parsed.description()));
  const Node root = document.child(name);
  if (!root) return Error{fmt::format("this XML has no <{}> at its top, so it is not a Tiled {}", name, name)};
  WS_CHECK(check_numbers(text, root));
  return root;
}

Role role_by_properties(Node node) {
  Role role = Role::none;
  for (const Node property : node.child("properties").children("property")) {
    const Role next = role_of_property(text_of(property, "name"), text_of(property, "value"));
    if (role == Role::none || (role == Role::floor && next != Role::none)) role = next;
  }
  return first_role({role, role_of_name(text_of(node, "type")), role_of_name(text_of(node, "class"))});
}

void read_tileset(Node tileset, std::uint32_t first_id, TiledMap& map) {
  for (const Node tile : tileset.children("tile")) {
    const bool has_shape = !tile.child("objectgroup").child("object").empty();
    const Role role = first_role({role_by_properties(tile), has_shape ? Role::wall : Role::none});
    if (role != Role::none) map.tile_roles[first_id + tile_id(number(tile, "id"))] = role;
  }
}

/// `holder` has the tiles, and is either `data` itself or a chunk in it.
Result<TileChunk> read_chunk(Node data, Node holder, TileChunk chunk, TiledMap& map) {
  WS_CHECK(reserve_tiles(chunk, map));
  if (const std::string_view encoding = text_of(data, "encoding"); !encoding.empty()) {
    WS_CHECK(decode_tiles(holder.child_value(), encoding, text_of(data, "compression"), chunk));
  }
  for (const Node tile : holder.children("tile")) WS_CHECK(add_tile(number(tile, "gid"), chunk));
  WS_CHECK(check_filled(chunk));
  return chunk;
}

Status read_tiles(Node node, TiledLayer& layer, TiledMap& map) {
  const Node data = node.child("data");
  for (const Node holder : data.children("chunk")) {
    const TileChunk shape{pair_of(holder, "x", "y"), number(holder, "width"), number(holder, "height")};
    WS_TRY(layer.chunks.emplace_back(), read_chunk(data, holder, shape, map));
  }
  if (map.infinite || !layer.chunks.empty()) return {};
  WS_TRY(layer.chunks.emplace_back(),
         read_chunk(data, data, {{0, 0}, number(node, "width"), number(node, "height")}, map));
  return {};
}

TiledObject read_object(Node node, TiledMap& map) {
  if (const std::string_view file = text_of(node, "template"); !file.empty()) map.templates.emplace_back(file);
  const auto has = [&](const char* shape) { return !node.child(shape).empty(); };
  return {.role = first_role({role_by_properties(node), role_of_name(text_of(node, "name"))}),
          .position = pair_of(node, "x", "y"),
          .size = pair_of(node, "width", "height"),
          .rotation = number(node, "rotation"),
          .tile = tile_id(number(node, "gid")),
          .rectangle = !has("polygon") && !has("polyline") && !has("ellipse") && !has("point") && !has("text")};
}

Status read_layers(std::string_view text, Node parent, const TiledLayer& group, TiledMap& map) {
  for (const Node node : parent.children()) {
    const std::string_view kind = node.name();
    if (kind != "group" && kind != "layer" && kind != "objectgroup") continue;
    WS_CHECK(admit_layer(group, map));
    TiledLayer layer = layer_within(group, node.attribute("name").value(), role_by_properties(node),
                                    pair_of(node, "offsetx", "offsety"));
    if (kind == "group") {
      WS_CHECK(read_layers(text, node, layer, map));
      continue;
    }
    if (const Status read = kind == "layer" ? read_tiles(node, layer, map) : Status{}; !read) {
      return error_at(text, node.offset_debug(), read.error().message);
    }
    for (const Node object : node.children("object")) layer.objects.push_back(read_object(object, map));
    map.layers.push_back(std::move(layer));
  }
  return {};
}

}  // namespace

Result<TiledMap> parse_tiled_xml(std::string_view text) {
  pugi::xml_document document;
  WS_TRY(const Node root, open_root(text, "map", document));
  TiledMap map{.orientation = root.attribute("orientation").as_string("orthogonal"),
               .size = pair_of(root, "width", "height"),
               .tile_size = pair_of(root, "tilewidth", "tileheight"),
               .infinite = root.attribute("infinite").as_bool()};
  WS_CHECK(check_header(map));
  for (const Node tileset : root.children("tileset")) {
    const std::uint32_t first_id = tile_id(number(tileset, "firstgid"));
    if (const std::string_view file = text_of(tileset, "source"); !file.empty())
      map.tileset_files.emplace_back(first_id, file);
    read_tileset(tileset, first_id, map);
  }
  WS_CHECK(read_layers(text, root, {}, map));
  return map;
}

Status parse_tileset_xml(std::string_view text, std::uint32_t first_id, TiledMap& map) {
  pugi::xml_document document;
  WS_TRY(const Node root, open_root(text, "tileset", document));
  read_tileset(root, first_id, map);
  return {};
}

}  // namespace wallslide::importer
