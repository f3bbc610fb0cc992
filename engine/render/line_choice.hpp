#pragma once

#include "render/lighting.hpp"

namespace wallslide::render {

struct LineTolerance {
  float error = 0;  // In displayed brightness, where 1 is white.
  double gap = 0;   // The most metres between lines.
};

/// Leaves out the lines of a face's grid whose light is nearly a blend of their neighbours'. On software GL a
/// triangle costs as much as dozens of pixels.
[[nodiscard]] LineChoice choose_lines(const LitFace& face, LineTolerance tolerance);

}  // namespace wallslide::render
