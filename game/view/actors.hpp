#pragma once

#include "render/renderer.hpp"
#include "sim/run.hpp"

// Turns the state of a run into the camera, props and sprites. `blend` runs from the previous tick, 0, to the last, 1.
namespace wallslide {

/// The models of what moves.
struct Cast {
  ModelId monster = 0;
  ModelId exit = 0;
};

/// The player's view, with the head bob.
[[nodiscard]] Camera player_camera(const Run& run, double blend, const VideoSettings& video);

/// Adds the exit and the monsters to a scene whose camera and time are set.
void add_actors(Scene& scene, const Run& run, double blend, const Cast& cast, const Renderer& renderer);

}  // namespace wallslide
