#pragma once

#include <span>

#include "render/debug_lines.hpp"
#include "view/debug_log.hpp"
#include "view/overlay.hpp"

// What the debug view draws in the world.
namespace wallslide::view {

namespace palette {
inline constexpr Colour kBox = 0x6CC8FFFF;
inline constexpr Colour kNormal = 0xFFE14CFF;
inline constexpr Colour kPush = 0xFF5CE0FF;
inline constexpr Colour kTrail = 0xFFFFFFFF;
inline constexpr Colour kRoute = 0xFF8A3CFF;
}  // namespace palette

/// Of the lines that outline boxes. All others are wider.
inline constexpr float kOutlineWidth = 3;

void add_path(std::vector<render::DebugLine>& lines, std::span<const Vec3> feet, Colour colour);

/// Boxes, contacts, the trail, the monsters' routes, and a pin for each problem that has a place.
[[nodiscard]] std::vector<render::DebugLine> debug_geometry(const rules::Run& run, const DebugLog& log,
                                                            std::span<const level::Problem> problems);

}  // namespace wallslide::view
