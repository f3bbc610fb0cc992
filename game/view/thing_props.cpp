#include <cmath>

#include "view/actors.hpp"
#include "view/level_scene.hpp"

namespace wallslide::view {
namespace {

constexpr render::Rgb kPlainDoorColour{0.9F, 0.75F, 0.5F};
constexpr double kBowDepth = 0.05;  // Metres, in a key's model.

void add_exit(render::Scene& scene, const Vec3& place, render::ModelId id, const render::GpuModel& model) {
  render::Prop marker{.model = id, .position = place, .yaw = std::fmod(scene.time * 40, 360.0)};
  const double hover = 0.06 * std::sin(scene.time * 1.8);
  for (const render::ModelPart& part : model.parts())
    marker.pose.push_back(shift_by({0, part.name == "crystal" ? hover : 0, 0}));
  scene.props.push_back(std::move(marker));
  scene.sprites.push_back({render::Sprite::Kind::beam, place + Vec3(0, 1.5, 0), {0.8F, 1.5F}, kExitColour * 0.4F});
  scene.sprites.push_back(glow_at(place + Vec3(0, 1.3 + hover, 0), 0.55, kExitColour * 0.12F));
}

/// Along its slide, up, and through it.
Vec3 measures_of(const rules::Door& door) {
  const Vec3 size = door.box.max - door.box.min;
  return glm::max(rules::slide_axis(door) == 0 ? size : Vec3(size.z, size.y, size.x), 0.01);
}

/// Nothing is drawn outside the door's box, since there may be no wall to hide it.
render::Prop door_prop(const rules::Door& door, const render::Rgb& tint, double openness, render::ModelId id,
                       const render::GpuModel& model) {
  const Vec3 size = measures_of(door);
  render::Prop prop{.model = id,
                    .position = centre(door.box),
                    .yaw = rules::slide_axis(door) == 0 ? 0.0 : 90.0,
                    .scale = std::max(size.x, size.y),
                    .tint = tint};
  const glm::mat4 fit = stretch_by(size / prop.scale);
  for (const render::ModelPart& part : model.parts()) {
    if (!part.name.starts_with("rib")) {
      prop.pose.push_back(fit * shift_by({-openness / 2, 0, 0}) * stretch_by({1 - openness, 1, 1}));
    } else {
      const bool gone = part.bounds.min.x - openness < -0.501;
      prop.pose.push_back(gone ? stretch_by(Vec3(0.0)) : fit * shift_by({-openness, 0, 0}));
    }
  }
  return prop;
}

/// The bow of the door's key, which shows on both of its sides.
void add_emblem(render::Scene& scene, const rules::Door& door, const render::Rgb& tint, double openness,
                render::ModelId id, const render::GpuModel& model) {
  const Vec3 size = measures_of(door);
  const double scale = std::min({size.x, size.y, 2.0});
  if ((0.5 - openness) * size.x < 0.17 * scale) return;
  render::Prop emblem{.model = id,
                      .position = centre(door.box),
                      .yaw = rules::slide_axis(door) == 0 ? 0.0 : 90.0,
                      .scale = scale,
                      .tint = tint};
  emblem.position[rules::slide_axis(door)] -= openness * size.x;
  emblem.position.y = std::min(emblem.position.y, door.box.min.y + 1.6);
  for (const render::ModelPart& part : model.parts()) {
    emblem.pose.push_back(stretch_by(part.name == "tinted" ? Vec3(1, 1, 0.9 * size.z / kBowDepth / scale) : Vec3(0.0)));
  }
  scene.props.push_back(std::move(emblem));
}

void add_pickup(render::Scene& scene, const rules::Pickup& pickup, const rules::PickupDef& def, render::ModelId model) {
  const double phase = scene.time + pickup.position.x + pickup.position.z;
  const Vec3 place = pickup.position + Vec3(0, def.hover + 0.06 * std::sin(phase * 2.4), 0);
  scene.props.push_back({model, place, std::fmod(phase * 90, 360.0), def.scale, def.colour});
  scene.sprites.push_back(glow_at(place, def.effect == rules::Effect::health ? 0.5 : 0.7, def.colour * 0.14F));
  scene.sprites.push_back(
      {render::Sprite::Kind::shadow, pickup.position + Vec3(0, 0.02, 0), {0.35F, 0.35F}, render::Rgb(0.45F)});
}

}  // namespace

void add_things(render::Scene& scene, const rules::Run& run, double blend, const ModelSet& models,
                const render::Renderer& renderer) {
  const Level& level = run.world.level;
  const rules::Definitions& definitions = *run.world.definitions;
  if (level.exit) add_exit(scene, *level.exit, models.exit, renderer.model(models.exit));
  for (std::size_t index = 0; index < run.state.doors.size(); ++index) {
    const rules::Door& door = run.world.things.doors[index];
    const double openness = std::lerp(run.previous.doors[index].openness, run.state.doors[index].openness, blend);
    if (openness >= 1 || door.kind == rules::DoorKind::secret ||
        render::distance_to(door.box, scene.camera.eye) > renderer.sight())
      continue;
    const std::size_t key = definitions.key_of(door.needs);
    const render::Rgb tint = door.needs != 0 ? definitions.pickups[key].colour : kPlainDoorColour;
    scene.props.push_back(door_prop(door, tint, openness, models.door, renderer.model(models.door)));
    if (door.needs != 0)
      add_emblem(scene, door, tint, openness, models.pickups[key], renderer.model(models.pickups[key]));
  }
  for (std::size_t index = 0; index < run.state.pickups_left.size(); ++index) {
    const rules::Pickup& pickup = run.world.things.pickups[index];
    const bool near = glm::distance(pickup.position, scene.camera.eye) < renderer.sight();
    if (run.state.pickups_left[index] && near)
      add_pickup(scene, pickup, definitions.pickups[pickup.kind], models.pickups[pickup.kind]);
  }
}

}  // namespace wallslide::view
