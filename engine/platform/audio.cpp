#include "platform/audio.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <fcntl.h>
#include <unistd.h>

#include <cmath>
#include <glm/geometric.hpp>
#include <sndfile.hh>

#include "core/angles.hpp"

namespace wallslide::platform {
namespace {

constexpr int kVoices = 32;
constexpr sf_count_t kMostFrames = 1 << 22;

/// With no sound card, ALSA writes nine lines to standard error, and OpenAL has no switch for that.
ALCdevice* open_quietly() {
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

bool is_playing(ALuint source) {
  ALint state = AL_STOPPED;
  alGetSourcei(source, AL_SOURCE_STATE, &state);
  return state == AL_PLAYING;
}

}  // namespace

struct Audio::Output {
  ALCdevice* device = nullptr;
  ALCcontext* context = nullptr;
};

Audio::Audio() : output_(std::make_unique<Output>()) {}

Result<std::unique_ptr<Audio>> Audio::open() {
  std::unique_ptr<Audio> audio(new Audio);
  audio->output_->device = open_quietly();
  WS_CHECK(audio->start(nullptr));
  return audio;
}

Result<std::unique_ptr<Audio>> Audio::open_loopback() {
  constexpr ALCint kFormat[] = {
      ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT, ALC_FREQUENCY, kLoopbackRate, 0};
  std::unique_ptr<Audio> audio(new Audio);
  audio->output_->device = alcLoopbackOpenDeviceSOFT(nullptr);
  WS_CHECK(audio->start(kFormat));
  return audio;
}

Status Audio::start(const int* attributes) {
  if (output_->device == nullptr) return Error{"there is no sound device"};
  output_->context = alcCreateContext(output_->device, attributes);
  if (output_->context == nullptr || alcMakeContextCurrent(output_->context) == ALC_FALSE) {
    return Error{"the sound device cannot be used"};
  }
  voices_.resize(kVoices);
  for (Voice& voice : voices_) {
    alGenSources(1, &voice.source);
    alSourcef(voice.source, AL_REFERENCE_DISTANCE, static_cast<float>(kFullLoudnessRange));
  }
  return {};
}

Audio::~Audio() {
  for (const Voice& voice : voices_) alDeleteSources(1, &voice.source);
  for (const ALuint buffer : buffers_) alDeleteBuffers(1, &buffer);
  if (output_->context != nullptr) {
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(output_->context);
  }
  if (output_->device != nullptr) alcCloseDevice(output_->device);
}

Result<ClipId> Audio::load(const std::filesystem::path& file) {
  SndfileHandle sound(file.string());
  if (sound.error() != 0) return Error{std::string("cannot read the sound: ") + sound.strError(), file.string()};
  if (sound.channels() != 1 || sound.frames() > kMostFrames) {
    return Error{"a sound must have one channel and at most " + std::to_string(kMostFrames) + " samples",
                 file.string()};
  }
  std::vector<short> samples(sound.frames());
  const auto bytes = static_cast<ALsizei>(sound.read(samples.data(), sound.frames()) * sizeof(short));
  alGenBuffers(1, &buffers_.emplace_back());
  alBufferData(buffers_.back(), AL_FORMAT_MONO16, samples.data(), bytes, sound.samplerate());
  return buffers_.size() - 1;
}

void Audio::set_volume(double volume) { alListenerf(AL_GAIN, static_cast<float>(volume)); }

void Audio::listen_from(const Vec3& ears, double yaw) {
  const core::Heading ahead = core::heading_of(yaw);
  const ALfloat orientation[] = {static_cast<float>(ahead.x), 0, static_cast<float>(ahead.z), 0, 1, 0};
  alListenerfv(AL_ORIENTATION, orientation);
  ears_ = ears;
  for (const Voice& voice : voices_) place(voice);
}

void Audio::play(const Playback& playback) {
  const auto claim = [&](const Voice& voice) { return is_playing(voice.source) ? loudness(voice.playback) : 0; };
  Voice& voice = *std::ranges::min_element(voices_, {}, claim);
  if (claim(voice) > loudness(playback)) return;
  voice.playback = playback;
  alSourceStop(voice.source);
  alSourcei(voice.source, AL_BUFFER, static_cast<ALint>(buffers_.at(playback.clip)));
  alSourcef(voice.source, AL_GAIN, static_cast<float>(playback.gain));
  alSourcef(voice.source, AL_PITCH, static_cast<float>(playback.pitch));
  place(voice);
  alSourcePlay(voice.source);
}

std::vector<float> Audio::render(int frames) {
  std::vector<float> samples(2 * static_cast<std::size_t>(frames));
  alcRenderSamplesSOFT(output_->device, samples.data(), frames);
  return samples;
}

/// OpenAL's listener stays at the origin, so that floats suffice however far out the game is.
void Audio::place(const Voice& voice) const {
  const glm::vec3 offset = voice.playback.position.value_or(ears_) - ears_;
  alSource3f(voice.source, AL_POSITION, offset.x, offset.y, offset.z);
}

double Audio::loudness(const Playback& playback) const {
  return playback.gain / std::max(glm::distance(playback.position.value_or(ears_), ears_), kFullLoudnessRange);
}

}  // namespace wallslide::platform
