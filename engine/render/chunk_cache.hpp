#pragma once

#include <deque>
#include <map>
#include <optional>
#include <tuple>

#include "render/camera.hpp"
#include "render/lighting.hpp"
#include "render/occlusion.hpp"

namespace wallslide::render {

/// Only tests turn culling off, to see that it changes nothing.
enum class Culling { on, off };

struct VisibleFace {
  const BoxFace* face = nullptr;
  const LitFace* light = nullptr;
  double distance = 0;  // Metres from the eye.
};

/// Valid until the next look().
struct VisibleSet {
  std::vector<VisibleFace> faces;  // By material and from front to back; last, from back to front, the clear ones.
  std::vector<const Decor*> decor;
  bool enclosed = false;  // Whether the faces are sure to fill the whole view.
};

/// Metres from a point to the nearest solid, if that is under a metre.
[[nodiscard]] double clearance_at(const StaticScene& statics, const Vec3& point);

/// A static scene's faces and light. A chunk is built when it may first be seen, a face is lit when it may first be
/// seen, and both are forgotten when the camera is far away, so neither time nor memory grows with the static scene. It
/// needs no GL.
class ChunkCache {
 public:
  ChunkCache(StaticScene statics, Quality quality) : statics_(std::move(statics)), quality_(quality) {}

  [[nodiscard]] const StaticScene& statics() const { return statics_; }
  [[nodiscard]] std::size_t chunks_held() const { return chunks_.size(); }

  const VisibleSet& look(const View& view, Culling culling = Culling::on, std::span<const LooseBox> loose = {});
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
  void add_loose_faces(const LooseBox& loose);
  void forget_far_chunks();

  StaticScene statics_;
  Quality quality_;
  std::map<Key, Chunk> chunks_;
  std::deque<BoxFace> loose_faces_;
  std::map<std::pair<std::array<double, 6>, Facing>, LitFace> loose_light_;  // By where the face is.
  View view_;
  Culling culling_ = Culling::on;
  OcclusionBuffer occlusion_;
  VisibleSet visible_;
};

}  // namespace wallslide::render
