#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "render/chunk_cache.hpp"
#include "render/debug_lines.hpp"
#include "render/framebuffer.hpp"
#include "render/models.hpp"
#include "render/sky.hpp"
#include "render/sprites.hpp"
#include "render/surfaces.hpp"

namespace wallslide::render {

inline constexpr double kFrameBudget = 0.0005;  // Seconds.

/// All that may change from one frame to the next.
struct Scene {
  Camera camera;
  double time = 0;  // Seconds. It moves the flames.
  float brightness = 1;
  std::vector<Prop> props;
  std::vector<Sprite> sprites;
  Culling culling = Culling::on;
  std::vector<DebugLine> lines;
  std::vector<LooseBox> boxes;
  std::vector<Shutter> shutters;
  std::optional<double> budget;  // See LookOptions. A game passes kFrameBudget, and a single picture none.
  std::optional<double> first_budget;
};

struct Shaders {
  static Result<Shaders> load(const std::filesystem::path& folder, Quality quality);

  Program surface;                // With light for each vertex.
  std::array<Program, 3> models;  // By GpuModel::Maps.
  Program sky;
  Program sprite;
  Program line;
  Program near_surface;  // In `high`, with light for each pixel. In `fast`, with its fog folded into the light.
};

/// What a frame showed. It is valid until the next one.
struct Drawn {
  std::span<const VisibleFace> faces;
  std::size_t face_triangles = 0;
  std::size_t props = 0;
  std::size_t rough_faces = 0;  // Whose light is not final.
  std::size_t uploaded_vertices = 0;
};

/// Draws one static scene, and scenes on it.
class Renderer {
 public:
  using Models = std::vector<std::shared_ptr<const GpuModel>>;

  /// A Prop names a model by its place in `models`. With `images`, renderers share their textures.
  Renderer(StaticScene statics, Models models, std::shared_ptr<const Shaders> shaders, Quality quality,
           Warnings& warnings, ImageCache* images = nullptr);

  [[nodiscard]] const GpuModel& model(ModelId id) const { return *models_[id]; }
  /// Metres past which nothing is drawn.
  [[nodiscard]] double sight() const { return chunks_.statics().atmosphere.sight; }
  [[nodiscard]] Quality quality() const { return quality_; }
  /// They must be of the same quality.
  void replace_shaders(std::shared_ptr<const Shaders> shaders) { shaders_ = std::move(shaders); }

  /// Leaves `target` bound, for whatever is drawn on top.
  Drawn draw(const Scene& scene, const Target& target);
  /// For when all of a frame has been sent. While the GPU draws it, the rest of the scene's budget goes on scenery that
  /// is not yet in view.
  void build_ahead();

 private:
  Target canvas_for(const Target& target);
  void use(const Program& program, const Scene& scene, const View& view) const;
  std::size_t draw_faces(const Scene& scene, const View& view, const VisibleSet& in_sight);
  std::size_t draw_props(const Scene& scene, const View& view, const VisibleSet& in_sight);
  void draw_sprites(const Scene& scene, const View& view, const VisibleSet& in_sight);

  Quality quality_;
  std::shared_ptr<const Shaders> shaders_;
  ChunkCache chunks_;
  Surfaces surfaces_;
  Models models_;
  Sprites sprites_;
  DebugLines lines_;
  std::optional<Sky> sky_;
  std::optional<Framebuffer> multisampled_;
};

}  // namespace wallslide::render
