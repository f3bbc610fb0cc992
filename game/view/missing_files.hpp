#pragma once

#include "rules/world.hpp"

namespace wallslide::view {

/// A problem for each texture, model or sound that the level needs and lacks, and for a theme that cannot be read.
[[nodiscard]] std::vector<level::Problem> missing_files(const rules::World& world);

}  // namespace wallslide::view
