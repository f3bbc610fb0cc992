#pragma once

#include <chrono>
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
  std::size_t rough = 0;  // Faces whose light is not final.
  bool enclosed = false;  // Whether the faces are sure to fill the whole view.
};

/// Metres from a point to the nearest solid, if that is under a metre.
[[nodiscard]] double clearance_at(const StaticScene& statics, const Vec3& point);

/// What a look takes beside the view.
struct LookOptions {
  Culling culling = Culling::on;
  std::span<const LooseBox> loose = {};
  std::span<const Shutter> shutters = {};
  /// Seconds for lighting and for building ahead. With none, all that is in view is finished and nothing else is begun.
  std::optional<double> budget = {};
  /// The same for the first look. Nobody minds the wait as a level begins, but an editor begins one at each edit.
  std::optional<double> first_budget = {};
};

/// A static scene's faces and light, for the chunks near the camera, so neither time nor memory grows with the scene.
/// It needs no GL.
///
/// With a budget, the work is spread over frames. Each look finishes the light of the faces in view, and build_ahead()
/// then builds and lights the chunks round the eye, nearest first, before they are seen. A face that comes into view
/// too soon is lit from a few samples, and waits for its turn. So does one whose shadows a shutter has changed.
class ChunkCache {
 public:
  ChunkCache(StaticScene statics, Quality quality) : statics_(std::move(statics)), quality_(quality) {}

  [[nodiscard]] const StaticScene& statics() const { return statics_; }
  [[nodiscard]] std::size_t chunks_held() const { return chunks_.size(); }

  const VisibleSet& look(const View& view, const LookOptions& options = {});
  /// Spends what the last look() left of its budget.
  void build_ahead();
  /// Whether some of a box might show in the last look().
  [[nodiscard]] bool may_see(const Aabb& box) const;
  [[nodiscard]] LightProbe light_at(const Vec3& point);

 private:
  using Key = std::tuple<int, int, int>;
  using Clock = std::chrono::steady_clock;
  enum class Detail { none, rough, full };
  struct Tile {
    BoxFace face;
    Detail detail = Detail::none;
    LitFace light = {};
  };
  struct Geometry {
    std::vector<Aabb> boxes;
    std::vector<Tile> tiles;
    std::size_t finished = 0;  // The tiles before this one have their full detail.
  };
  struct Chunk {
    std::optional<Decor> decor;
    std::optional<std::vector<Light>> lights;  // All that reach it.
    std::optional<Geometry> geometry;
  };

  const Decor& decor_of(const Key& key);
  const std::vector<Light>& lights_of(const Key& key);
  Geometry& geometry_of(const Key& key);
  [[nodiscard]] std::vector<Key> chunks_within(double reach, Culling culling) const;
  void move_shutters(std::span<const Shutter> shutters);
  void find_faces(std::span<const LooseBox> loose);
  void add_loose_faces(const LooseBox& loose);
  void sort_faces();
  void light(Tile& tile, Detail detail);
  void light_what_is_seen(Clock::time_point deadline);
  void forget_a_far_chunk();

  StaticScene statics_;
  Quality quality_;
  std::map<Key, Chunk> chunks_;
  std::map<std::pair<std::array<double, 9>, std::size_t>, Tile> loose_tiles_;  // By place, shift, facing and material.
  std::map<std::array<double, 3>, LightProbe> probes_;
  std::vector<Shutter> shutters_;
  std::uint64_t faces_lit_ = 0;
  Clock::duration spare_time_{};
  View view_;
  Culling culling_ = Culling::on;
  OcclusionBuffer occlusion_;
  std::vector<std::pair<double, Tile*>> unfinished_;  // In view, with their distances.
  VisibleSet visible_;
};

}  // namespace wallslide::render
