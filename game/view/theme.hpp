#pragma once

#include <filesystem>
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
  render::Material wall, other_wall, floor, ceiling;
  render::Atmosphere atmosphere;  // With a sky, the level is in the open air.
  Fixture wall_light;
  Fixture hanging_light;  // For where there is no wall.
  float light_strength = 1;
  std::vector<std::filesystem::path> ornaments;  // Models for walls.
  std::vector<render::Rgb> light_colours;        // Each district picks one of each.
  std::vector<render::Rgb> ornament_colours;
  std::filesystem::path door;
};

/// An empty name stands for the default theme.
Result<Theme> load_theme(const rules::Definitions& definitions, std::string_view name);

}  // namespace wallslide::view
