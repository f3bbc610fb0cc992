#pragma once

#include <array>
#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

#include "render/chunk_cache.hpp"
#include "render/file_cache.hpp"
#include "render/program.hpp"
#include "render/texture.hpp"

namespace wallslide::render {

/// Roughly; too many for a face that is very near.
[[nodiscard]] double pixels_covered(const View& view, const VisibleFace& seen);

struct SurfaceImage {
  Texture texture;
  Rgb mean_colour;
};
using ImageCache = FileCache<SurfaceImage>;

/// Draws walls, floors and ceilings. A face's vertices go to the GPU when it is first seen, and stay there. Each frame
/// sends only the indices of the visible faces, which are drawn with one call for each material and range.
///
/// Positions are floats, so they count from an anchor near the eye. When the eye has left that far behind, or the
/// buffer is full, the buffer is begun afresh.
class Surfaces {
 public:
  Surfaces(const std::vector<Material>& materials, Quality quality, Warnings& warnings, ImageCache* images);

  enum class Range { near, far, clear };  // What is clear is blended over all that is opaque, at any distance.

  /// Takes a frame's faces, in the order of their materials and then from near to far. Returns how many triangles
  /// they make.
  std::size_t choose(const View& view, std::span<const VisibleFace> faces,
                     const std::function<bool(const VisibleFace&)>& is_near);
  /// The vertices that the last choose() sent.
  [[nodiscard]] std::size_t uploaded() const { return points_.size(); }
  /// Needs surface.vert in use, with near_surface.frag or surface.frag.
  void draw(const Program& program, const View& view, Range range) const;

 private:
  struct Skin {
    Material material;
    std::shared_ptr<const SurfaceImage> image;
    std::shared_ptr<const SurfaceImage> normal_map;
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
    glm::vec3 outward;                      // Along the face, at its border.
    std::array<glm::vec4, 4> light_places;  // Position and range.
    std::array<Rgb, 4> light_colours;
  };

  void upload(const View& view, std::span<const VisibleFace> faces);
  void add_points(const VisibleFace& seen);
  void add_indices(const View& view, const VisibleFace& seen);

  std::vector<Skin> skins_;
  std::vector<Batch> batches_;
  Triangles triangles_;
  Vec3 anchor_{0.0};
  std::size_t capacity_ = 0;  // Vertices.
  std::size_t used_ = 0;
  std::unordered_map<std::uint64_t, std::size_t> first_points_;  // By LitFace::serial.
  std::vector<Point> points_;                                    // On their way to the GPU.
  std::vector<GLuint> indices_;
};

}  // namespace wallslide::render
