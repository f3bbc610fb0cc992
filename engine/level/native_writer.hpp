#pragma once

#include <filesystem>
#include <string>

#include "core/result.hpp"
#include "level/level.hpp"

namespace wallslide::level {

/// How monsters, doors and pickups are written.
enum class ThingStyle {
  letters,  // In the grid where they can be, for people to edit. They may load in another order.
  tables,   // Monsters, doors, keys and health each keep their order, on which a simulation depends.
};

/// A native file that loads as the same boxes, marks and look. Paths in it are relative to `folder`.
[[nodiscard]] std::string native_text(const Level& level, const std::filesystem::path& folder,
                                      ThingStyle style = ThingStyle::letters);

/// Writes that file, unless it would be too large to load again.
Status save_level(const Level& level, const std::filesystem::path& path);

}  // namespace wallslide::level
