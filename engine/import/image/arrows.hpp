#pragma once

#include <array>

#include "import/image/shades.hpp"
#include "import/image/tracing.hpp"

// Arrows at the gaps in a maze's outer wall, which tell the way in from the way out.
namespace wallslide::importer {

/// Whether arrows lead in at the second of two gaps in a lattice's border, or out at the first, and none says
/// otherwise.
[[nodiscard]] bool do_arrows_lead_back(const assets::Image& image, const Tracing& tracing,
                                       const std::array<Cell, 2>& gaps);

}  // namespace wallslide::importer
