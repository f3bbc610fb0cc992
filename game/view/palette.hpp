#pragma once

#include "view/overlay.hpp"

// The colours of all that is drawn over the game.
namespace wallslide::view::palette {

inline constexpr Colour kText = 0xF4EEE0FF;
inline constexpr Colour kQuiet = 0xC4BEB0FF;
inline constexpr Colour kAccent = 0xF5B84CFF;
inline constexpr Colour kDanger = 0xE8463AFF;
inline constexpr Colour kExit = 0x5CF0A0FF;
inline constexpr Colour kDoor = 0xC88A48FF;
inline constexpr Colour kPanel = 0x0C0E14FF;
inline constexpr Colour kMapFloor = 0x3A4254FF;

}  // namespace wallslide::view::palette
