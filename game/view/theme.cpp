#include "view/theme.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <glm/geometric.hpp>

namespace wallslide::view {
namespace {

Theme dungeon() {
  const render::Rgb fire{1.0F, 0.5F, 0.17F};
  return {
      .name = "dungeon",
      .gloss = 0.1F,
      .atmosphere = {.ambient_above = {0.13F, 0.16F, 0.24F},
                     .ambient_below = {0.11F, 0.11F, 0.14F},
                     .lamp = {0.36F, 0.33F, 0.29F},
                     .fog = {0.006F, 0.008F, 0.014F},
                     .sight = 48,
                     .flicker = 0.07F},
      .wall_light = {"torch", 0.2, 0.16, true},
      .hanging_light = {"brazier", 0, -0.56, true},
      .light_strength = 8,
      .ornaments = {"banner", "shield", "banner", "window"},
      .light_colours = {fire, fire, {0.2F, 0.45F, 1.0F}, {1.0F, 0.34F, 0.12F}, fire},
      .ornament_colours = {{0.75F, 0.03F, 0.03F}, {0.05F, 0.14F, 0.8F}, {0.4F, 0.05F, 0.55F}, {0.03F, 0.4F, 0.35F}}};
}

Theme garden() {
  return {.name = "garden",
          .open_air = true,
          .gloss = 0.03F,
          .atmosphere = {.ambient_above = {0.5F, 0.62F, 0.88F},
                         .ambient_below = {0.42F, 0.46F, 0.42F},
                         .sun = {3.0F, 2.35F, 1.45F},
                         .towards_sun = glm::normalize(Vec3(-0.55, 0.74, 0.38)),
                         .lamp = {0.14F, 0.12F, 0.09F},
                         .fog = {0.56F, 0.61F, 0.66F},
                         .sight = 80},
          .wall_light = {"lantern", 0.2, 0.07},
          .light_strength = 1.6F,
          .ornaments = {"blossoms"},
          .light_colours = {{1.0F, 0.62F, 0.24F}},
          .ornament_colours = {{1.0F, 0.2F, 0.35F}, {1.0F, 0.95F, 0.85F}, {0.5F, 0.3F, 1.0F}, {1.0F, 0.7F, 0.08F}}};
}

Theme base() {
  const render::Rgb white{0.86F, 0.93F, 1.0F};
  return {.name = "base",
          .gloss = 0.3F,
          .atmosphere = {.ambient_above = {0.09F, 0.13F, 0.17F},
                         .ambient_below = {0.07F, 0.09F, 0.12F},
                         .lamp = {0.26F, 0.27F, 0.28F},
                         .fog = {0.005F, 0.013F, 0.018F},
                         .sight = 52},
          .wall_light = {"wall_lamp", 0.1, 0.1},
          .hanging_light = {"ceiling_lamp", 0, -0.1},
          .light_strength = 5,
          .ornaments = {"screen", "screen", "sign"},
          .light_colours = {white, {1.0F, 0.62F, 0.26F}, {1.0F, 0.24F, 0.16F}, {0.3F, 0.64F, 1.0F}, white},
          .ornament_colours = {{0.1F, 0.7F, 1.0F}, {1.0F, 0.6F, 0.05F}, {1.0F, 0.15F, 0.1F}},
          .door = "steel_door"};
}

}  // namespace

std::span<const Theme> themes() {
  static const std::vector<Theme> all{dungeon(), garden(), base()};
  return all;
}

const Theme& theme_named(std::string_view name, std::vector<std::string>& warnings) {
  std::vector<std::string_view> names;
  for (const Theme& theme : themes()) {
    if (name.empty() || theme.name == name) return theme;
    names.push_back(theme.name);
  }
  warnings.push_back(
      fmt::format("there is no theme '{}', so {} is used; the themes are {}", name, names[0], fmt::join(names, ", ")));
  return themes().front();
}

}  // namespace wallslide::view
