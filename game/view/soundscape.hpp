#pragma once

#include <map>
#include <string>

#include "collision/box_world.hpp"
#include "core/rng.hpp"
#include "platform/audio.hpp"
#include "rules/events.hpp"

namespace wallslide::view {

/// Gives each event its sound.
class Soundscape {
 public:
  /// Loads the game's sounds into `audio`.
  static Result<Soundscape> create(std::unique_ptr<platform::Audio> audio);

  [[nodiscard]] platform::Audio& audio() { return *audio_; }

  /// What has a wall between it and the ears is quieter.
  void hear(const rules::Event& event, const BoxWorld& boxes, const Vec3& ears);
  /// A sound with no place, by its file's name without the ending.
  void play(std::string_view name, double gain);

 private:
  Soundscape() = default;

  std::unique_ptr<platform::Audio> audio_;
  std::map<std::string, platform::ClipId, std::less<>> clips_;
  core::Rng rng_;
};

}  // namespace wallslide::view
