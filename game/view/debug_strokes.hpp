#pragma once

#include <span>

#include "render/strokes.hpp"
#include "view/debug_log.hpp"
#include "view/overlay.hpp"

// What the debug view draws in the world.
namespace wallslide {

namespace ink {
inline constexpr Ink kBox = 0x6CC8FFFF;
inline constexpr Ink kNormal = 0xFFE14CFF;
inline constexpr Ink kPush = 0xFF5CE0FF;
inline constexpr Ink kTrail = 0xFFFFFFFF;
inline constexpr Ink kRoute = 0xFF8A3CFF;
}  // namespace ink

/// Of the strokes that outline boxes. All others are wider.
inline constexpr float kOutlineWidth = 3;

void add_path(std::vector<Stroke>& strokes, std::span<const Vec3> feet, Ink ink);

/// Boxes, contacts, the trail, the monsters' routes, and a pin for each problem that has a place.
[[nodiscard]] std::vector<Stroke> debug_strokes(const Run& run, const DebugLog& log, std::span<const Problem> problems);

}  // namespace wallslide
