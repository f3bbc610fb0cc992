// What a desktop has and a browser lacks.
#define AL_ALEXT_PROTOTYPES
#include <AL/alc.h>
#include <AL/alext.h>
#include <fcntl.h>
#include <unistd.h>

#include "platform/audio.hpp"
#include "platform/folders.hpp"
#include "platform/sound_device.hpp"

namespace wallslide::platform {

Result<std::filesystem::path> program_folder() {
  std::error_code code;
  const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", code);
  if (code) return Error{"cannot find the running program: " + code.message()};
  return program.parent_path();
}

/// With no sound card, ALSA writes nine lines to standard error, and OpenAL has no switch for that.
void* open_default_device() {
  const int kept = dup(STDERR_FILENO);
  const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
  if (kept >= 0 && nowhere >= 0) dup2(nowhere, STDERR_FILENO);
  ALCdevice* device = alcOpenDevice(nullptr);
  if (kept >= 0) {
    dup2(kept, STDERR_FILENO);
    close(kept);
  }
  if (nowhere >= 0) close(nowhere);
  return device;
}

bool is_connected(void* device) {
  ALCint connected = ALC_TRUE;
  alcGetIntegerv(static_cast<ALCdevice*>(device), ALC_CONNECTED, 1, &connected);
  return connected != ALC_FALSE;
}

Result<std::unique_ptr<Audio>> Audio::open_loopback() {
  constexpr ALCint kFormat[] = {
      ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT, ALC_FREQUENCY, kLoopbackRate, 0};
  std::unique_ptr<Audio> audio(new Audio);
  WS_CHECK(audio->start(alcLoopbackOpenDeviceSOFT(nullptr), kFormat));
  return audio;
}

std::vector<float> Audio::render(int frames) {
  std::vector<float> samples(2 * static_cast<std::size_t>(frames));
  alcRenderSamplesSOFT(static_cast<ALCdevice*>(device_), samples.data(), frames);
  return samples;
}

}  // namespace wallslide::platform
