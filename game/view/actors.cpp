#include "view/actors.hpp"

#include <fmt/format.h>

#include <cmath>
#include <glm/matrix.hpp>
#include <numbers>

#include "core/angles.hpp"
#include "rules/monsters.hpp"

namespace wallslide::view {
namespace {

constexpr double kPace = 1.5;           // Metres of one of the player's steps.
constexpr double kMonsterStride = 1.7;  // Metres of two of a monster's.
constexpr double kFallSeconds = 0.5;
constexpr double kFadeSeconds = 0.12;  // From one clip to the next.
constexpr double kCorpseSeconds = 4;   // In the last of them it sinks into the floor.

double pace_of(const Body& body) { return std::hypot(body.velocity.x, body.velocity.z); }

/// 1 after a teleport, which must not be seen as a flight.
double blend_for(const Body& before, const Body& now, double blend, const SimSettings& settings) {
  const double speed = std::max(glm::length(before.velocity), glm::length(now.velocity));
  const double longest_move = 1 + 2 * (speed + settings.player.speed) / settings.simulation.tick_rate;
  return glm::distance(before.position, now.position) > longest_move ? 1 : blend;
}

/// A swing forward by `radians` about the top of a part.
glm::mat4 swung(const render::ModelPart& part, double radians) {
  const Vec3 joint(centre(part.bounds).x, part.bounds.max.y - 0.15, centre(part.bounds).z + 0.05);
  return shift_by(joint) * tilt_by(radians) * shift_by(-joint);
}

/// The whole body: it rears as it winds up, reels from a hit, and falls on its back.
glm::mat4 posture_of(const rules::Monster& monster, const rules::MonsterDef& def, double time) {
  const double fall = monster.alive() ? 0 : std::pow(std::min(monster.since_death / kFallSeconds, 1.0), 2);
  const double sunk = monster.alive() ? 0 : std::max(monster.since_death - (kCorpseSeconds - 1), 0.0);
  const double hover = def.gait == rules::Gait::hover ? 0.05 * std::sin(time * 2.2) : 0;
  const double lean = 0.2 * monster.wind_up + 0.45 * monster.flinch - 0.015 * std::min(pace_of(monster.body), 4.0);
  const Vec3 hip{0, 0.7, 0};
  return shift_by(hip + Vec3(0, hover * (1 - fall) - 0.5 * fall - 0.7 * sunk, 0)) *
         tilt_by(std::lerp(lean, 1.5, fall)) * shift_by(-hip);
}

/// Radians forward from hanging down.
double arm_angle(const rules::Monster& monster, bool left) {
  if (!monster.alive()) return 2.8 * std::min(monster.since_death / kFallSeconds + 0.3, 1.0);
  const double ready = (monster.ai_state == rules::AiState::hunting ? 0.8 : 0.1) + 0.9 * monster.flinch;
  if (monster.stats.tactic == rules::Tactic::ranged && left) return ready;
  return std::lerp(ready, 2.7, std::sqrt(std::clamp(monster.wind_up, 0.0, 1.0)));
}

/// Brings a posture, which is meant for a model 1.8 m tall that stands at 0 and faces -Z, to any model.
struct Fit {
  double floor = 0;  // In the model's own units.
  double height = 1;
  double turn = 0;

  Fit(const render::GpuModel& model, const rules::MonsterDef& def) : turn(def.turn) {
    const Aabb bounds = model.bounds();
    floor = def.gait == rules::Gait::hover ? std::min(bounds.min.y, 0.0) : bounds.min.y;
    height = std::max(bounds.max.y - floor, 1e-6);
  }
  [[nodiscard]] glm::mat4 operator()(const glm::mat4& posture) const {
    const glm::mat4 from_standard = shift_by({0, floor, 0}) * stretch_by(Vec3(height / 1.8));
    return glm::rotate(from_standard * posture * glm::inverse(from_standard), glm::radians(static_cast<float>(-turn)),
                       {0, 1, 0});
  }
};

const assets::Clip* clip_for(rules::Activity activity, const rules::MonsterDef& def, const assets::Rig& rig) {
  static const std::array<std::vector<std::string_view>, rules::kActivities.size()> usual_words{
      {{"idle", "survey", "stand", "fly"},
       {"walk", "run", "sprint", "move", "fly"},
       {"attack", "bite", "punch", "melee", "throw", "shoot"},
       {"hurt", "hit", "damage", "pain"},
       {"death", "die", "dead"}}};
  const auto index = static_cast<std::size_t>(activity);
  return def.clips[index].empty() ? assets::guess_clip(rig, usual_words[index])
                                  : assets::clip_named(rig, def.clips[index]);
}

/// What a monster is doing, and how far through that it is, from 0 to 1. A blow lands halfway through an attack.
std::pair<rules::Activity, double> activity_of(const rules::Monster& monster, const rules::MonsterDef& def,
                                               double walked) {
  if (!monster.alive()) return {rules::Activity::death, 0};
  if (monster.flinch > 0) return {rules::Activity::hurt, 1 - monster.flinch};
  if (monster.wind_up > 0) return {rules::Activity::attack, monster.wind_up / 2};
  const double follow_through =
      rules::is_rooted(monster) ? monster.stats.cooldown : std::min(monster.stats.cooldown, 0.4);
  const double since_blow = (monster.stats.cooldown - monster.cooldown) / follow_through;
  if (monster.cooldown > 0 && since_blow < 1) return {rules::Activity::attack, (1 + since_blow) / 2};
  if (pace_of(monster.body) > 0.1) return {rules::Activity::walk, std::fmod(walked / std::max(def.height, 1.0), 1.0)};
  return {rules::Activity::idle, 0};
}

/// A model that has no clip for an activity idles, and acts with its whole body.
std::vector<glm::mat4> animated_pose(const render::GpuModel& model, const rules::Monster& monster,
                                     const rules::MonsterDef& def, double walked, double time, ClipFade& fade) {
  const auto [activity, share] = activity_of(monster, def, walked);
  const assets::Clip* own = clip_for(activity, def, model.rig());
  const assets::Clip* clip = own != nullptr ? own : clip_for(rules::Activity::idle, def, model.rig());
  const double length = clip != nullptr ? std::max(clip->seconds, 1e-3F) : 1;
  const bool loops = own == nullptr || activity == rules::Activity::idle;
  const double seconds = !monster.alive() ? (own != nullptr ? monster.since_death : 0)
                         : loops          ? std::fmod(time, length)
                                          : share * length;
  const double sunk = std::max(monster.since_death - (kCorpseSeconds - 1), 0.0);
  const glm::mat4 posture = Fit(model, def)(loops ? posture_of(monster, def, time) : shift_by({0, -1.8 * sunk, 0}));
  const bool follows = time >= fade.drawn && time - fade.drawn < kFadeSeconds;
  if (activity != fade.activity || !follows)
    fade = {.former = fade.activity, .former_seconds = fade.seconds, .changed = follows ? time : time - kFadeSeconds};
  fade.activity = activity;
  fade.seconds = seconds;
  fade.drawn = time;
  std::vector<glm::mat4> pose = assets::pose_between(
      model.rig(), {clip_for(fade.former, def, model.rig()), static_cast<float>(fade.former_seconds)},
      {clip, static_cast<float>(seconds)}, static_cast<float>((time - fade.changed) / kFadeSeconds));
  for (glm::mat4& joint : pose) joint = posture * joint;
  return pose;
}

std::vector<glm::mat4> monster_pose(const render::GpuModel& model, const rules::Monster& monster,
                                    const rules::MonsterDef& def, double walked, double time, ClipFade& fade) {
  if (!model.rig().joints.empty()) return animated_pose(model, monster, def, walked, time, fade);
  if (!monster.is_foe() && monster.alive()) return {};
  const bool strides = monster.alive() && def.gait == rules::Gait::walk;
  const double effort = strides ? std::min(pace_of(monster.body), 1.0) : 0;
  const double swing = effort * std::sin(walked / kMonsterStride * 2 * std::numbers::pi);
  const double breath = monster.alive() ? 0.012 * std::sin(time * 2.6) - 0.05 * swing * swing : 0;
  const glm::mat4 posture = Fit(model, def)(posture_of(monster, def, time));
  std::vector<glm::mat4> pose;
  for (const render::ModelPart& part : model.parts()) {
    const bool left = part.name.ends_with("left");
    const double stride = left ? swing : -swing;
    if (part.name.starts_with("leg")) {
      pose.push_back(posture * swung(part, 0.6 * stride));
    } else {
      const double angle = part.name.starts_with("arm") ? arm_angle(monster, left) - 0.4 * stride : 0;
      pose.push_back(posture * shift_by({0, breath, 0}) * swung(part, angle));
    }
  }
  return pose;
}

void add_shadow(render::Scene& scene, const BoxWorld& boxes, const Vec3& feet, double width) {
  const Vec3 from = feet + Vec3(0, 0.1, 0);
  const std::optional<Hit> ground = cast_ray(boxes, from, {0, -3, 0});
  if (!ground) return;
  const auto darkness = static_cast<float>(0.6 * (1 - ground->fraction));
  scene.sprites.push_back({render::Sprite::Kind::shadow, from + Vec3(0, 0.02 - 3 * ground->fraction, 0),
                           glm::vec2(static_cast<float>(width)), render::Rgb(darkness)});
}

/// The warning of an attack: a ball that grows in a thrower's hand, and a charger's blazing eyes.
void add_wind_up(render::Scene& scene, const rules::Monster& monster, const render::Rgb& colour, const Vec3& feet,
                 double yaw) {
  const core::Heading heading = core::heading_of(yaw);
  const Vec3 ahead{heading.x, 0, heading.z};
  const Vec3 aside{-heading.z, 0, heading.x};
  const double size = monster.stats.height / rules::kMonsterHeight;
  if (monster.stats.tactic != rules::Tactic::ranged) {
    const render::Rgb blaze = colour * static_cast<float>(0.4 * monster.wind_up);
    scene.sprites.push_back(glow_at(feet + (ahead * 0.35 + Vec3(0, 1.55, 0)) * size, 0.25 * size, blaze));
    return;
  }
  const double arm = arm_angle(monster, false);
  const Vec3 hand = aside * 0.45 + ahead * 0.5 * std::sin(arm) + Vec3(0, 1.25 - 0.65 * std::cos(arm), 0);
  scene.sprites.push_back(glow_at(feet + hand * size, (0.12 + 0.3 * monster.wind_up) * size, colour * 2.2F));
}

}  // namespace

render::Camera player_camera(const rules::Run& run, double blend, const settings::VideoSettings& video) {
  const rules::Player& before = run.previous.player;
  const rules::Player& now = run.state.player;
  blend = blend_for(before.body, now.body, blend, run.settings);
  render::Camera camera{glm::mix(rules::eye_position(before), rules::eye_position(now), blend), now.yaw, now.pitch,
                        video.field_of_view};
  // The bob only dips, so it cannot take the eye out of the player's box. Faster than a sprint, it would only shake.
  const double pace = std::lerp(pace_of(before.body), pace_of(now.body), blend);
  const double dip = std::sin(std::lerp(before.walked, now.walked, blend) / kPace * std::numbers::pi);
  const double effort = std::clamp(std::min(pace / 4, (14 - pace) / 4), 0.0, 1.0);
  camera.eye.y -= video.head_bob * 0.022 * now.body.height * effort * dip * dip;
  return camera;
}

Vec3 clear_of_camera(const Vec3& feet, const rules::MonsterStats& stats, const Vec3& eye) {
  const Vec3 apart = (feet - eye) * Vec3(1, 0, 1);
  const double distance = glm::length(apart);
  const double least = 0.95 * stats.reach;  // So one that has stopped by itself is drawn where it is.
  if (distance >= least || eye.y < feet.y || eye.y > feet.y + stats.height + 0.3) return feet;
  return feet - apart + (distance > 1e-6 ? apart / distance : Vec3(0, 0, -1)) * least;
}

void check_clips(const rules::MonsterDef& def, const assets::Rig& rig, render::Warnings& warnings) {
  for (const std::string& name : def.clips) {
    if (name.empty() || assets::clip_named(rig, name) != nullptr) continue;
    std::string names;
    for (const assets::Clip& clip : rig.clips) names += (names.empty() ? "" : ", ") + clip.name;
    warnings.push_back(fmt::format("the monster {} asks for the clip '{}', but {} has {}", def.name, name,
                                   def.model.string(), names.empty() ? "none" : names));
  }
}

void add_monsters(render::Scene& scene, const rules::Run& run, double blend, const ModelSet& models,
                  const render::Renderer& renderer, std::vector<ClipFade>& fades) {
  fades.resize(run.state.monsters.size());
  for (std::size_t index = 0; index < run.state.monsters.size(); ++index) {
    const rules::Monster& now = run.state.monsters[index];
    const rules::Monster& before = index < run.previous.monsters.size() ? run.previous.monsters[index] : now;
    Vec3 feet =
        glm::mix(before.body.position, now.body.position, blend_for(before.body, now.body, blend, run.settings));
    const double lies_for = now.stats.blast.radius > 0 && !now.is_foe() ? rules::kFuseSeconds : kCorpseSeconds;
    if (now.since_death > lies_for || glm::distance(feet, scene.camera.eye) > renderer.sight()) continue;
    if (now.since_death < kFallSeconds) feet = clear_of_camera(feet, now.stats, scene.camera.eye);
    const double yaw = before.yaw + std::remainder(now.yaw - before.yaw, 360.0) * blend;
    const double walked = std::lerp(before.walked, now.walked, blend);
    const render::ModelId id = models.monsters[now.kind];
    const rules::MonsterDef& def = run.world.definitions->monsters[now.kind];
    const Fit fit(renderer.model(id), def);
    scene.props.push_back({.model = id,
                           .position = feet - Vec3(0, fit.floor * def.height / fit.height, 0),
                           .yaw = yaw,
                           .scale = def.height / fit.height,
                           .tint = def.colour,
                           .pose = monster_pose(renderer.model(id), now, def, walked,
                                                scene.time + static_cast<double>(index), fades[index]),
                           .lit_at = feet + Vec3(0, 1.2, 0)});
    if (!now.alive()) continue;
    add_shadow(scene, run.state.boxes, feet, now.stats.width);
    if (now.wind_up > 0) add_wind_up(scene, now, def.colour, feet, yaw);
  }
}

}  // namespace wallslide::view
