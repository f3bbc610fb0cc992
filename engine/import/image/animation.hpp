#pragma once

#include <string_view>
#include <vector>

#include "assets/image.hpp"

// The later frames of an animated GIF. Each is stored as a patch on the one before, so all are drawn in turn.
namespace wallslide::importer {

struct Frame {
  int number = 1;  // From 1.
  assets::Image image;
};

/// A few evenly spaced frames, from the last one back, without the first. None for a still or another kind of file.
/// Time and memory are bounded: a long animation is taken to end early, and so is a damaged one.
[[nodiscard]] std::vector<Frame> later_frames(std::string_view bytes);

}  // namespace wallslide::importer
