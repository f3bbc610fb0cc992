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
  Role role = Role::none;
  glm::dvec2 position{0.0};  // In pixels.
  glm::dvec2 size{0.0};
  double rotation = 0;     // Degrees clockwise about the position.
  std::uint32_t tile = 0;  // A tile object hangs from its bottom left, any other from its top left.
  bool rectangle = true;
};

struct TiledLayer {
  std::vector<std::string> names;  // Those of its groups, then its own.
  Role role = Role::none;
  glm::dvec2 offset{0.0};  // In pixels.
  std::vector<TileChunk> chunks;
  std::vector<TiledObject> objects;
};

struct TiledMap {
  std::string orientation;
  glm::dvec2 size{0.0};       // In tiles; wrong for an infinite map.
  glm::dvec2 tile_size{0.0};  // In pixels.
  bool infinite = false;
  std::vector<TiledLayer> layers;  // Groups are flattened.
  std::map<std::uint32_t, Role> tile_roles;
  std::vector<std::pair<std::uint32_t, std::string>> tileset_files;  // The first id and the name of each.
  std::vector<std::string> templates;                                // The files that objects inherit from.
  double tiles_held = 0;
  int layers_met = 0;
};

Result<TiledMap> parse_tiled_xml(std::string_view text);
Result<TiledMap> parse_tiled_json(std::string_view text);

/// Each adds the roles of an external tileset's tiles.
Status parse_tileset_xml(std::string_view text, std::uint32_t first_id, TiledMap& map);
Status parse_tileset_json(std::string_view text, std::uint32_t first_id, TiledMap& map);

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

/// The first of them that is not `none`.
[[nodiscard]] Role first_role(std::initializer_list<Role> roles);

}  // namespace wallslide::importer
