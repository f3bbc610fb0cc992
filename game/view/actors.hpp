#pragma once

#include "render/renderer.hpp"
#include "rules/run.hpp"
#include "view/model_set.hpp"

// Turns the state of a run into the camera, props and sprites. `blend` runs from the previous tick, 0, to the last, 1.
// A scene's camera and time must be set before anything is added to it.
namespace wallslide::view {

/// The player's view, with the head bob.
[[nodiscard]] render::Camera player_camera(const rules::Run& run, double blend, const settings::VideoSettings& video);

/// Warns of each clip that a definition names and its model lacks.
void check_clips(const rules::MonsterDef& def, const assets::Rig& rig, render::Warnings& warnings);

/// What a monster was last drawn doing, so that its next clip can fade in.
struct ClipFade {
  rules::Activity activity = rules::Activity::idle;
  double seconds = 0;  // Into its clip.
  double drawn = -1;   // The scene's time.
  rules::Activity former = rules::Activity::idle;
  double former_seconds = 0;
  double changed = -1;  // The scene's time.
};

/// Where a monster is drawn: at its feet, but never so near the eye that the camera would be inside it.
[[nodiscard]] Vec3 clear_of_camera(const Vec3& feet, const rules::MonsterStats& stats, const Vec3& eye);

void add_monsters(render::Scene& scene, const rules::Run& run, double blend, const ModelSet& models,
                  const render::Renderer& renderer, std::vector<ClipFade>& fades);

/// The exit, doors and pickups.
void add_things(render::Scene& scene, const rules::Run& run, double blend, const ModelSet& models,
                const render::Renderer& renderer);

}  // namespace wallslide::view
