#pragma once

#include <map>

#include "level/draft.hpp"
#include "level/sheet.hpp"

// From a native level's grids to boxes and entities. Each symbol of a grid is a tile. Neighbours with the same tile are
// merged into rectangles (greedy meshing), and each rectangle gives a floor, and maybe a block, stairs or a ceiling.
namespace wallslide::level {

inline constexpr std::size_t kMaxStoreys = 64;
inline constexpr std::size_t kMaxUpperCells = 16'000'000;
inline constexpr std::size_t kMaxBuiltBoxes = 2'000'000;  // From a legend, storeys and stairs.
inline constexpr double kSlab = 0.2;                      // Metres: the thickness of an upper floor.

/// What one letter of a [legend] builds. Heights are metres above its storey.
struct Tile {
  double floor = 0;
  std::optional<double> height;  // Of a block on that floor, or of the rise of its stairs. Infinite for a whole wall.
  std::optional<double> ceiling;
  std::optional<Side> stairs;  // The way that they rise.
  Paint paint = {};            // Of the block or the stairs.
  MaterialId floor_material = 0;
  MaterialId ceiling_material = 0;
  std::optional<Entity> entity;
  std::optional<Side> side;  // Of the cell, against which an entity stands that is a panel.
};

using Legend = std::map<char32_t, Tile>;

struct Storey {
  Sheet sheet;
  double y = 0;  // Of its floor's top.
  double wall_height = 3;
};

/// Stairs between the middles of their lower and upper edges.
struct Flight {
  Vec3 from{0.0};
  Vec3 to{0.0};
  double width = 2;
};

/// The grids of a native level, lowest first. They share the size of a cell and the style of walls.
struct Building {
  std::vector<Storey> storeys;
  Legend legend;
  double cell_size = 2;
  bool thin = false;
  std::vector<Flight> flights = {};  // One for each [[stairs]].

  /// On the floor in the middle of a cell. Storey 0 is the ground.
  [[nodiscard]] Vec3 place_of(Cell cell, std::size_t storey) const;
};

/// Gives the draft the ground's Grid, and all boxes, marks and entities that the grids' symbols stand for.
Status build_storeys(const Building& building, const Schema& schema, Draft& draft);

/// A flight between the middles of its lower and upper edges, which lie along X or Z. It is solid down to its foot.
void add_stairs(Level& level, const Vec3& from, const Vec3& to, double width, const Paint& paint);

}  // namespace wallslide::level
