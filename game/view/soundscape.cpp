#include "view/soundscape.hpp"

#include <glm/geometric.hpp>

namespace wallslide::view {
namespace {

constexpr double kEarshot = 40;       // Metres.
constexpr double kThroughWall = 0.5;  // Of the gain.

enum class Origin { player, world };

struct SoundCue {
  std::filesystem::path clip;  // Empty for silence.
  Origin origin = Origin::player;
  double gain = 1;
  double pitch = 1;
  double variety = 0.06;  // How far the pitch may stray, so that a repeated sound does not tire.
};

SoundCue cue_for(const rules::Event& event, const rules::Definitions& all) {
  using enum rules::EventKind;
  switch (event.kind) {
    case footstep:
      return {"step.wav", Origin::player, 0.22, 1, 0.14};
    case wall_bump:
      return {"bump.wav", Origin::player, std::min(event.strength / 8, 1.0)};
    case landing:
      return {"step.wav", Origin::player, std::min(event.strength / 12, 1.0), 0.75};
    case fire:
      return {all.weapons[event.subject].sound, Origin::player, 0.55};
    case shot_impact:
      return {"impact.wav", Origin::world, 0.55};
    case throw_impact:
      return {"impact.wav", Origin::world, 0.55, 0.7};
    case door_opening:
      return {"door.wav", Origin::world, 0.8};
    case door_closing:
      return {"door.wav", Origin::world, 0.6, 0.82};
    case door_locked:
      return {"locked.wav", Origin::world, 0.8};
    case pickup:
      return {all.pickups[event.subject].sound, Origin::player, 0.55, 1, 0};
    case player_hurt:
      return {"hurt.wav", Origin::player, 0.8};
    case monster_alert:
      return {all.monsters[event.subject].call_sound, Origin::world, 1, 0.85};
    case monster_footstep:
      return {all.monsters[event.subject].step_sound, Origin::world, 0.6, 1, 0.12};
    case monster_wind_up:
      return {all.monsters[event.subject].call_sound, Origin::world, 0.85, 1.45};
    case monster_throw:
      return {all.monsters[event.subject].attack_sound, Origin::world};
    case monster_hurt:
      return {all.monsters[event.subject].hurt_sound, Origin::world};
    case monster_death:
      return {all.monsters[event.subject].death_sound, Origin::world};
    case shot_blocked:
      return {"clang.wav", Origin::world, 0.7};
    case monster_slam:
    case blast:
      return {all.monsters[event.subject].attack_sound, Origin::world};
    case weapon_change:
      return {"ammo.wav", Origin::player, 0.4, 0.8};
    case secret_found:
      return {"key.wav", Origin::player, 0.5, 0.6, 0};
    case exit_guarded:
    case door_waiting:
      return {"locked.wav", Origin::world, 0.8, 0.8};
    case switch_thrown:
      return {"locked.wav", Origin::world, 0.8, 1.5};
    case lift_start:
      return {"door.wav", Origin::world, 0.6, 0.6};
    case lift_stop:
      return {"bump.wav", Origin::world, 0.6, 0.7};
    case teleport:
      return {"exit.wav", Origin::world, 0.4, 1.8};
    case message:
      return {"step.wav", Origin::player, 0.2, 2};
    case exit:
      break;
  }
  return {"exit.wav", Origin::player, 0.6, 1, 0};
}

}  // namespace

Status Soundscape::hear(const rules::Event& event, const rules::Definitions& definitions, const BoxWorld& boxes,
                        const Vec3& ears) {
  const SoundCue cue = cue_for(event, definitions);
  platform::Playback playback{.gain = cue.gain, .pitch = cue.pitch * rng_.between(1 - cue.variety, 1 + cue.variety)};
  if (cue.origin == Origin::world) {
    const Vec3 way = event.position - ears;
    const double distance = glm::length(way);
    if (distance > kEarshot) return {};
    const std::optional<Hit> wall = cast_ray(boxes, ears, way);
    // A door's or an impact's sound comes from within the box that the ray meets.
    if (wall && (1 - wall->fraction) * distance > 1) playback.gain *= kThroughWall;
    playback.position = event.position;
  }
  return cue.clip.empty() ? Status() : play(cue.clip, playback);
}

Status Soundscape::play(const std::filesystem::path& file, platform::Playback playback) {
  const auto [clip, is_new] = clips_.try_emplace(file);
  if (is_new) {
    WS_TRY(clip->second, audio_->load(folder_ / file));
  }
  if (!clip->second) return {};
  playback.clip = *clip->second;
  audio_->play(playback);
  return {};
}

}  // namespace wallslide::view
