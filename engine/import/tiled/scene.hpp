#pragma once

#include "import/reading.hpp"
#include "import/tiled/canvas.hpp"

// What a tile map holds beside its walls: marks, entities, tile art, and the parts that --as names.
namespace wallslide::importer {

/// A tile's or an object's role, with --as having the last word. A tile's name there is its global id.
class TileRoles {
 public:
  TileRoles(const TiledMap& map, const LoadOptions& options);

  /// `none` unless --as names the tile, or else the layer.
  [[nodiscard]] Role chosen(const TiledLayer& layer, std::uint32_t tile) const;
  [[nodiscard]] Role of_tile(const TiledLayer& layer, std::uint32_t tile) const;
  [[nodiscard]] Role of_object(const TiledLayer& layer, const TiledObject& object) const;

 private:
  const TiledMap& map_;
  const LoadOptions& options_;
  std::map<std::uint32_t, Role> tiles_;
  std::map<const TiledLayer*, Role> layers_;
};

/// Adds the marks and the entities to a draft that has its grid.
Status add_objects(const TiledMap& map, const Canvas& canvas, const LoadOptions& options, Draft& draft);

/// For each cell, the tile that shows on top; that of a hidden layer only where there is no other.
[[nodiscard]] std::vector<std::uint32_t> top_tiles(const TiledMap& map, const Canvas& canvas);

/// Gives each wall the art of its top tile, and the floor that of its commonest.
void add_tile_art(const TiledMap& map, std::span<const std::uint32_t> tops, Level& level);

void show_tiles(const TiledMap& map, std::span<const std::uint32_t> tops, const LoadOptions& options, Reading& reading);

/// The readings of a map, from Tiled or from LDtk. `draft` has what its other files gave to say.
Result<Readings> read_tile_map(TiledMap map, Draft draft, const LoadOptions& options);

}  // namespace wallslide::importer
