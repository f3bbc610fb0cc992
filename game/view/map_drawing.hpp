#pragma once

#include "rules/state.hpp"
#include "view/automap.hpp"
#include "view/overlay.hpp"

// The automap on screen, with north up.
namespace wallslide::view {

struct MapView {
  const Automap& map;
  const rules::World& world;
  const rules::State& state;
  Vec3 feet{0.0};
  double yaw = 0;
};

/// A key's shape and colour, which are the same in the HUD and on the map.
void draw_key_icon(Overlay& overlay, const rules::PickupDef& key, Pixel middle, float radius);

/// In the top right corner, round the player.
void draw_minimap(Overlay& overlay, const MapView& view);

/// Over the whole frame, with as much of what has been seen as stays legible.
void draw_full_map(Overlay& overlay, const MapView& view);

}  // namespace wallslide::view
