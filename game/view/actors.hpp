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

void add_monsters(render::Scene& scene, const rules::Run& run, double blend, const ModelSet& models,
                  const render::Renderer& renderer);

/// The exit, doors and pickups.
void add_things(render::Scene& scene, const rules::Run& run, double blend, const ModelSet& models,
                const render::Renderer& renderer);

}  // namespace wallslide::view
