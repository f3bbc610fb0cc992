#pragma once

#include <functional>
#include <memory>

#include "view/actors.hpp"
#include "view/automap.hpp"
#include "view/fittings.hpp"
#include "view/gunfire.hpp"
#include "view/hud.hpp"

namespace wallslide::view {

/// Draws panels on the overlay, and shrinks `room` to what they leave free.
using DrawTools = std::function<void(Rect& room)>;

/// All that shows one level: its renderer, its models and what has been seen of it.
class LevelView {
 public:
  /// Needs a GL context. `world` must stay where and as it is. What the level names and cannot be loaded is replaced,
  /// with a warning.
  static Result<LevelView> create(const rules::World& world, const Settings& settings, render::Warnings& warnings);
  /// The same, with the shaders and data of another resource_folder().
  static Result<LevelView> create(const rules::World& world, const Settings& settings, render::Warnings& warnings,
                                  const std::filesystem::path& resources);

  /// Shows another world, or this one afresh, with the shaders that it has.
  void show(const rules::World& world, const settings::PlayerSettings& player, render::Warnings& warnings);
  /// If they do not compile, the old ones stay. Those of another quality wait for the next show().
  Status reload_shaders(settings::VideoPreset preset);
  /// Whether any are waiting.
  [[nodiscard]] bool is_stale() const { return renderer_->quality() != quality_; }

  [[nodiscard]] render::Renderer& renderer() { return *renderer_; }
  [[nodiscard]] Automap& automap() { return automap_; }
  [[nodiscard]] Sparks& sparks() { return sparks_; }

  /// A run as a camera sees it, `blend` of the way from its previous tick to its last.
  [[nodiscard]] render::Scene scene_of(const rules::Run& run, double blend, const render::Camera& camera,
                                       const settings::VideoSettings& video) const;

  /// Draws a scene with the weapon in hand, and `tools` and the HUD on top.
  render::Drawn draw(const rules::Run& run, render::Scene scene, const Hud& hud, const settings::VideoSettings& video,
                     Overlay& overlay, const render::Target& target, const DrawTools& tools = {}) const;

 private:
  LevelView() = default;

  std::filesystem::path resources_;
  std::shared_ptr<const render::Shaders> shaders_;
  render::Quality quality_ = render::Quality::fast;  // Theirs.
  std::unique_ptr<Fittings> fittings_ = std::make_unique<Fittings>();
  std::unique_ptr<render::Renderer> renderer_;
  render::FileCache<render::GpuModel> kept_models_;
  render::ImageCache kept_images_;
  ModelSet models_;
  mutable std::vector<ClipFade> fades_;  // Beside the monsters.
  std::vector<render::Prop> level_models_;
  Automap automap_;
  Sparks sparks_;
};

/// Needs a GL context.
[[nodiscard]] render::Quality quality_of(settings::VideoPreset preset);

}  // namespace wallslide::view
