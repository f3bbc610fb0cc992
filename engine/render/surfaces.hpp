#pragma once

#include <array>
#include <span>
#include <vector>

#include "render/program.hpp"
#include "render/scenery.hpp"
#include "render/texture.hpp"

namespace wallslide {

/// Draws walls, floors and ceilings. Each frame's visible faces are written relative to the eye into one buffer, and
/// drawn with one call for each material.
class Surfaces {
 public:
  Surfaces(const std::vector<Material>& materials, Quality quality, Warnings& warnings);

  /// `program` is surface.vert and surface.frag, in use. Returns the number of triangles.
  std::size_t draw(const Program& program, const Lens& lens, std::span<const VisibleFace> faces);

 private:
  struct Skin {
    Material material;
    Texture texture;
    Texture normal_map;
  };
  struct Point {
    glm::vec3 position;
    glm::vec2 uv;
    LightSample light;
    glm::vec3 normal;
    std::array<std::uint8_t, 4> light_slots;
  };

  void add(const Lens& lens, const VisibleFace& seen);
  void add_grid_indices(std::size_t columns, std::size_t rows);
  std::optional<std::array<std::uint8_t, 4>> slots_for(const Lens& lens, std::span<const Light> lights);

  Quality quality_;
  std::vector<Skin> skins_;
  Triangles triangles_;
  std::vector<Point> points_;
  std::vector<GLuint> indices_;
  std::vector<glm::vec4> light_places_;  // Position from the eye, and range.
  std::vector<glm::vec4> light_colours_;
};

}  // namespace wallslide
