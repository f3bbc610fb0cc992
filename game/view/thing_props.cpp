#include <cmath>

#include "view/actors.hpp"
#include "view/level_scene.hpp"

namespace wallslide::view {
namespace {

constexpr render::Rgb kPlainDoorColour{0.9F, 0.75F, 0.5F};
constexpr double kShadowReach = 8;  // Metres past the limit of sight from which a door may shade what is seen.
constexpr double kBowDepth = 0.05;  // Metres, in a key's model.

void add_exit(render::Scene& scene, const Vec3& place, bool is_open, render::ModelId id,
              const render::GpuModel& model) {
  render::Prop marker{.model = id, .position = place, .yaw = std::fmod(scene.time * 40, 360.0)};
  const double hover = 0.06 * std::sin(scene.time * 1.8);
  for (const render::ModelPart& part : model.parts())
    marker.pose.push_back(part.name == "crystal" ? shift_by({0, hover, 0}) * stretch_by(Vec3(is_open ? 1 : 0))
                                                 : glm::mat4(1));
  scene.props.push_back(std::move(marker));
  if (!is_open) return;
  scene.sprites.push_back({render::Sprite::Kind::beam, place + Vec3(0, 1.5, 0), {0.8F, 1.5F}, kExitColour * 0.4F});
  scene.sprites.push_back(glow_at(place + Vec3(0, 1.3 + hover, 0), 0.55, kExitColour * 0.12F));
}

/// Along its slide, up, and through it.
Vec3 measures_of(const rules::Door& door) {
  const Vec3 size = door.box.max - door.box.min;
  return glm::max(rules::slide_axis(door) == 0 ? size : Vec3(size.z, size.y, size.x), 0.01);
}

/// Each part slides, and is squeezed as it reaches the post: there may be no wall to hide it.
render::Prop door_prop(const rules::Door& door, const render::Rgb& tint, double openness, render::ModelId id,
                       const render::GpuModel& model) {
  render::Prop prop{
      .model = id, .position = centre(door.box), .yaw = rules::slide_axis(door) == 0 ? 0.0 : 90.0, .tint = tint};
  const Aabb& whole = model.bounds();
  const Vec3 size = glm::max(whole.max - whole.min, 1e-6);
  const glm::mat4 fit = stretch_by(measures_of(door) / size) * shift_by(-centre(whole));
  for (const render::ModelPart& part : model.parts()) {
    const double from = std::max(part.bounds.min.x - openness * size.x, whole.min.x);
    const double to = part.bounds.max.x - openness * size.x;
    const double squeeze = (to - from) / std::max(part.bounds.max.x - part.bounds.min.x, 1e-6);
    prop.pose.push_back(to <= from ? stretch_by(Vec3(0.0))
                                   : fit * shift_by({from, 0, 0}) * stretch_by({squeeze, 1, 1}) *
                                         shift_by({-part.bounds.min.x, 0, 0}));
  }
  return prop;
}

/// A place just off the side of a door that the eye sees.
Vec3 before_door(const rules::Door& door, const Vec3& eye) {
  const int through = 2 - rules::slide_axis(door);
  Vec3 place = centre(door.box);
  place[through] = eye[through] < place[through] ? door.box.min[through] - 0.6 : door.box.max[through] + 0.6;
  return place;
}

/// The plane through the middle of a shut door, which its model fills whatever its relief.
render::Shutter shutter_of(const rules::Door& door) {
  const int through = 2 - rules::slide_axis(door);
  Aabb plane = door.box;
  plane.min[through] = plane.max[through] = centre(door.box)[through];
  return door.kind == rules::DoorKind::secret ? door.box : plane;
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
                      .tint = tint,
                      .lit_at = before_door(door, scene.camera.eye)};
  emblem.position[rules::slide_axis(door)] -= openness * size.x;
  emblem.position.y = std::min(emblem.position.y, door.box.min.y + 1.6);
  for (const render::ModelPart& part : model.parts()) {
    emblem.pose.push_back(stretch_by(part.name == "tinted" ? Vec3(1, 1, 1.1 * size.z / kBowDepth / scale) : Vec3(0.0)));
  }
  scene.props.push_back(std::move(emblem));
}

void add_pickup(render::Scene& scene, const rules::Pickup& pickup, const rules::PickupDef& def, render::ModelId model) {
  const double phase = scene.time + pickup.position.x + pickup.position.z;
  const Vec3 place = pickup.position + Vec3(0, def.hover + 0.06 * std::sin(phase * 2.4), 0);
  scene.props.push_back(
      {model, place, std::fmod(phase * 90, 360.0), def.scale, def.colour, {}, pickup.position + Vec3(0, def.hover, 0)});
  scene.sprites.push_back(glow_at(place, def.effect == rules::Effect::health ? 0.5 : 0.7, def.colour * 0.14F));
  scene.sprites.push_back(
      {render::Sprite::Kind::shadow, pickup.position + Vec3(0, 0.02, 0), {0.35F, 0.35F}, render::Rgb(0.45F)});
}

}  // namespace

void add_things(render::Scene& scene, const rules::Run& run, double blend, const ModelSet& models,
                const render::Renderer& renderer) {
  const Level& level = run.world.level;
  const rules::Definitions& definitions = *run.world.definitions;
  if (level.exit)
    add_exit(scene, *level.exit, rules::exit_guard(run.state, run.settings.monsters) == nullptr, models.exit,
             renderer.model(models.exit));
  for (std::size_t index = 0; index < run.state.doors.size(); ++index) {
    const rules::Door& door = run.world.things.doors[index];
    const double openness = std::lerp(run.previous.doors[index].openness, run.state.doors[index].openness, blend);
    const double distance = render::distance_to(door.box, scene.camera.eye);
    if (openness == 0 && distance < renderer.sight() + kShadowReach) scene.shutters.push_back(shutter_of(door));
    if (openness >= 1 || door.kind == rules::DoorKind::secret || distance > renderer.sight()) continue;
    const std::size_t key = definitions.key_of(door.needs);
    const render::Rgb tint = door.needs != 0 ? definitions.pickups[key].colour : kPlainDoorColour;
    scene.props.push_back(door_prop(door, tint, openness, models.door, renderer.model(models.door)));
    scene.props.back().lit_at = before_door(door, scene.camera.eye);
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
