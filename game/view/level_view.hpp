#pragma once

#include <memory>

#include "view/actors.hpp"
#include "view/automap.hpp"
#include "view/gunfire.hpp"
#include "view/hud.hpp"

namespace wallslide {

/// All that shows one level: its renderer, its models and what has been seen of it.
class LevelView {
 public:
  /// Needs a GL context. `world` must stay where and as it is. What the level names and cannot be loaded is replaced,
  /// with a warning.
  static Result<LevelView> create(const World& world, const Settings& settings, Warnings& warnings);

  [[nodiscard]] Renderer& renderer() { return *renderer_; }
  [[nodiscard]] const Automap& automap() const { return automap_; }
  [[nodiscard]] Sparks& sparks() { return sparks_; }

  /// A run as a camera sees it, `blend` of the way from its previous tick to its last.
  [[nodiscard]] Scene scene_of(const Run& run, double blend, const Camera& camera, const VideoSettings& video) const;

  /// Draws a scene with the weapon in hand, adds what it shows to the automap, and draws the HUD on top.
  Drawn draw(const Run& run, Scene scene, const Hud& hud, const VideoSettings& video, Overlay& overlay,
             const Target& target);

 private:
  LevelView() = default;

  std::unique_ptr<Renderer> renderer_;
  Cast cast_;
  std::vector<Prop> level_models_;
  Automap automap_;
  Sparks sparks_;
};

/// Needs a GL context.
[[nodiscard]] Quality quality_of(VideoPreset preset);

}  // namespace wallslide
