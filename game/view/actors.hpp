#pragma once

#include "render/renderer.hpp"
#include "sim/run.hpp"
#include "view/cast.hpp"

// Turns the state of a run into the camera, props and sprites. `blend` runs from the previous tick, 0, to the last, 1.
// A scene's camera and time must be set before anything is added to it.
namespace wallslide {

/// The player's view, with the head bob.
[[nodiscard]] Camera player_camera(const Run& run, double blend, const VideoSettings& video);

void add_monsters(Scene& scene, const Run& run, double blend, const Cast& cast, const Renderer& renderer);

/// The exit, doors and pickups.
void add_things(Scene& scene, const Run& run, double blend, const Cast& cast, const Renderer& renderer);

}  // namespace wallslide
