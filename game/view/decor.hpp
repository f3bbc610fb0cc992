#pragma once

#include <map>
#include <string_view>

#include "render/static_scene.hpp"
#include "rules/things.hpp"
#include "view/theme.hpp"

namespace wallslide::view {

/// What is needed to hang a theme's lights and ornaments.
struct DecorParams {
  Theme theme;
  std::map<std::filesystem::path, render::ModelId> models;  // All that the theme names.
  double spacing = 2;               // Metres along a wall between places where something may hang.
  const BoxWorld* taken = nullptr;  // Nothing hangs near these boxes.
};

/// From 0 to 1, and the same throughout a square of `metres` a side.
[[nodiscard]] double district_trait(const Vec3& point, double metres, int trait);

/// The decor of one chunk. It depends on the boxes nearby alone, so it is the same whenever it is asked for.
[[nodiscard]] render::Decor decorate(const render::StaticScene& statics, const DecorParams& params, const Aabb& chunk);

}  // namespace wallslide::view
