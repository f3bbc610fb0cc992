#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <vector>

#include "assets/image.hpp"
#include "collision/box_world.hpp"

// What the renderer is asked to draw, as plain data. Colours are linear, and those of lights may exceed 1.
namespace wallslide::render {

using Rgb = glm::vec3;

/// The way that one side of a box faces.
enum class Facing { west, east, down, up, north, south };
inline constexpr std::array kFacings{Facing::west, Facing::east,  Facing::down,
                                     Facing::up,   Facing::north, Facing::south};

[[nodiscard]] constexpr int axis_of(Facing facing) { return static_cast<int>(facing) / 2; }
[[nodiscard]] constexpr double sign_of(Facing facing) { return static_cast<int>(facing) % 2 == 0 ? -1 : 1; }
[[nodiscard]] inline Vec3 normal_of(Facing facing) {
  Vec3 normal{0.0};
  normal[axis_of(facing)] = sign_of(facing);
  return normal;
}

enum class Fit { tile, face, panels };  // As level::Fit.

struct Material {
  std::filesystem::path texture;                    // Empty for plain white.
  std::filesystem::path normal_map;                 // Empty for a flat surface.
  std::shared_ptr<const assets::Image> image = {};  // In place of the file.
  glm::dvec2 metres{4.0};                           // Across and up one repeat of the texture.
  Fit fit = Fit::tile;
  Rgb tint{1.0F};
  float glow = 0;                     // Light of its own.
  std::optional<float> opacity = {};  // Times the texture's own, for a LooseBox. With none it is opaque.
  float gloss = 0;                    // The strength of highlights, from 0 to 1.
};

struct Light {
  Vec3 position{0.0};
  Rgb colour{1.0F};
  double range = 8;  // Metres at which it has faded out.
};

struct Atmosphere {
  Rgb ambient_above{0.0F};  // What lights a floor everywhere.
  Rgb ambient_below{0.0F};  // And a ceiling.
  Rgb sun{0.0F};
  Vec3 towards_sun{0.0, 1.0, 0.0};  // Of unit length.
  Rgb lamp{0.0F};                   // Carried at the eye.
  Rgb fog{0.0F};
  double sight = 64;          // Metres at which the fog has hidden everything.
  float flicker = 0;          // How much the lights waver, from 0 to 1.
  std::filesystem::path sky;  // A panorama from the horizon to the zenith, with north at its left edge; or empty.
};

using ModelId = std::size_t;

/// A model in the world.
struct Prop {
  ModelId model = 0;
  Vec3 position{0.0};
  double yaw = 0;  // Degrees. At 0 the model's -Z faces north.
  double scale = 1;
  Rgb tint{1.0F};                   // Multiplies the colour and the glow of the part named "tinted".
  std::vector<glm::mat4> pose;      // For each part, in the model's space; empty at rest.
  std::optional<Vec3> lit_at = {};  // Where its light is sampled, if not at its middle.
};

/// A soft shape that hides nothing. sprite.frag draws each kind.
struct Sprite {
  enum class Kind { glow, flame, beam, shadow };

  Kind kind = Kind::glow;
  Vec3 position{0.0};     // The middle. A shadow lies flat, flames and beams stand upright, and a glow faces the eye.
  glm::vec2 radii{0.5F};  // Metres across and up.
  Rgb colour{1.0F};       // For a shadow, how much it darkens.
};

/// A box that moves or can be seen through. It is lit like a wall, but hides nothing from the culling and casts no
/// shadow.
struct LooseBox {
  Aabb box;
  std::array<std::size_t, 6> materials{};  // By Facing.
  Vec3 shift{0.0};                         // How far it has moved, which its tiled textures follow.
};

/// An opaque box that may be there or not, such as a door. While it is, it casts a shadow and hides what is behind it.
/// It is not drawn: a prop or a LooseBox must fill it.
using Shutter = Aabb;

struct Decor {
  std::vector<Light> lights;
  std::vector<Prop> props;
  std::vector<Sprite> sprites;
};

inline constexpr double kChunkSize = 16;    // Metres a side. ChunkCache is built in cubes of this size.
inline constexpr double kDecorReach = 1.5;  // Metres that a chunk's props and sprites may reach past its sides.

/// All that stands still.
struct StaticScene {
  const BoxWorld* boxes = nullptr;  // All opaque. It must outlive the renderer.
  Aabb room;                        // Holds all the boxes. Its bottom is drawn, wherever they leave it bare.
  bool roofed = false;              // Whether the room's top and sides are drawn, from the inside.
  Atmosphere atmosphere;
  std::vector<Material> materials;  // Drawn in this order, so those that hide the most should come first.
  std::function<std::size_t(BoxId id, const Aabb& box, Facing facing)> material_of;  // The room's sides are kBounds.
  std::vector<Light> lights;
  /// What stands in a chunk, asked when the camera comes near. Its lights may range over kChunkSize at most.
  std::function<Decor(const Aabb& chunk)> decorate;
};

}  // namespace wallslide::render
