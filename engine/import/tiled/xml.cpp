// Tiled's XML: .tmx maps and .tsx tilesets.
#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "import/tiled/map.hpp"
#include "import/xml_text.hpp"
#include "level/native.hpp"

namespace wallslide::importer {
namespace {

using Node = pugi::xml_node;

std::string_view text_of(Node node, const char* name) { return node.attribute(name).value(); }

/// A missing attribute is 0; check_numbers() has seen to the rest.
double number(Node node, const char* name) {
  return core::parse_number(core::trimmed(text_of(node, name))).value_or(0);
}
glm::dvec2 pair_of(Node node, const char* x, const char* y) { return {number(node, x), number(node, y)}; }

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
  WS_CHECK(parse_xml(text, document));
  const Node root = document.child(name);
  const std::string_view found = document.document_element().name();
  if (!root && found == "tileset") return Error{"this XML is a Tiled tileset; open the map that uses it"};
  if (!root)
    return Error{
        fmt::format("this XML has <{:.40}> at its top, and no <{}>, so it is not a Tiled {}", found, name, name)};
  WS_CHECK(check_numbers(text, root));
  return root;
}

/// A class property has no value of its own, so its members stand in for it. A long text is the element's content.
void add_properties(Node node, TextProperties& properties, int depth) {
  for (const Node property : node.child("properties").children("property")) {
    if (text_of(property, "type") != "class") {
      properties.emplace_back(text_of(property, "name"), property.attribute("value").as_string(property.child_value()));
    } else if (depth < kMaxGroupDepth) {
      add_properties(property, properties, depth + 1);
    }
  }
}

TextProperties properties_of(Node node) {
  TextProperties properties;
  add_properties(node, properties, 0);
  return properties;
}

std::string class_of(Node node) { return node.attribute("class").as_string(node.attribute("type").value()); }

void read_tileset(Node tileset, const TilesetHome& home, TiledMap& map) {
  const auto image_of = [&](Node node) {
    return path_beside(home.file, node.child("image").attribute("source").value());
  };
  add_sheet({.first_id = home.first_id,
             .image = image_of(tileset),
             .tile_size = pair_of(tileset, "tilewidth", "tileheight"),
             .margin = number(tileset, "margin"),
             .spacing = number(tileset, "spacing"),
             .columns = number(tileset, "columns"),
             .offset = pair_of(tileset.child("tileoffset"), "x", "y")},
            text_of(tileset, "objectalignment"), number(tileset.child("image"), "width"), map);
  for (const Node tile : tileset.children("tile")) {
    const std::uint32_t id = home.first_id + tile_id(number(tile, "id"));
    add_tile_facts(id, class_of(tile), properties_of(tile), !tile.child("objectgroup").child("object").empty(), map);
    if (!tile.child("image").empty()) map.tile_art[id] = image_of(tile);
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

TiledObject read_object(Node node) {
  const auto has = [&](const char* shape) { return !node.child(shape).empty(); };
  TextProperties properties = properties_of(node);
  if (has("text")) properties.emplace_back("text", node.child_value("text"));
  return {.name = node.attribute("name").value(),
          .type = class_of(node),
          .id = node.attribute("id").value(),
          .template_file = node.attribute("template").value(),
          .properties = std::move(properties),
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
    TiledLayer layer = layer_within(group, node.attribute("name").value(),
                                    first_role({role_of_properties(properties_of(node)), role_of_name(class_of(node))}),
                                    pair_of(node, "offsetx", "offsety"));
    layer.is_hidden |= !node.attribute("visible").as_bool(true);
    if (kind == "group") {
      WS_CHECK(read_layers(text, node, layer, map));
      continue;
    }
    if (const Status read = kind == "layer" ? read_tiles(node, layer, map) : Status{}; !read) {
      return error_at(text, node.offset_debug(), read.error().message);
    }
    for (const Node object : node.children("object")) layer.objects.push_back(read_object(object));
    map.layers.push_back(std::move(layer));
  }
  return {};
}

}  // namespace

Result<TiledMap> parse_tiled_xml(std::string_view text, const std::filesystem::path& path) {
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
    read_tileset(tileset, {first_id, path}, map);
  }
  WS_CHECK(read_layers(text, root, {}, map));
  return map;
}

Status parse_tileset_xml(std::string_view text, const TilesetHome& home, TiledMap& map) {
  pugi::xml_document document;
  WS_TRY(const Node root, open_root(text, "tileset", document));
  read_tileset(root, home, map);
  return {};
}

Status parse_template_xml(std::string_view text, ObjectTemplate& made) {
  pugi::xml_document document;
  WS_TRY(const Node root, open_root(text, "template", document));
  const Node tileset = root.child("tileset");
  made = {read_object(root.child("object")), tileset.attribute("source").value(), tile_id(number(tileset, "firstgid"))};
  return {};
}

}  // namespace wallslide::importer
