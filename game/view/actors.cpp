#include "view/actors.hpp"

#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <numbers>

#include "view/staging.hpp"

namespace wallslide {
namespace {

constexpr double kPace = 1.5;           // Metres of one of the player's steps.
constexpr double kMonsterStride = 1.7;  // Metres of two of a monster's.
constexpr double kMonsterScale = kMonsterHeight / 1.62;

double pace_of(const Body& body) { return std::hypot(body.velocity.x, body.velocity.z); }

/// A swing forward by `radians` about the top of a part.
glm::mat4 swung(const ModelPart& part, double radians) {
  const glm::vec3 joint(centre(part.bounds).x, part.bounds.max.y - 0.15, centre(part.bounds).z + 0.05);
  return glm::translate(glm::rotate(glm::translate(glm::mat4(1.0F), joint), static_cast<float>(radians), {1, 0, 0}),
                        -joint);
}

glm::mat4 lifted(double metres) { return glm::translate(glm::mat4(1.0F), glm::vec3(0, metres, 0)); }

std::vector<glm::mat4> monster_pose(const GpuModel& model, const Monster& monster, double walked, double time) {
  const double effort = std::min(pace_of(monster.body), 1.0);
  const double swing = effort * std::sin(walked / kMonsterStride * 2 * std::numbers::pi);
  const double breath = 0.012 * std::sin(time * 2.6) - 0.05 * swing * swing;
  const double arms =
      (monster.mood == Mood::hunting ? 0.8 : 0.1) + 1.4 * std::clamp(monster.next_blow * 2 - 1, 0.0, 1.0);
  std::vector<glm::mat4> pose;
  for (const ModelPart& part : model.parts()) {
    const double side = part.name.ends_with("left") ? 1 : -1;
    if (part.name.starts_with("leg")) {
      pose.push_back(swung(part, 0.6 * side * swing));
    } else {
      pose.push_back(lifted(breath) * swung(part, part.name.starts_with("arm") ? arms - 0.4 * side * swing : 0));
    }
  }
  return pose;
}

void add_shadow(Scene& scene, const BoxWorld& boxes, const Vec3& feet) {
  const Vec3 from = feet + Vec3(0, 0.1, 0);
  const std::optional<Hit> ground = cast_ray(boxes, from, {0, -3, 0});
  if (!ground) return;
  const auto darkness = static_cast<float>(0.6 * (1 - ground->fraction));
  scene.sprites.push_back(
      {Sprite::Kind::shadow, from + Vec3(0, 0.02 - 3 * ground->fraction, 0), {0.62F, 0.62F}, Rgb(darkness)});
}

void add_monsters(Scene& scene, const Run& run, double blend, ModelId id, const Renderer& renderer) {
  for (std::size_t index = 0; index < run.state.monsters.size(); ++index) {
    const Monster& now = run.state.monsters[index];
    const Monster& before = index < run.previous.monsters.size() ? run.previous.monsters[index] : now;
    const Vec3 feet = glm::mix(before.body.position, now.body.position, blend);
    if (glm::distance(feet, scene.camera.eye) > renderer.sight()) continue;
    const double yaw = before.yaw + std::remainder(now.yaw - before.yaw, 360.0) * blend;
    const double walked = std::lerp(before.walked, now.walked, blend);
    scene.props.push_back(
        {.model = id,
         .position = feet,
         .yaw = yaw,
         .scale = kMonsterScale,
         .pose = monster_pose(renderer.model(id), now, walked, scene.time + static_cast<double>(index))});
    add_shadow(scene, run.world.boxes, feet);
  }
}

void add_exit(Scene& scene, const Vec3& place, ModelId id, const GpuModel& model) {
  Prop marker{.model = id, .position = place, .yaw = std::fmod(scene.time * 40, 360.0)};
  const double hover = 0.06 * std::sin(scene.time * 1.8);
  for (const ModelPart& part : model.parts()) marker.pose.push_back(lifted(part.name == "crystal" ? hover : 0));
  scene.props.push_back(std::move(marker));
  scene.sprites.push_back({Sprite::Kind::beam, place + Vec3(0, 1.5, 0), {0.8F, 1.5F}, kExitColour * 0.4F});
  scene.sprites.push_back({Sprite::Kind::glow, place + Vec3(0, 1.3 + hover, 0), {0.55F, 0.55F}, kExitColour * 0.12F});
}

}  // namespace

Camera player_camera(const Run& run, double blend, const VideoSettings& video) {
  const Player& before = run.previous.player;
  const Player& now = run.state.player;
  Camera camera{glm::mix(eye_position(before), eye_position(now), blend), now.yaw, now.pitch, video.field_of_view};
  // The bob only dips, so it cannot take the eye out of the player's box. Faster than a sprint, it would only shake.
  const double pace = std::lerp(pace_of(before.body), pace_of(now.body), blend);
  const double dip = std::sin(std::lerp(before.walked, now.walked, blend) / kPace * std::numbers::pi);
  const double effort = std::clamp(std::min(pace / 4, (14 - pace) / 4), 0.0, 1.0);
  camera.eye.y -= video.head_bob * 0.022 * now.body.height * effort * dip * dip;
  return camera;
}

void add_actors(Scene& scene, const Run& run, double blend, const Cast& cast, const Renderer& renderer) {
  if (run.world.level.exit) add_exit(scene, *run.world.level.exit, cast.exit, renderer.model(cast.exit));
  add_monsters(scene, run, blend, cast.monster, renderer);
}

}  // namespace wallslide
