#pragma once

#include <span>

#include "level/draft.hpp"

namespace wallslide::level {

/// Gives the draft's level its start and exit: from the options, else from the file, else, in a grid, by
/// guessing. A level without a grid keeps its missing marks empty.
Status place_marks(Draft& draft, const LoadOptions& options);

/// The point on top of a box, straight above or below `point`, that is nearest to it and has room for a person.
[[nodiscard]] std::optional<Vec3> standing_place(std::span<const Aabb> boxes, const Vec3& point);

}  // namespace wallslide::level
