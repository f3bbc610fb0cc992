#include "platform/audio.hpp"

#include <AL/al.h>
#include <AL/alc.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <sndfile.hh>
#include <utility>

#include "core/angles.hpp"
#include "platform/sound_device.hpp"

namespace wallslide::platform {
namespace {

constexpr int kVoices = 32;
constexpr sf_count_t kMostFrames = 1 << 22;

bool is_playing(ALuint source) {
  ALint state = AL_STOPPED;
  alGetSourcei(source, AL_SOURCE_STATE, &state);
  return state == AL_PLAYING;
}

}  // namespace

Result<std::unique_ptr<Audio>> Audio::open() {
  std::unique_ptr<Audio> audio(new Audio);
  WS_CHECK(audio->start(open_default_device(), nullptr));
  return audio;
}

Status Audio::start(void* device, const int* attributes) {
  device_ = device;
  if (device == nullptr) return Error{"there is no sound device"};
  ALCcontext* const context = alcCreateContext(static_cast<ALCdevice*>(device), attributes);
  context_ = context;
  if (context == nullptr || alcMakeContextCurrent(context) == ALC_FALSE)
    return Error{"the sound device cannot be used"};
  voices_.resize(kVoices);
  for (Voice& voice : voices_) {
    alGenSources(1, &voice.source);
    alSourcef(voice.source, AL_REFERENCE_DISTANCE, static_cast<float>(kFullLoudnessRange));
  }
  return {};
}

void Audio::stop() {
  for (const Voice& voice : std::exchange(voices_, {})) alDeleteSources(1, &voice.source);
  for (Clip& clip : clips_) {
    if (clip.buffer != 0) alDeleteBuffers(1, &clip.buffer);
    clip.buffer = 0;
  }
  if (context_ != nullptr) {
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(static_cast<ALCcontext*>(std::exchange(context_, nullptr)));
  }
  if (device_ != nullptr) alcCloseDevice(static_cast<ALCdevice*>(std::exchange(device_, nullptr)));
}

Audio::~Audio() { stop(); }

void Audio::follow_device(double seconds) {
  constexpr double kSecondsBetweenTries = 1;
  since_try_ += seconds;
  if (since_try_ < kSecondsBetweenTries || (device_ != nullptr && is_connected(device_))) return;
  since_try_ = 0;
  stop();
  if (!start(open_default_device(), nullptr)) stop();
}

Result<ClipId> Audio::load(const std::filesystem::path& file) {
  SndfileHandle sound(file.string());
  if (sound.error() != 0) return Error{std::string("cannot read the sound: ") + sound.strError(), file.string()};
  if (sound.channels() != 1 || sound.frames() > kMostFrames) {
    return Error{"a sound must have one channel and at most " + std::to_string(kMostFrames) + " samples",
                 file.string()};
  }
  std::vector<short> samples(sound.frames());
  samples.resize(sound.read(samples.data(), sound.frames()));
  clips_.push_back({std::move(samples), sound.samplerate()});
  return clips_.size() - 1;
}

void Audio::set_volume(double volume) {
  if (!voices_.empty()) alListenerf(AL_GAIN, static_cast<float>(volume));
}

void Audio::listen_from(const Vec3& ears, double yaw) {
  if (voices_.empty()) return;
  const core::Heading ahead = core::heading_of(yaw);
  const ALfloat orientation[] = {static_cast<float>(ahead.x), 0, static_cast<float>(ahead.z), 0, 1, 0};
  alListenerfv(AL_ORIENTATION, orientation);
  ears_ = ears;
  for (const Voice& voice : voices_) place(voice);
}

void Audio::play(const Playback& playback) {
  if (voices_.empty()) return;
  Clip& clip = clips_.at(playback.clip);
  if (clip.buffer == 0) {
    alGenBuffers(1, &clip.buffer);
    alBufferData(clip.buffer, AL_FORMAT_MONO16, clip.samples.data(),
                 static_cast<ALsizei>(clip.samples.size() * sizeof(short)), clip.rate);
  }
  const auto claim = [&](const Voice& voice) { return is_playing(voice.source) ? loudness(voice.playback) : 0; };
  Voice& voice = *std::ranges::min_element(voices_, {}, claim);
  if (claim(voice) > loudness(playback)) return;
  voice.playback = playback;
  alSourceStop(voice.source);
  alSourcei(voice.source, AL_BUFFER, static_cast<ALint>(clip.buffer));
  alSourcef(voice.source, AL_GAIN, static_cast<float>(playback.gain));
  alSourcef(voice.source, AL_PITCH, static_cast<float>(playback.pitch));
  place(voice);
  alSourcePlay(voice.source);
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
