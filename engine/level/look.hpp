#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "collision/aabb.hpp"

namespace wallslide::level {

/// sRGB, each part from 0 to 1.
using Srgb = glm::vec3;

/// A texture may be a part of an image file, written as a media fragment: "tiles.png#xywh=32,0,16,16". This is the
/// file.
[[nodiscard]] inline std::filesystem::path without_fragment(const std::filesystem::path& texture) {
  return texture.string().substr(0, texture.string().rfind("#xywh="));
}

/// Image files that replace the theme's. A path is empty or absolute.
struct LevelTextures {
  std::filesystem::path wall;
  std::filesystem::path north, south, east, west;  // The walls seen when facing that way; they go before `wall`.
  std::filesystem::path floor;
  std::filesystem::path ceiling;
};

/// Each of them by its key in a native level.
inline constexpr std::pair<std::string_view, std::filesystem::path LevelTextures::*> kTextureSlots[] = {
    {"wall", &LevelTextures::wall},      {"north", &LevelTextures::north}, {"south", &LevelTextures::south},
    {"east", &LevelTextures::east},      {"west", &LevelTextures::west},   {"floor", &LevelTextures::floor},
    {"ceiling", &LevelTextures::ceiling}};

struct LevelLight {
  Vec3 position{0.0};
  Srgb colour{1.0F, 0.75F, 0.45F};
  double range = 8;  // Metres at which it has faded out.
};

/// An ornament. Nothing collides with it.
struct LevelModel {
  std::filesystem::path file;  // Absolute.
  Vec3 position{0.0};
  double yaw = 0;
  double scale = 1;
};

/// How a texture lies on a face.
enum class Fit {
  tile,    // It repeats at its own size, and lines up from box to box.
  face,    // It is stretched over the face once.
  panels,  // It is stretched as little as gives a whole number of repeats.
};
inline constexpr std::array<const char*, 3> kFitNames{"tile", "face", "panels"};

/// With no texture and no colour, it is the theme's of that name.
struct LevelMaterial {
  std::string name;
  std::filesystem::path texture = {};
  std::optional<Srgb> colour = {};  // With a texture, it tints that.
  double size = 2;                  // Metres of one repeat.
  Fit fit = Fit::tile;
  double glow = 0;
  std::optional<double> opacity = {};  // With one, even of 1, the texture's own transparency counts.
};

using MaterialId = std::uint8_t;  // From 1, in Look::materials. 0 leaves the choice to the theme.

/// A box's materials, by the way that each face looks.
using Paint = std::array<MaterialId, 6>;
inline constexpr std::array<std::string_view, 6> kFaceNames{"west", "east", "bottom", "top", "north", "south"};

/// All of a level that changes only how it is drawn.
struct Look {
  std::string theme;  // Empty for the default.
  LevelTextures textures;
  std::optional<Srgb> floor_colour;
  std::optional<Srgb> ceiling_colour;
  bool ornaments = true;     // The theme's,
  bool theme_lights = true;  // and its lamps.
  std::vector<LevelMaterial> materials;
  std::vector<LevelLight> lights;
  std::vector<LevelModel> models;
};

/// The textures and models that it names, each once.
[[nodiscard]] inline std::vector<std::filesystem::path> files_of(const Look& look) {
  std::set<std::filesystem::path> files;
  for (const auto& [key, member] : kTextureSlots) files.insert(without_fragment(look.textures.*member));
  for (const LevelModel& model : look.models) files.insert(model.file);
  for (const LevelMaterial& material : look.materials) files.insert(without_fragment(material.texture));
  files.erase("");
  return {files.begin(), files.end()};
}

}  // namespace wallslide::level
