#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "render/camera.hpp"
#include "render/horizon.hpp"
#include "render/lighting.hpp"

namespace wallslide {

/// Only tests turn culling off, to see that it changes nothing.
enum class Culling { on, off };

struct VisibleFace {
  const BoxFace* face = nullptr;
  const LitFace* light = nullptr;
  double distance = 0;  // Metres from the eye.
};

/// Valid until the next look().
struct Sight {
  std::vector<VisibleFace> faces;  // By material, and within one from front to back.
  std::vector<const Decor*> decor;
  bool enclosed = false;  // Whether the faces are sure to fill the whole view.
};

/// Metres from a point to the nearest solid, if that is under a metre.
[[nodiscard]] double clearance_at(const Stage& stage, const Vec3& point);

/// A stage's faces and light. A chunk is built when it may first be seen, a face is lit when it may first be seen, and
/// both are forgotten when the camera is far away, so neither time nor memory grows with the stage. It needs no GL.
class Scenery {
 public:
  Scenery(Stage stage, Quality quality) : stage_(std::move(stage)), quality_(quality) {}

  [[nodiscard]] const Stage& stage() const { return stage_; }
  [[nodiscard]] std::size_t chunks_held() const { return chunks_.size(); }

  const Sight& look(const Lens& lens, Culling culling = Culling::on);
  /// Whether some of a box might show in the last look().
  [[nodiscard]] bool may_see(const Aabb& box) const;
  [[nodiscard]] LightProbe light_at(const Vec3& point);

 private:
  using Key = std::tuple<int, int, int>;
  struct Geometry {
    std::vector<Aabb> boxes;
    std::vector<BoxFace> faces;
    std::vector<std::optional<LitFace>> light;  // Beside each face.
  };
  struct Chunk {
    std::optional<Decor> decor;
    std::optional<std::vector<Light>> lights;  // All that reach it.
    std::optional<Geometry> geometry;
  };

  const Decor& decor_of(const Key& key);
  const std::vector<Light>& lights_of(const Key& key);
  Geometry& geometry_of(const Key& key);
  [[nodiscard]] std::vector<Key> chunks_in_view() const;
  void add_faces(const Key& key);
  void forget_far_chunks();

  Stage stage_;
  Quality quality_;
  std::map<Key, Chunk> chunks_;
  Lens lens_;
  Culling culling_ = Culling::on;
  Horizon horizon_;
  Sight sight_;
};

}  // namespace wallslide
