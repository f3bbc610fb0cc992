#pragma once

#include "view/overlay.hpp"

// The colours of all that is drawn over the game.
namespace wallslide::ink {

inline constexpr Ink kText = 0xF4EEE0FF;
inline constexpr Ink kQuiet = 0xC4BEB0FF;
inline constexpr Ink kAccent = 0xF5B84CFF;
inline constexpr Ink kDanger = 0xE8463AFF;
inline constexpr Ink kExit = 0x5CF0A0FF;
inline constexpr Ink kDoor = 0xC88A48FF;
inline constexpr Ink kPanel = 0x0C0E14FF;
inline constexpr Ink kMapFloor = 0x3A4254FF;

}  // namespace wallslide::ink
