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
  /// On a stereo device that mixes only when render() asks. A browser has none.
  static Result<std::unique_ptr<Audio>> open_loopback();
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;
  ~Audio();

  /// A short mono sound file.
  Result<ClipId> load(const std::filesystem::path& file);

  /// Once a frame. When its device has gone, as headphones do, it moves to the default one as soon as there is one.
  void follow_device(double seconds);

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
  struct Clip {
    std::vector<short> samples;
    int rate = 0;
    unsigned buffer = 0;  // 0 until the device in use has played it.
  };
  Audio() = default;
  Status start(void* device, const int* attributes);
  void stop();
  void place(const Voice& voice) const;
  [[nodiscard]] double loudness(const Playback& playback) const;

  void* device_ = nullptr;  // The types of these two differ between OpenAL's versions.
  void* context_ = nullptr;
  double since_try_ = 0;  // Seconds.
  std::vector<Clip> clips_;
  std::vector<Voice> voices_;  // None while there is no device.
  Vec3 ears_{0.0};
};

}  // namespace wallslide::platform
