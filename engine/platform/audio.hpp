#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "collision/aabb.hpp"
#include "core/result.hpp"

namespace wallslide::platform {

using ClipId = std::size_t;

/// One playing of a clip.
struct Playback {
  ClipId clip = 0;
  std::optional<Vec3> position = {};  // Nothing for a sound of the listener's own.
  double gain = 1;
  double pitch = 1;
};

inline constexpr double kFullLoudnessRange = 3;  // Metres. Past this, twice as far is half as loud.
inline constexpr int kLoopbackRate = 44100;      // Frames a second.

/// Sounds in space, through OpenAL. There may be one at a time.
class Audio {
 public:
  /// On the system's default device. It prints nothing, even if there is none.
  static Result<std::unique_ptr<Audio>> open();
  /// On a stereo device that mixes only when render() asks.
  static Result<std::unique_ptr<Audio>> open_loopback();
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;
  ~Audio();

  /// A short mono sound file.
  Result<ClipId> load(const std::filesystem::path& file);

  /// From 0 to 1.
  void set_volume(double volume);
  /// Moves the listener, also for what is already playing. Yaw 0 faces -Z and 90 faces +X.
  void listen_from(const Vec3& ears, double yaw);
  /// When every voice is busy, it takes the faintest one's, unless it is fainter still.
  void play(const Playback& playback);

  /// The next frames of a loopback device, as left and right samples in turn.
  [[nodiscard]] std::vector<float> render(int frames);

 private:
  struct Voice {
    unsigned source = 0;
    Playback playback;
  };
  struct Output;  // The device and its context, whose types differ between OpenAL's versions.
  Audio();
  Status start(const int* attributes);
  void place(const Voice& voice) const;
  [[nodiscard]] double loudness(const Playback& playback) const;

  std::unique_ptr<Output> output_;
  std::vector<unsigned> buffers_;
  std::vector<Voice> voices_;
  Vec3 ears_{0.0};
};

}  // namespace wallslide::platform
