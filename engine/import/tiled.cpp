// Maps from the Tiled editor, with the tilesets and templates that they name.
#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>

#include "core/files.hpp"
#include "core/text.hpp"
#include "import/formats.hpp"
#include "import/tiled/scene.hpp"

namespace wallslide::importer {
namespace {

bool is_xml(std::string_view text) { return core::trimmed(text).starts_with('<'); }

/// Nothing for a file that is missing. A map can do without one, but a corrupt one is an error.
template <class Parse>
Result<bool> read_side_file(const std::filesystem::path& path, Draft& draft, Parse parse) {
  draft.level.side_files.push_back(path);
  if (std::error_code ignored; !exists(path, ignored)) return false;
  const Result<std::string> bytes = core::read_file(path);
  const Status read = bytes ? parse(core::decode_text(*bytes)) : bytes.error();
  if (!read) return Error{read.error().message, path.string(), read.error().line};
  return true;
}

Status read_tilesets(const Source& source, TiledMap& map, Draft& draft) {
  if (const std::size_t count = map.tileset_files.size(); count > kMaxTilesetFiles) {
    return Error{fmt::format("the map names {} tileset files; the limit is {}", count, kMaxTilesetFiles)};
  }
  for (const auto& entry : map.tileset_files) {
    const TilesetHome home{entry.first, path_beside(source.path, entry.second)};
    WS_TRY(const bool found, read_side_file(home.file, draft, [&](const std::string& text) {
             return is_xml(text) ? parse_tileset_xml(text, home, map) : parse_tileset_json(text, home, map);
           }));
    if (!found)
      draft.warn("missing-tileset",
                 fmt::format("the tileset '{}' is missing, so its tiles have no properties", entry.second));
  }
  return {};
}

/// A template numbers its tile by a tileset of its own, which the map has too.
Result<TiledObject> read_template(const Source& source, const std::string& name, const TiledMap& map, Draft& draft) {
  const std::filesystem::path path = path_beside(source.path, name);
  ObjectTemplate made;
  WS_TRY(const bool found, read_side_file(path, draft, [&](const std::string& text) {
           return is_xml(text) ? parse_template_xml(text, made) : parse_template_json(text, made);
         }));
  if (!found)
    draft.warn("object-template",
               fmt::format("the template '{}' is missing, so its objects have only their own values", name));
  for (const auto& [first_id, tileset] : map.tileset_files) {
    if (made.object.tile == 0 || path_beside(source.path, tileset) != path_beside(path, made.tileset)) continue;
    made.object.tile += first_id - made.first_id;
    break;
  }
  return made.object;
}

void inherit(const TiledObject& parent, TiledObject& object) {
  if (object.name.empty()) object.name = parent.name;
  if (object.type.empty()) object.type = parent.type;
  if (object.size == glm::dvec2(0)) object.size = parent.size;
  if (object.rotation == 0) object.rotation = parent.rotation;
  if (object.tile == 0) object.tile = parent.tile;
  object.rectangle = object.rectangle && parent.rectangle;
  for (const auto& property : parent.properties) {
    if (std::ranges::count(object.properties, property.first, [](const auto& own) { return own.first; }) == 0)
      object.properties.push_back(property);
  }
}

/// Gives each object what its template and its tileset say of it, and then its role.
Status complete_objects(const Source& source, TiledMap& map, Draft& draft) {
  std::map<std::string, TiledObject> templates;
  for (TiledLayer& layer : map.layers) {
    for (TiledObject& object : layer.objects) {
      if (const std::string& name = object.template_file; !name.empty() && !templates.contains(name)) {
        if (templates.size() == kMaxTilesetFiles)
          return Error{fmt::format("the map names more than {} templates", kMaxTilesetFiles)};
        WS_TRY(templates[name], read_template(source, name, map, draft));
      }
      if (!object.template_file.empty()) inherit(templates[object.template_file], object);
      if (object.tile != 0) object.anchor = {0, 1};
      if (const TileSheet* sheet = sheet_of(map, object.tile)) {
        object.anchor = sheet->anchor;
        object.anchor -= sheet->offset / glm::max(sheet->tile_size, 1.0);  // It is scaled and turned with the tile.
        if (object.size == glm::dvec2(0)) object.size = sheet->tile_size;
      }
      object.role = first_role(
          {role_of_properties(object.properties), role_of_any_word(object.type), role_of_any_word(object.name)});
    }
  }
  return {};
}

}  // namespace

bool is_tiled(const Source& source) {
  const std::string_view text = core::trimmed(source.text);
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  if (text.starts_with('<')) return has("<map") || has("<?xml") || has("<tileset");
  const bool is_object = text.starts_with('{') || text.starts_with("//") || text.starts_with("/*");
  return is_object && (has("\"tilelayer\"") || has("\"objectgroup\"") || has("\"tilewidth\"")) && has("\"layers\"");
}

Result<Readings> read_tiled(const Source& source) {
  WS_TRY(TiledMap map,
         is_xml(source.text) ? parse_tiled_xml(source.text, source.path) : parse_tiled_json(source.text, source.path));
  source.options.progress("Finding the walls", 0.4);
  Draft draft;
  WS_CHECK(read_tilesets(source, map, draft));
  WS_CHECK(complete_objects(source, map, draft));
  return read_tile_map(std::move(map), std::move(draft), source.options);
}

}  // namespace wallslide::importer
