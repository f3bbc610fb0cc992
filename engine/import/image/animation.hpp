#pragma once

#include <string_view>
#include <vector>

#include "assets/image.hpp"
#include "import/reading.hpp"

// Which frame of an animated GIF shows its maze. Each frame is stored as a patch on the one before, so all are drawn in
// turn. stb_image would hold every frame in memory at once, so it is given one patch at a time.
namespace wallslide::importer {

struct Frame {
  int number = 1;  // From 1.
  assets::Image image;
};

/// A few evenly spaced frames, from the last one back, without the first. None for a still or another kind of file.
/// Time and memory are bounded: a long animation is taken to end early, and so is a damaged one.
[[nodiscard]] std::vector<Frame> later_frames(std::string_view bytes);

/// An animation may show a maze being solved, and then its first frame has the marks; or being made, and then only a
/// late one has it whole. So a good first frame stands, and else the others are tried from the last back.
Result<Readings> read_animation(assets::Image first, std::string_view bytes, const LoadOptions& options);

}  // namespace wallslide::importer
