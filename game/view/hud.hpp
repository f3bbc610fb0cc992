#pragma once

#include <string>

#include "settings/settings.hpp"
#include "sim/state.hpp"
#include "view/map_drawing.hpp"

namespace wallslide {

/// What the HUD shows beside the game's state.
struct Hud {
  bool paused = false;
  bool map_open = false;
  double hurt = 0;            // From 1 at a blow, down to 0.
  std::string notice;         // Such as why a dropped file did not load.
  double notice_seconds = 0;  // That it stays for.
};

/// Between the overlay's begin() and end().
void draw_hud(Overlay& overlay, const Hud& hud, const State& state, const MapView& map, const VideoSettings& video);

}  // namespace wallslide
