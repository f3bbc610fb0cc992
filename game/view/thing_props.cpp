#include <cmath>

#include "view/actors.hpp"
#include "view/key_looks.hpp"
#include "view/level_scene.hpp"

namespace wallslide::view {
namespace {

constexpr render::Rgb kPlainDoorColour{0.9F, 0.75F, 0.5F};
constexpr double kBowDepth = 0.05;  // Metres, in a key's model.

render::ModelId key_model(const ModelSet& models, level::KeyKind key) {
  return models.keys[static_cast<std::size_t>(key)];
}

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
Vec3 measures_of(const level::Door& door) {
  const Vec3 size = door.box.max - door.box.min;
  return glm::max(level::slide_axis(door) == 0 ? size : Vec3(size.z, size.y, size.x), 0.01);
}

/// Nothing is drawn outside the door's box, since there may be no wall to hide it.
render::Prop door_prop(const level::Door& door, double openness, render::ModelId id, const render::GpuModel& model) {
  const Vec3 size = measures_of(door);
  render::Prop prop{.model = id,
                    .position = centre(door.box),
                    .yaw = level::slide_axis(door) == 0 ? 0.0 : 90.0,
                    .scale = std::max(size.x, size.y),
                    .tint = door.key ? look_of(*door.key).colour : kPlainDoorColour};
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
void add_emblem(render::Scene& scene, const level::Door& door, level::KeyKind key, double openness, render::ModelId id,
                const render::GpuModel& model) {
  const Vec3 size = measures_of(door);
  const double scale = std::min({size.x, size.y, 2.0});
  if ((0.5 - openness) * size.x < 0.17 * scale) return;
  render::Prop emblem{.model = id,
                      .position = centre(door.box),
                      .yaw = level::slide_axis(door) == 0 ? 0.0 : 90.0,
                      .scale = scale,
                      .tint = look_of(key).colour};
  emblem.position[level::slide_axis(door)] -= openness * size.x;
  emblem.position.y = std::min(emblem.position.y, door.box.min.y + 1.6);
  for (const render::ModelPart& part : model.parts()) {
    emblem.pose.push_back(stretch_by(part.name == "tinted" ? Vec3(1, 1, 0.9 * size.z / kBowDepth / scale) : Vec3(0.0)));
  }
  scene.props.push_back(std::move(emblem));
}

void add_pickup(render::Scene& scene, const level::Pickup& pickup, const ModelSet& models) {
  const double phase = scene.time + pickup.position.x + pickup.position.z;
  const Vec3 place = pickup.position + Vec3(0, (pickup.key ? 1.15 : 0.55) + 0.06 * std::sin(phase * 2.4), 0);
  const render::Rgb colour = pickup.key ? look_of(*pickup.key).colour : render::Rgb(0.7F, 0.45F, 0.25F);
  scene.props.push_back({.model = pickup.key ? key_model(models, *pickup.key) : models.health,
                         .position = place,
                         .yaw = std::fmod(phase * 90, 360.0),
                         .scale = pickup.key ? 1.3 : 1.1,
                         .tint = colour});
  scene.sprites.push_back(glow_at(place, pickup.key ? 0.7 : 0.5, colour * 0.14F));
  scene.sprites.push_back(
      {render::Sprite::Kind::shadow, pickup.position + Vec3(0, 0.02, 0), {0.35F, 0.35F}, render::Rgb(0.45F)});
}

}  // namespace

void add_things(render::Scene& scene, const rules::Run& run, double blend, const ModelSet& models,
                const render::Renderer& renderer) {
  const Level& level = run.world.level;
  if (level.exit) add_exit(scene, *level.exit, models.exit, renderer.model(models.exit));
  for (std::size_t index = 0; index < run.state.doors.size(); ++index) {
    const level::Door& door = level.doors[index];
    const double openness = std::lerp(run.previous.doors[index].openness, run.state.doors[index].openness, blend);
    if (openness >= 1 || render::distance_to(door.box, scene.camera.eye) > renderer.sight()) continue;
    scene.props.push_back(door_prop(door, openness, models.door, renderer.model(models.door)));
    if (!door.key) continue;
    const render::ModelId bow = key_model(models, *door.key);
    add_emblem(scene, door, *door.key, openness, bow, renderer.model(bow));
  }
  for (std::size_t index = 0; index < run.state.pickups_left.size(); ++index) {
    const level::Pickup& pickup = level.pickups[index];
    const bool near = glm::distance(pickup.position, scene.camera.eye) < renderer.sight();
    if (run.state.pickups_left[index] && near) add_pickup(scene, pickup, models);
  }
}

}  // namespace wallslide::view
