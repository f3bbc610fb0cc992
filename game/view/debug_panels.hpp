#pragma once

#include "view/debug_geometry.hpp"

namespace wallslide::view {

/// The flat part of the debug view: the lines round the player from above, two plots, and the level's problems.
/// `room` loses what they cover.
void draw_debug_panels(Overlay& overlay, Rect& room, const rules::Run& run, const DebugLog& log,
                       std::span<const render::DebugLine> lines, std::span<const level::Problem> problems);

}  // namespace wallslide::view
