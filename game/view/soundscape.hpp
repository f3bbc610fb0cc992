#pragma once

#include <map>
#include <string>

#include "collision/box_world.hpp"
#include "core/rng.hpp"
#include "platform/audio.hpp"
#include "rules/definitions.hpp"
#include "rules/events.hpp"

namespace wallslide::view {

/// Gives each event its sound.
class Soundscape {
 public:
  /// `folder` holds the sounds that belong to no definition.
  Soundscape(std::unique_ptr<platform::Audio> audio, std::filesystem::path folder)
      : audio_(std::move(audio)), folder_(std::move(folder)) {}

  [[nodiscard]] platform::Audio& audio() { return *audio_; }

  /// What has a wall between it and the ears is quieter. A file is loaded when it is first heard; if it cannot be, that
  /// is an Error once, and silence from then on.
  Status hear(const rules::Event& event, const rules::Definitions& definitions, const BoxWorld& boxes,
              const Vec3& ears);
  /// A sound with no place, by its file's name in the folder.
  Status play(const std::filesystem::path& file, double gain) { return play(file, {.gain = gain}); }

 private:
  Status play(const std::filesystem::path& file, platform::Playback playback);

  std::unique_ptr<platform::Audio> audio_;
  std::filesystem::path folder_;
  std::map<std::filesystem::path, std::optional<platform::ClipId>> clips_;
  core::Rng rng_;
};

}  // namespace wallslide::view
