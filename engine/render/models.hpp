#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "assets/model.hpp"
#include "render/camera.hpp"
#include "render/program.hpp"
#include "render/static_scene.hpp"
#include "render/texture.hpp"

namespace wallslide::render {

/// The meshes of a model that move together: those whose names agree up to the first full stop.
struct ModelPart {
  std::string name;
  Aabb bounds;
};

/// As many as model.vert has room for. A model with more is drawn still.
inline constexpr std::size_t kMaxJoints = 72;

/// A model on the GPU, with coarser levels of detail made by vertex clustering: all the vertices in one cell of a grid
/// move to one place, and the triangles that collapse are left out.
class GpuModel {
 public:
  GpuModel(const assets::Model& model, Quality quality, Warnings& warnings);

  /// With joints, Prop::pose has a matrix for each of those, and not for each part.
  [[nodiscard]] const assets::Rig& rig() const { return rig_; }
  /// In the order of Prop::pose.
  [[nodiscard]] const std::vector<ModelPart>& parts() const { return parts_; }
  /// Which images its shader must sample.
  enum class Maps { none, colour, colour_and_glow };
  [[nodiscard]] Maps maps() const { return maps_; }
  /// At rest.
  [[nodiscard]] const Aabb& bounds() const { return bounds_; }
  /// Holds the prop, however it is posed.
  [[nodiscard]] Aabb bounds_of(const Prop& prop) const;
  /// `program` is in use, and samples its maps(). With few `pixels` along its diagonal, a coarser mesh is drawn.
  void draw(const Program& program, const View& view, const Prop& prop, double pixels) const;

 private:
  static constexpr std::size_t kDetails = 5;
  struct Span {
    std::size_t first = 0;  // In indices.
    std::size_t count = 0;
  };
  /// What one call draws.
  struct Piece {
    std::size_t part = 0;
    const Texture* texture = nullptr;
    const Texture* glow_map = nullptr;      // Null if it has none.
    std::array<Span, kDetails> spans = {};  // From the whole mesh to the coarsest.
  };
  std::size_t add_to_part(const assets::Mesh& mesh);
  const Texture* add_texture(const assets::Model& model, const std::filesystem::path& name, Quality quality,
                             Warnings& warnings);

  assets::Rig rig_;
  std::vector<glm::mat4> rest_pose_;
  std::vector<std::optional<Aabb>> joint_bounds_;  // Of the vertices that each joint moves, before it does.
  std::vector<ModelPart> parts_;
  Aabb bounds_ = {};
  Maps maps_ = Maps::none;
  std::vector<Piece> pieces_;
  std::map<std::filesystem::path, Texture> textures_;
  Triangles triangles_;
  double cell_pixels_;  // The most that a cell of a coarser mesh may cover.
  int influences_ = 0;  // The most joints that move one vertex.
};

/// The model in a file. If there is none, a warning and a magenta pyramid.
[[nodiscard]] assets::Model model_or_placeholder(const std::filesystem::path& file, Warnings& warnings);

}  // namespace wallslide::render
