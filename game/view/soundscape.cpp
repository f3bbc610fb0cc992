#include "view/soundscape.hpp"

#include <glm/geometric.hpp>

#include "platform/folders.hpp"

namespace wallslide::view {
namespace {

constexpr double kEarshot = 40;       // Metres.
constexpr double kThroughWall = 0.5;  // Of the gain.

constexpr std::string_view kClipNames[] = {
    "step",         "bump",         "fire",          "impact",       "door",         "locked",       "health",
    "key",          "exit",         "menu",          "hurt",         "death",        "throw",        "charger_step",
    "charger_call", "charger_hurt", "charger_death", "thrower_step", "thrower_call", "thrower_hurt", "thrower_death"};

enum class Origin { player, world };

struct SoundCue {
  std::string clip;
  Origin origin = Origin::player;
  double gain = 1;
  double pitch = 1;
  double variety = 0.06;  // How far the pitch may stray, so that a repeated sound does not tire.
};

SoundCue cue_for(const rules::Event& event) {
  using enum rules::EventKind;
  const std::string monster(level::name_of(event.monster.value_or(level::MonsterKind::charger)));
  switch (event.kind) {
    case footstep:
      return {"step", Origin::player, 0.22, 1, 0.14};
    case wall_bump:
      return {"bump", Origin::player, std::min(event.strength / 8, 1.0)};
    case landing:
      return {"step", Origin::player, std::min(event.strength / 12, 1.0), 0.75};
    case fire:
      return {"fire", Origin::player, 0.55};
    case shot_impact:
      return {"impact", Origin::world, 0.55, event.monster ? 0.7 : 1};
    case door_opening:
      return {"door", Origin::world, 0.8};
    case door_closing:
      return {"door", Origin::world, 0.6, 0.82};
    case door_locked:
      return {"locked", Origin::world, 0.8};
    case pickup:
      return {event.key ? "key" : "health", Origin::player, 0.55, 1, 0};
    case player_hurt:
      return {"hurt", Origin::player, 0.8};
    case monster_alert:
      return {monster + "_call", Origin::world, 1, 0.85};
    case monster_footstep:
      return {monster + "_step", Origin::world, 0.6, 1, 0.12};
    case monster_wind_up:
      return {monster + "_call", Origin::world, 0.85, 1.45};
    case monster_throw:
      return {"throw", Origin::world};
    case monster_hurt:
      return {monster + "_hurt", Origin::world};
    case monster_death:
      return {monster + "_death", Origin::world};
    case exit:
      break;
  }
  return {"exit", Origin::player, 0.6, 1, 0};
}

}  // namespace

Result<Soundscape> Soundscape::create(std::unique_ptr<platform::Audio> audio) {
  WS_TRY(const std::filesystem::path resources, platform::resource_folder());
  Soundscape sounds;
  for (const std::string_view name : kClipNames) {
    WS_TRY(const platform::ClipId clip, audio->load(resources / "data/sounds" / (std::string(name) + ".wav")));
    sounds.clips_.emplace(name, clip);
  }
  sounds.audio_ = std::move(audio);
  return sounds;
}

void Soundscape::hear(const rules::Event& event, const BoxWorld& boxes, const Vec3& ears) {
  const SoundCue cue = cue_for(event);
  platform::Playback playback{.clip = clips_.at(cue.clip),
                              .gain = cue.gain,
                              .pitch = cue.pitch * rng_.between(1 - cue.variety, 1 + cue.variety)};
  if (cue.origin == Origin::world) {
    const Vec3 way = event.position - ears;
    const double distance = glm::length(way);
    if (distance > kEarshot) return;
    const std::optional<Hit> wall = cast_ray(boxes, ears, way);
    // A door's or an impact's sound comes from within the box that the ray meets.
    if (wall && (1 - wall->fraction) * distance > 1) playback.gain *= kThroughWall;
    playback.position = event.position;
  }
  audio_->play(playback);
}

void Soundscape::play(std::string_view name, double gain) {
  audio_->play({.clip = clips_.at(std::string(name)), .gain = gain});
}

}  // namespace wallslide::view
