#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "collision/aabb.hpp"
#include "core/result.hpp"

// The text of a Quake .map: entities, each of keys and brushes. One reader does for the Standard, Valve 220, Quake 2
// and Quake 3 variants, since all that they differ in is how a texture lies on a face.
namespace wallslide::importer {

inline constexpr std::size_t kMaxBrushes = 200'000;
inline constexpr std::size_t kMaxBrushFaces = 128;
inline constexpr std::size_t kMaxMapEntities = 100'000;

/// Map units with Z up, to the same units with Y up.
[[nodiscard]] inline Vec3 y_up(const Vec3& point) { return {point.x, point.z, 0.0 - point.y}; }

/// The brush lies where dot(normal, x) <= distance, with Y up.
struct BrushFace {
  Vec3 normal{0.0};
  double distance = 0;
  std::string_view texture;
  std::int64_t contents = 0;  // Quake 2's bits.
};

struct Brush {
  std::vector<BrushFace> faces;
  int line = 0;
};

struct MapEntity {
  std::map<std::string, std::string, std::less<>> keys;  // In lower case. Of a repeated one, the first counts.
  std::vector<Brush> brushes;
  std::size_t patches = 0;
  int line = 0;

  /// Empty if it is absent.
  [[nodiscard]] std::string text(std::string_view key) const;
  [[nodiscard]] double number(std::string_view key, double fallback = 0) const;
  /// As the file has it, with Z up. Parts that are absent are 0.
  [[nodiscard]] Vec3 triple(std::string_view key) const;
};

/// The textures point into `text`.
Result<std::vector<MapEntity>> parse_map_file(std::string_view text);

}  // namespace wallslide::importer
