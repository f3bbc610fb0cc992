#pragma once

#include "view/debug_strokes.hpp"

namespace wallslide {

/// The flat part of the debug view: the strokes round the player from above, two plots, and the level's problems.
/// `room` loses what they cover.
void draw_debug_panels(Overlay& overlay, Rect& room, const Run& run, const DebugLog& log,
                       std::span<const Stroke> strokes, std::span<const Problem> problems);

}  // namespace wallslide
