#pragma once

#include <filesystem>
#include <map>

#include "import/quake/map_file.hpp"
#include "level/entity.hpp"
#include "level/look.hpp"

// What a brush's textures say of it, and the materials that stand for them.
namespace wallslide::importer {

using namespace level;

enum class Contents { solid, unseen, sky, harmful, water, nothing };

[[nodiscard]] Contents contents_of(const Brush& brush);

/// A texture is its image, if that is in a folder `textures` beside the map or up to two above it. Otherwise it is the
/// theme's material of that name, or the one that its name suggests, such as metal for "tech04_1".
class MapTextures {
 public:
  MapTextures(std::filesystem::path map, const Schema& schema, double metres_a_unit, Look& look)
      : map_(std::move(map)), schema_(schema), metres_a_unit_(metres_a_unit), look_(look) {}

  Paint paint_of(const Brush& brush);
  MaterialId themed(std::string_view name);

  std::size_t missing = 0;  // Textures that have no image and are not the theme's.

 private:
  MaterialId material_for(std::string_view texture);

  std::filesystem::path map_;
  const Schema& schema_;
  double metres_a_unit_;
  Look& look_;
  std::map<std::string_view, MaterialId> known_;
};

}  // namespace wallslide::importer
