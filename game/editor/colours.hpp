#pragma once

#include "editor/blueprint.hpp"
#include "rules/definitions.hpp"
#include "view/palette.hpp"

// The flat colours by which the editor tells things and materials apart.
namespace wallslide::editor {

inline constexpr view::Colour kLinkColour = 0xC080FFFF;

[[nodiscard]] view::Colour colour_of(const Entity& thing, const rules::Definitions& definitions);

/// For a material's name, whether it is the level's or the theme's.
[[nodiscard]] view::Colour swatch_of(const std::string& material, const level::Look& look);

}  // namespace wallslide::editor
