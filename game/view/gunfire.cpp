#include "view/gunfire.hpp"

#include <cmath>
#include <numbers>

namespace wallslide::view {
namespace {

// The weapon is drawn small and near, within the player's box, so that it never enters a wall. Before that, it is
// placed as if at full size: metres to the right of the eye, above it and behind it.
constexpr Vec3 kGrip{0.25, -0.21, -0.6};
constexpr double kToeIn = 0.09;  // Radians by which it points toward the crosshair.
constexpr double kShrink = 0.27;
constexpr double kFlashSeconds = 0.07;

/// From the eye's space to the world's.
glm::dmat3 axes_of(const render::Camera& camera) {
  const render::View view = render::make_view(camera, {1, 1}, 1, 1);
  return {view.right, view.up, -view.forward};
}

/// Seconds from the scene's moment to the last tick.
double lag_of(const render::Scene& scene, const rules::Run& run) { return run.state.seconds - scene.time; }

/// `reloaded` runs from 0 at a shot to 1 when the next is ready.
std::vector<glm::mat4> weapon_pose(const render::GpuModel& model, double reloaded, double time) {
  if (model.rig().joints.empty()) return {model.parts().size(), glm::mat4(1)};
  const assets::Clip* clip = assets::clip_named(model.rig(), reloaded < 1 ? "fire" : "idle");
  const double length = clip != nullptr ? std::max(clip->seconds, 1e-3F) : 1;
  return assets::pose_of(model.rig(), clip,
                         static_cast<float>(reloaded < 1 ? reloaded * length : std::fmod(time, length)));
}

}  // namespace

void add_weapon(render::Scene& scene, const rules::Run& run, const settings::VideoSettings& video, render::ModelId id,
                const render::GpuModel& model) {
  const rules::Player& player = run.state.player;
  const rules::WeaponDef& weapon = run.world.definitions->weapons[player.weapon];
  const double since = std::max(player.since_fired - lag_of(scene, run), 0.0);
  const double kick = std::pow(std::max(1 - since / weapon.reload, 0.0), 3);
  const double pace = std::hypot(player.body.velocity.x, player.body.velocity.z);
  const double stride = (player.walked - pace * lag_of(scene, run)) / 1.5 * std::numbers::pi;
  const double sway = video.head_bob * 0.009 * std::min(pace / 4, 1.0);
  const Vec3 grip = kGrip + Vec3(sway * std::sin(stride), -sway * std::abs(std::cos(stride)), 0.05 * kick);
  // It keeps its place and size on the screen at any field of view.
  const double zoom = std::tan(glm::radians(scene.camera.field_of_view) / 2) / std::tan(glm::radians(35.0));
  const glm::mat4 held = stretch_by(Vec3(zoom, zoom, 1) * kShrink) * shift_by(grip) * tilt_by(0.05 + 0.16 * kick) *
                         glm::rotate(glm::mat4(1), static_cast<float>(kToeIn), {0, 1, 0});
  std::vector<glm::mat4> pose = weapon_pose(model, since / weapon.reload, scene.time);
  for (glm::mat4& joint : pose) joint = tilt_by(glm::radians(scene.camera.pitch)) * held * joint;
  // It goes first, so that what it hides is not shaded.
  scene.props.insert(scene.props.begin(),
                     {.model = id,
                      .position = scene.camera.eye,
                      .yaw = scene.camera.yaw,
                      .tint = render::Rgb(static_cast<float>(std::min(since / weapon.reload + 0.1, 1.0))),
                      .pose = std::move(pose),
                      .lit_at = scene.camera.eye});
  if (since > kFlashSeconds) return;
  const Vec3 muzzle = scene.camera.eye + axes_of(scene.camera) * Vec3(held * glm::vec4(0, 0, model.bounds().min.z, 1));
  scene.sprites.push_back(glow_at(muzzle, 0.026 * zoom, weapon.colour * 2.0F));
  scene.brightness *= 1.3F;
}

void add_shots(render::Scene& scene, const rules::Run& run) {
  constexpr int kTrail = 6;
  const Vec3 from_muzzle = axes_of(scene.camera) * Vec3(kGrip.x, kGrip.y, 0);
  for (const rules::Shot& shot : run.state.shots) {
    const bool is_players = shot.team == rules::Team::player;
    const rules::Definitions& all = *run.world.definitions;
    const render::Rgb colour = is_players ? all.weapons[shot.kind].colour : all.monsters[shot.kind].colour;
    const double size = !is_players ? 0.36 : all.weapons[shot.kind].volley.shots > 1 ? 0.05 : 0.085;
    const double gap = 0.16 / std::max(glm::length(shot.velocity), 1.0);  // Seconds between the trail's glows.
    for (int index = 0; index < kTrail; ++index) {
      const double ago = lag_of(scene, run) + index * gap;
      const double age = shot.age - ago;
      if (age < 0) break;
      // The player's shot flies from the eye, but is seen to leave the weapon and join that line.
      const double off_line = is_players ? std::max(1 - age / 0.25, 0.0) : 0;
      const Vec3 place = shot.position - shot.velocity * ago + from_muzzle * off_line;
      if (glm::distance(place, scene.camera.eye) < 0.9) continue;  // It would fill the view.
      const float heat = index == 0 ? 3.0F : 1 - static_cast<float>(index) / kTrail;
      scene.sprites.push_back(glow_at(place, size * (1 - 0.1 * index), colour * heat));
    }
  }
}

void Sparks::note(const rules::Event& event, const rules::Definitions& definitions, double time) {
  std::erase_if(bursts_, [&](const Burst& burst) { return time - burst.time > burst.seconds; });
  using enum rules::EventKind;
  if (event.kind == shot_impact) bursts_.push_back({event.position, time, definitions.weapons[event.subject].colour});
  if (event.kind == shot_blocked) bursts_.push_back({event.position, time, {1.0F, 0.9F, 0.5F}, 1.6});
  if (event.kind == monster_slam)
    bursts_.push_back({event.position - Vec3(0, 0.7, 0), time, definitions.monsters[event.subject].colour * 0.4F, 4});
  if (event.kind == blast) {
    core::Rng rng{static_cast<std::uint64_t>(time * 1e4)};
    for (int index = 0; index < 6; ++index) {
      const Vec3 way{rng.between(-1, 1), rng.between(0, 1.3), rng.between(-1, 1)};
      bursts_.push_back({event.position + way * 0.2 * event.strength, time, definitions.monsters[event.subject].colour,
                         event.strength, 0.4 + 0.1 * index});
    }
  }
  if (event.kind == throw_impact || event.kind == monster_death)
    bursts_.push_back(
        {event.position, time, definitions.monsters[event.subject].colour, event.kind == throw_impact ? 1.0 : 2.0});
}

void Sparks::add_to(render::Scene& scene) const {
  for (const Burst& burst : bursts_) {
    const double part = std::max(scene.time - burst.time, 0.0) / burst.seconds;
    if (part >= 1 || glm::distance(burst.position, scene.camera.eye) < 0.9) continue;
    const auto heat = static_cast<float>(1 - part);
    scene.sprites.push_back(glow_at(burst.position, 0.42 * burst.size, burst.colour * 1.6F * heat * heat));
    core::Rng rng{static_cast<std::uint64_t>(burst.time * 1e4)};
    for (int index = 0; index < 9; ++index) {
      const Vec3 way{rng.between(-1, 1), rng.between(-0.4, 1.2) - 0.7 * part, rng.between(-1, 1)};
      scene.sprites.push_back(
          glow_at(burst.position + way * part * 0.6 * burst.size, 0.05, burst.colour * 3.0F * heat));
    }
  }
}

}  // namespace wallslide::view
