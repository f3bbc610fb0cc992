#pragma once

#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "import/roles.hpp"
#include "level/limits.hpp"
#include "level/look.hpp"

// A Tiled map, the same whether it came as XML or as JSON.
namespace wallslide::importer {

using namespace level;

inline constexpr int kMaxGroupDepth = 64;
inline constexpr int kMaxLayers = 10'000;  // Groups included.
inline constexpr std::size_t kMaxTilesetFiles = 1000;
inline constexpr double kMaxTilesHeld = 8.0 * kMaxGridSide * kMaxGridSide;

struct TileChunk {
  glm::dvec2 corner{0.0};  // In tiles.
  double width = 0;
  double height = 0;
  std::vector<std::uint32_t> tiles;  // Global ids without their flags, row by row; 0 is empty.
};

struct TiledObject {
  std::string name = {};
  std::string type = {};  // Its class.
  std::string id = {};
  std::string template_file = {};
  TextProperties properties = {};
  glm::dvec2 position{0.0};  // In pixels.
  glm::dvec2 size{0.0};
  double rotation = 0;  // Degrees clockwise about the position.
  std::uint32_t tile = 0;
  bool rectangle = true;
  glm::dvec2 anchor{0.0};  // Where in it the position lies: 0, 0 is its top left, and 1, 1 its bottom right.
  Role role = Role::none;
};

struct ObjectTemplate {
  TiledObject object;
  std::string tileset;
  std::uint32_t first_id = 1;  // Of that tileset, in the template's own numbering.
};

/// Where a tileset's ids begin, and the file that holds it.
struct TilesetHome {
  std::uint32_t first_id = 1;
  std::filesystem::path file;
};

/// A tileset. Lengths are in pixels.
struct TileSheet {
  std::uint32_t first_id = 1;
  std::filesystem::path image = {};  // Empty if each tile has its own.
  glm::dvec2 tile_size{0.0};
  double margin = 0;
  double spacing = 0;
  double columns = 0;
  glm::dvec2 anchor{0, 1};  // Of the objects that show its tiles,
  glm::dvec2 offset{0.0};   // and how far they are drawn from their places.
};

struct TiledLayer {
  std::vector<std::string> names;  // Those of its groups, then its own.
  Role role = Role::none;
  glm::dvec2 offset{0.0};  // In pixels.
  std::vector<TileChunk> chunks;
  std::vector<TiledObject> objects;
  bool is_hidden = false;
  bool is_art = false;  // It only shows another layer.
};

struct TiledMap {
  std::string orientation;
  glm::dvec2 size{0.0};       // In tiles; wrong for an infinite map.
  glm::dvec2 tile_size{0.0};  // In pixels.
  bool infinite = false;
  std::vector<TiledLayer> layers;  // Groups are flattened.
  std::map<std::uint32_t, Role> tile_roles;
  std::vector<std::pair<std::uint32_t, std::string>> tileset_files;  // The first id and the name of each.
  std::map<std::uint32_t, TileSheet> sheets;                         // By their first ids.
  std::map<std::uint32_t, std::string> tile_classes;
  std::map<std::uint32_t, std::filesystem::path> tile_art;  // Of tiles that are in no sheet.
  std::map<std::uint32_t, Srgb> tile_colours;
  double tiles_held = 0;
  int layers_met = 0;
};

Result<TiledMap> parse_tiled_xml(std::string_view text, const std::filesystem::path& path);
Result<TiledMap> parse_tiled_json(std::string_view text, const std::filesystem::path& path);

/// Each adds an external tileset to the map.
Status parse_tileset_xml(std::string_view text, const TilesetHome& home, TiledMap& map);
Status parse_tileset_json(std::string_view text, const TilesetHome& home, TiledMap& map);

Status parse_template_xml(std::string_view text, ObjectTemplate& made);
Status parse_template_json(std::string_view text, ObjectTemplate& made);

/// `alignment` is one of nine anchors, such as "topleft". Old files give no count of columns, but the image's width.
void add_sheet(TileSheet sheet, std::string_view alignment, double image_width, TiledMap& map);

/// Notes what a tileset says of one tile. One with a collision shape is a wall unless it says otherwise.
void add_tile_facts(std::uint32_t id, const std::string& type, const TextProperties& properties, bool has_shape,
                    TiledMap& map);

/// The tileset with the largest first id that is not above the tile's; null if there is none.
[[nodiscard]] const TileSheet* sheet_of(const TiledMap& map, std::uint32_t tile);

/// Counts one more layer or group, and refuses it if it is one too many or lies too deep.
Status admit_layer(const TiledLayer& group, TiledMap& map);

/// A layer in a group, which passes on its offset, and its role unless the layer has one.
[[nodiscard]] TiledLayer layer_within(const TiledLayer& group, std::string name, Role by_property, glm::dvec2 offset);

/// Refuses a map that is not orthogonal, or whose sizes cannot be.
Status check_header(const TiledMap& map);

/// Refuses a chunk that is past the limits, alone or with all before it, and else makes room for its tiles.
Status reserve_tiles(TileChunk& chunk, TiledMap& map);

/// Fills a reserved chunk from CSV or base64 text. It never unpacks more than the chunk holds.
Status decode_tiles(std::string_view data, std::string_view encoding, std::string_view compression, TileChunk& chunk);

/// Adds a tile to a reserved chunk.
Status add_tile(double id, TileChunk& chunk);

/// Fails unless the chunk has all of its tiles.
Status check_filled(const TileChunk& chunk);

/// A global id without its flags; 0 for a number that is none.
[[nodiscard]] std::uint32_t tile_id(double number);

}  // namespace wallslide::importer
