#pragma once

#include <map>

#include "render/renderer.hpp"
#include "rules/run.hpp"
#include "view/theme.hpp"

// What is drawn as boxes, but is not one of the level's plain walls: door frames, ladders, signs, switches,
// teleporters, floors that hurt, lifts, secret doors, and boxes that can be seen through.
namespace wallslide::view {

using FaceMaterials = std::array<std::size_t, 6>;  // By Facing, in StaticScene::materials.

struct Fittings {
  /// The opaque walls, and after them the fittings that stand still. Nothing collides with those.
  BoxWorld opaque = BoxWorld();
  std::map<BoxId, FaceMaterials> materials;    // Of those fittings,
  std::map<BoxId, FaceMaterials> see_through;  // and of the walls that are left out, unless they are invisible.
  std::vector<render::Light> lights;
  BoxWorld taken = BoxWorld();  // Space that the theme's ornaments must keep clear of.

  std::map<std::size_t, FaceMaterials> secret_doors;  // By the door's index.
  FaceMaterials lift{};
  FaceMaterials lamp_off{}, lamp_on{};  // Of a switch.
};

/// Adds the materials that they need to `statics`, which must already have those of the walls.
[[nodiscard]] Fittings make_fittings(const rules::World& world, const Theme& theme, render::StaticScene& statics);

/// Adds those that move, change or can be seen through, within `sight` metres.
void add_fittings(render::Scene& scene, const rules::Run& run, double blend, const Fittings& fittings, double sight);

}  // namespace wallslide::view
