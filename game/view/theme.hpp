#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "render/static_scene.hpp"

namespace wallslide::view {

/// A model that gives light.
struct Fixture {
  std::string_view model;  // Under data/models, without ".obj". Empty if the theme has none.
  double out = 0;          // Metres from where it hangs to its glow, away from the wall,
  double rise = 0;         // and upward.
  bool burns = false;      // Whether it has a flame.
};

/// A look for a whole level. Its textures are data/textures/NAME_wall.jpg, _other_wall, _floor, and _ceiling or _sky.
struct Theme {
  std::string_view name;
  bool open_air = false;
  float gloss = 0;
  render::Atmosphere atmosphere;
  Fixture wall_light;
  Fixture hanging_light;  // For where there is no wall.
  float light_strength = 1;
  std::vector<std::string_view> ornaments;  // Models for walls.
  // Each district picks one of each, so that one can tell where one is. Green light is the exit's alone.
  std::vector<render::Rgb> light_colours;
  std::vector<render::Rgb> ornament_colours;
  std::string_view door = "wooden_door";
};

/// The first is the default.
[[nodiscard]] std::span<const Theme> themes();

/// The default theme for an empty name, and with a warning for an unknown one.
[[nodiscard]] const Theme& theme_named(std::string_view name, std::vector<std::string>& warnings);

}  // namespace wallslide::view
