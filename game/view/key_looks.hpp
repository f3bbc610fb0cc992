#pragma once

#include "level/things.hpp"
#include "render/static_scene.hpp"
#include "view/overlay.hpp"

namespace wallslide::view {

/// A key's colour and shape, which are the same in the world, on its doors, in the HUD and on the map.
struct KeyLook {
  std::string_view shape;  // Its model is SHAPE_key.obj.
  int corners = 0;
  Colour ink = 0;
  render::Rgb colour{1.0F};
};

inline constexpr std::array<KeyLook, 3> kKeyLooks{{{"triangle", 3, 0xFF5A48FF, {1.5F, 0.07F, 0.04F}},
                                                   {"round", 16, 0x9CE830FF, {0.35F, 1.2F, 0.03F}},
                                                   {"square", 4, 0x58A0FFFF, {0.08F, 0.35F, 2.0F}}}};

[[nodiscard]] inline const KeyLook& look_of(level::KeyKind key) { return kKeyLooks[static_cast<std::size_t>(key)]; }

/// The key's shape, with a dark rim.
inline void draw_key_sign(Overlay& overlay, level::KeyKind key, Pixel middle, float radius) {
  const KeyLook& look = look_of(key);
  const float reach = radius * (look.corners > 4 ? 0.82F : 1);
  overlay.polygon(middle, reach * 1.35F, look.corners, 0x000000C0);
  overlay.polygon(middle, reach, look.corners, look.ink);
}

}  // namespace wallslide::view
