#pragma once

#include <filesystem>

#include "rules/world.hpp"
#include "view/decor.hpp"
#include "view/fittings.hpp"

namespace wallslide::view {

inline constexpr render::Rgb kExitColour{0.2F, 1.0F, 0.5F};

/// The height for a ceiling. Nothing collides with it, so it is on top of the highest box only if the player cannot
/// get a head that high, and else higher.
[[nodiscard]] double roof_height(const Level& level, const settings::PlayerSettings& player);

/// A level as the renderer wants it. It fills `fittings`, and refers to that and to `world`.
[[nodiscard]] render::StaticScene make_static_scene(const rules::World& world, const settings::PlayerSettings& player,
                                                    DecorParams params, Fittings& fittings);

}  // namespace wallslide::view
