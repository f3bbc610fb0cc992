#pragma once

#include <filesystem>

#include "sim/world.hpp"
#include "view/dressing.hpp"

namespace wallslide {

inline constexpr Rgb kExitColour{0.2F, 1.0F, 0.5F};

/// The height for a ceiling. Nothing collides with it, so it is on top of the highest box only if the player cannot
/// get a head that high, and else higher.
[[nodiscard]] double roof_height(const Level& level, const PlayerSettings& player);

/// A level as the renderer wants it. The stage refers to `world`.
[[nodiscard]] Stage make_stage(const World& world, const PlayerSettings& player, Wardrobe wardrobe,
                               const std::filesystem::path& texture_folder);

/// From a level's sRGB.
[[nodiscard]] Rgb linear(const Colour& colour);

}  // namespace wallslide
