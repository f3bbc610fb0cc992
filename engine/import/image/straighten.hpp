#pragma once

#include <vector>

#include "assets/image.hpp"

// For a maze that is photographed at a slant, turned, or set among other things.
namespace wallslide::importer {

/// The maze's dark walls, and the light sheet that it is drawn on, each cut out and seen from straight above
/// (perspective rectification). One is left out if it has no four sides, or fills the picture already.
[[nodiscard]] std::vector<assets::Image> straightened_views(const assets::Image& image);

}  // namespace wallslide::importer
