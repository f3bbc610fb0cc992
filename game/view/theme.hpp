#pragma once

#include <filesystem>
#include <map>
#include <string_view>
#include <vector>

#include "render/static_scene.hpp"
#include "rules/definitions.hpp"

namespace wallslide::view {

/// A model that gives light.
struct Fixture {
  std::filesystem::path model;  // Empty if the theme has none.
  double out = 0;               // Metres from where it hangs to its glow, away from the wall,
  double rise = 0;              // and upward.
  bool flame = false;
};

/// A look for a whole level, from a file under themes/.
struct Theme {
  std::map<std::string, render::Material, std::less<>> materials;  // "wall", "floor", "crate" and the rest.
  render::Atmosphere atmosphere;                                   // With a sky, the level is in the open air.
  Fixture wall_light;
  Fixture hanging_light;  // For where there is no wall.
  float light_strength = 1;
  std::vector<std::filesystem::path> ornaments;  // Models for walls.
  std::vector<render::Rgb> light_colours;        // Each district picks one of each.
  std::vector<render::Rgb> ornament_colours;
  std::filesystem::path door;

  /// Plain white if there is none of that name.
  [[nodiscard]] render::Material material(std::string_view name) const {
    const auto found = materials.find(name);
    return found == materials.end() ? render::Material() : found->second;
  }
};

/// From a level's sRGB.
[[nodiscard]] render::Rgb linear(const level::Srgb& colour);

/// One that has a texture or a colour of its own.
[[nodiscard]] render::Material own_material(const level::LevelMaterial& material);

/// A material that a theme leaves out is the default theme's. An empty name stands for the default theme.
Result<Theme> load_theme(const rules::Definitions& definitions, std::string_view name);

}  // namespace wallslide::view
