#pragma once

#include "rules/state.hpp"
#include "view/automap.hpp"
#include "view/overlay.hpp"

// The automap on screen, with north up.
namespace wallslide::view {

struct MapView {
  const Automap& map;
  const Level& level;
  const rules::State& state;
  Vec3 feet{0.0};
  double yaw = 0;
};

/// In the top right corner, round the player.
void draw_minimap(Overlay& overlay, const MapView& view);

/// Over the whole frame, with as much of what has been seen as stays legible.
void draw_full_map(Overlay& overlay, const MapView& view);

}  // namespace wallslide::view
