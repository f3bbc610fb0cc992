#pragma once

#include <array>
#include <span>
#include <vector>

#include "render/chunk_cache.hpp"
#include "render/program.hpp"
#include "render/texture.hpp"

namespace wallslide::render {

/// Draws walls, floors and ceilings. Each frame's visible faces are written relative to the eye into one buffer, and
/// drawn with one call for each material and range.
class Surfaces {
 public:
  Surfaces(const std::vector<Material>& materials, Quality quality, Warnings& warnings);

  enum class Range { near, far, clear };  // What is clear is blended over all that is opaque, at any distance.

  /// Takes a frame's faces, in the order of their materials and then from near to far. Returns how many triangles
  /// they make.
  std::size_t upload(const View& view, std::span<const VisibleFace> faces, double near_metres);
  /// Needs surface.vert in use, with near_surface.frag or surface.frag.
  void draw(const Program& program, Range range) const;

 private:
  struct Skin {
    Material material;
    Texture texture;
    Texture normal_map;
    Rgb fog_folding;  // See surface.vert.
  };
  struct Batch {
    std::size_t skin = 0;
    Range range = Range::far;
    std::size_t first = 0;  // In indices.
    std::size_t count = 0;
  };
  struct Point {
    glm::vec3 position;
    glm::vec2 uv;
    LightSample light;
    glm::vec3 normal;
    std::array<std::uint8_t, 4> light_slots;
  };

  void add(const View& view, const VisibleFace& seen);
  void add_grid_indices(std::size_t columns, std::size_t rows);
  std::optional<std::array<std::uint8_t, 4>> slots_for(const View& view, std::span<const Light> lights);

  Quality quality_;
  std::vector<Skin> skins_;
  std::vector<Batch> batches_;
  Triangles triangles_;
  std::vector<Point> points_;
  std::vector<GLuint> indices_;
  std::vector<glm::vec4> light_places_;  // Position from the eye, and range.
  std::vector<glm::vec4> light_colours_;
};

}  // namespace wallslide::render
