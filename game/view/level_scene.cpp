#include "view/level_scene.hpp"

#include <fmt/format.h>

#include <glm/exponential.hpp>
#include <set>

#include "level/materials.hpp"

namespace wallslide::view {
namespace {

/// Which of a static scene's materials goes where.
struct MaterialPlan {
  std::size_t wall = 0;
  std::size_t other_wall = 0;
  std::optional<double> wall_height;                    // Of the grid.
  std::array<std::optional<std::size_t>, 6> by_facing;  // For walls, these go first.

  std::span<const level::Paint> paints;
  std::size_t first_own = 0;  // Where the level's own materials begin.

  std::size_t operator()(BoxId id, const Aabb& box, render::Facing facing) const {
    if (const level::MaterialId own = id < paints.size() ? paints[id][static_cast<std::size_t>(facing)] : 0)
      return first_own + own - 1;
    const Vec3 size = box.max - box.min;
    const bool wall_top =
        facing == render::Facing::up && (size.y == wall_height || size.y > std::max(std::min(size.x, size.z), 1.0));
    if (const auto fixed = by_facing[static_cast<std::size_t>(facing)]; fixed && !wall_top) return *fixed;
    return district_trait(centre(box), 10, 7) < 0.3 ? other_wall : wall;
  }
};

void set_materials(render::StaticScene& statics, const Level& level, const Theme& theme) {
  const level::LevelTextures& own = level.look.textures;
  const double cell = level.grid ? level.grid->cell_size : 2;
  const glm::dvec2 panel{cell, level.grid ? level.grid->wall_height : 3};  // A level's own image covers one cell.
  const auto add = [&](const render::Material& material) {
    statics.materials.push_back(material);
    return statics.materials.size() - 1;
  };
  const auto level_surface = [&](const std::filesystem::path& file, const std::optional<level::Srgb>& colour,
                                 const render::Material& themed) {
    if (!file.empty()) return render::Material{.texture = file, .metres = {cell, cell}};
    return colour ? render::Material{.tint = linear(*colour) * 0.6F} : themed;
  };
  MaterialPlan plan;
  if (level.grid) plan.wall_height = level.grid->wall_height;
  const auto slot = [&](render::Facing facing) -> auto& { return plan.by_facing[static_cast<std::size_t>(facing)]; };
  plan.wall = add(own.wall.empty() ? theme.material("wall") : render::Material{.texture = own.wall, .metres = panel});
  plan.other_wall = own.wall.empty() ? add(theme.material("other_wall")) : plan.wall;
  // The wall that is seen when facing north faces south.
  for (const auto& [facing, file] :
       {std::pair{render::Facing::south, own.north}, std::pair{render::Facing::north, own.south},
        std::pair{render::Facing::west, own.east}, std::pair{render::Facing::east, own.west}}) {
    if (!file.empty()) slot(facing) = add({.texture = file, .metres = panel});
  }
  slot(render::Facing::up) = add(level_surface(own.floor, level.look.floor_colour, theme.material("floor")));
  slot(render::Facing::down) =
      statics.roofed ? add(level_surface(own.ceiling, level.look.ceiling_colour, theme.material("ceiling")))
                     : slot(render::Facing::up);
  plan.paints = level.paints;
  plan.first_own = statics.materials.size();
  for (const level::LevelMaterial& material : level.look.materials) {
    const bool is_own = !material.texture.empty() || material.colour;
    add(is_own                               ? own_material(material)
        : material.name == level::kInvisible ? render::Material{.opacity = 0}
                                             : theme.material(material.name));
  }
  statics.material_of = plan;
}

std::vector<render::Light> level_lights(const Level& level) {
  std::vector<render::Light> lights;
  lights.reserve(level.look.lights.size() + 1);
  for (const level::LevelLight& light : level.look.lights)
    lights.push_back({light.position, linear(light.colour) * 5.0F, light.range});
  if (level.exit) lights.push_back({*level.exit + Vec3(0, 1, 0), kExitColour * 4.0F, 8});
  return lights;
}

/// Ornaments line up with the cells, where those are of a size for it.
double mount_spacing(const Level& level) {
  return level.grid && level.grid->cell_size >= 1 && level.grid->cell_size <= 4 ? level.grid->cell_size : 2;
}

}  // namespace

double roof_height(const Level& level, const settings::PlayerSettings& player) {
  double standing = level.start ? level.start->y : level.bounds.min.y;
  for (const level::Entity& entity : level.entities) {  // Lifts, ladders and teleporters lead higher.
    if (entity.kind == "ladder") standing = std::max(standing, entity.box.max.y);
    if (const auto travel = entity.find<Vec3>("travel"))
      standing = std::max(standing, entity.box.max.y + std::max(travel->y, 0.0));
    if (const auto to = entity.find<Vec3>("to")) standing = std::max(standing, to->y);
  }
  std::set<double> tops{standing};
  for (const Aabb& box : level.boxes) tops.insert(box.max.y);
  // Every top counts as being beside every other, which can only overrate the climb.
  for (const double top : tops) {
    if (top <= standing + player.jump_height + player.step_height + kTouch) standing = std::max(standing, top);
  }
  const double reach = standing + player.jump_height + player.height;
  const double highest = *tops.rbegin();
  return highest >= reach - kTouch ? highest : std::min(reach + 0.5, level.bounds.max.y);
}

render::StaticScene make_static_scene(const rules::World& world, const settings::PlayerSettings& player,
                                      DecorParams params, Fittings& fittings) {
  const Level& level = world.level;
  const Theme& theme = params.theme;
  const level::LevelTextures& own = level.look.textures;
  render::StaticScene statics{
      .boxes = &fittings.opaque,
      .room = level.bounds,
      .roofed = theme.atmosphere.sky.empty() || !own.ceiling.empty() || level.look.ceiling_colour,
      .atmosphere = theme.atmosphere};
  if (statics.roofed) {
    statics.room.max.y = roof_height(level, player);
    statics.atmosphere.sun = render::Rgb(0.0F);
    statics.atmosphere.sky.clear();
  }
  params.taken = &fittings.taken;
  if (!level.look.theme_lights) params.theme.wall_light = params.theme.hanging_light = {};
  params.spacing = mount_spacing(level);
  if (!(level.look.ornaments && own.wall.empty() && own.north.empty() && own.south.empty() && own.east.empty() &&
        own.west.empty()))
    params.theme.ornaments.clear();
  statics.decorate = [bare = statics, params](const Aabb& chunk) { return decorate(bare, params, chunk); };
  set_materials(statics, level, theme);
  fittings = make_fittings(world, theme, statics);
  statics.material_of = [&fittings, of_wall = statics.material_of](BoxId id, const Aabb& box, render::Facing facing) {
    const auto found = fittings.materials.find(id);
    return found == fittings.materials.end() ? of_wall(id, box, facing)
                                             : found->second[static_cast<std::size_t>(facing)];
  };
  statics.lights = level_lights(level);
  statics.lights.insert(statics.lights.end(), fittings.lights.begin(), fittings.lights.end());
  return statics;
}

}  // namespace wallslide::view
