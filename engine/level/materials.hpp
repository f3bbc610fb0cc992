#pragma once

#include <functional>

#include "level/level.hpp"
#include "level/toml_fields.hpp"

// Reading and naming materials, for native levels and for themes.
namespace wallslide::level {

inline constexpr std::size_t kMaxMaterials = 250;
inline constexpr std::string_view kInvisible = "invisible";  // It blocks, and is not drawn.

using FileFinder = std::function<std::filesystem::path(const std::string& name)>;

/// The keys of one `[material.NAME]`.
[[nodiscard]] LevelMaterial read_material(Fields& fields, std::string name, const FileFinder& find);

/// Turns the names that a level uses into ids, and lists each material in the level's Look as it is first met.
struct Palette {
  Look& look;
  std::vector<std::string> of_theme;
  FileFinder find;

  /// For a key that names a material, or gives a colour as "#rrggbb", or an image file. 0 if it is absent.
  MaterialId read(Fields& fields, std::string_view key);
  /// `material`, and over it `sides`, `top`, `bottom`, `north`, `south`, `east` and `west`.
  Paint read_paint(Fields& fields);
};

[[nodiscard]] inline Paint all_faces(MaterialId id) { return {id, id, id, id, id, id}; }

/// Adds a box, and its materials if it has any.
void add_box(Level& level, const Aabb& box, const Paint& paint = {});

}  // namespace wallslide::level
