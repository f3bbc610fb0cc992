#include "sounds.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <sndfile.hh>
#include <vector>

#include "core/rng.hpp"

// A sound is a sum of layers, and a layer is an oscillator or noise through a sweeping filter and an envelope.
namespace wallslide::tools {
namespace {

constexpr int kRate = 22050;
constexpr double kTurn = 2 * std::numbers::pi;

enum class Timbre { sine, saw, noise };

struct SoundLayer {
  Timbre timbre = Timbre::sine;
  double from = 440;  // Hertz at its start: a tone's pitch, or the middle of a noise's band.
  double to = 440;    // And at its end.
  double seconds = 0.2;
  double gain = 1;
  double start = 0;       // Seconds into the sound.
  double attack = 0.003;  // Seconds to full loudness.
  double flutter = 0;     // Hertz at which its loudness shakes, as in a growl or a rattle.
  double formant = 700;   // Hertz at which a saw resonates, like a throat.
};

using Recipe = std::vector<SoundLayer>;

/// A state-variable band-pass filter.
struct Resonator {
  double low = 0;
  double band = 0;

  double pass(double sample, double hertz, double damping) {
    const double rate = 2 * std::sin(kTurn / 2 * hertz / kRate);
    low += rate * band;
    band += rate * (sample - low - damping * band);
    return band;
  }
};

void mix(std::vector<double>& samples, const SoundLayer& layer, core::Rng& rng) {
  const auto first = static_cast<std::size_t>(layer.start * kRate);
  const auto count = static_cast<std::size_t>(layer.seconds * kRate);
  samples.resize(std::max(samples.size(), first + count));
  Resonator filter;
  double phase = 0;
  for (std::size_t index = 0; index < count; ++index) {
    const double time = static_cast<double>(index) / kRate;
    const double part = time / layer.seconds;
    const double hertz = layer.from * std::pow(layer.to / layer.from, part);
    const double hiss = rng.between(-1, 1);
    phase += hertz / kRate * (layer.timbre == Timbre::saw ? 1 + 0.6 * hiss : 1);
    double value = std::sin(kTurn * phase);
    if (layer.timbre == Timbre::noise) value = filter.pass(hiss, hertz, 0.9) * std::sqrt(3000 / hertz);
    if (layer.timbre == Timbre::saw) value = filter.pass(2 * std::fmod(phase, 1.0) - 1, layer.formant, 0.45);
    const double decay = std::max(time - layer.attack, 0.0) / (layer.seconds - layer.attack);
    const double envelope = std::min(time / layer.attack, 1.0) * std::pow(1 - decay, 2.5);
    samples[first + index] += layer.gain * value * envelope * (0.65 + 0.35 * std::cos(kTurn * layer.flutter * time));
  }
}

/// Bell-like notes, one after another.
Recipe chime(std::initializer_list<double> notes, double gap, double ring) {
  Recipe layers;
  double start = 0;
  for (const double note : notes) {
    layers.push_back({Timbre::sine, note, note, ring, 1, start});
    layers.push_back({Timbre::sine, 3 * note, 3 * note, ring / 3, 0.25, start});
    start += gap;
  }
  return layers;
}

std::map<std::string, Recipe> recipes() {
  using enum Timbre;
  return {
      {"step", {{sine, 110, 60, 0.09}, {noise, 900, 400, 0.08, 0.7}, {noise, 2200, 1500, 0.06, 0.25, 0.035}}},
      {"bump", {{sine, 95, 42, 0.22}, {noise, 420, 150, 0.14, 0.8}}},
      {"fire", {{sine, 1300, 140, 0.2, 0.7}, {noise, 3000, 500, 0.25}, {sine, 130, 50, 0.22}}},
      {"impact", {{noise, 2800, 900, 0.16, 1, 0, 0.002, 70}, {sine, 320, 110, 0.08, 0.6}}},
      {"door", {{noise, 170, 330, 0.75, 1, 0, 0.35, 23}, {saw, 48, 66, 0.7, 0.5, 0, 0.3}, {sine, 120, 70, 0.12}}},
      {"locked",
       {{noise, 2400, 2000, 0.05},
        {sine, 190, 150, 0.12},
        {noise, 1900, 1500, 0.06, 1, 0.13},
        {sine, 150, 110, 0.18, 1, 0.13}}},
      {"health", chime({523, 784}, 0.08, 0.35)},
      {"key", chime({880, 1109, 1319, 1760}, 0.07, 0.55)},
      {"exit", chime({392, 523, 659, 784, 1047}, 0.11, 1.0)},
      {"menu", chime({660}, 0, 0.07)},
      {"hurt", {{saw, 190, 120, 0.26, 1, 0, 0.015}, {sine, 100, 45, 0.2}, {noise, 900, 300, 0.12, 0.7}}},
      {"death", {{saw, 170, 45, 1.2, 1, 0, 0.03, 9, 500}, {sine, 80, 35, 0.5, 1, 0.45}}},
      {"throw", {{noise, 400, 2000, 0.4, 1, 0, 0.09}, {sine, 240, 620, 0.3, 0.3, 0, 0.05}}},
      {"scatter",
       {{noise, 2600, 260, 0.42, 1.4},
        {sine, 150, 38, 0.3, 1.2},
        {noise, 2200, 1700, 0.05, 0.5, 0.42},
        {noise, 1500, 1200, 0.07, 0.6, 0.56}}},
      {"ammo", {{noise, 2400, 1900, 0.05}, {noise, 1500, 1100, 0.08, 1, 0.09}, {sine, 260, 180, 0.08, 0.5, 0.09}}},
      {"clang",
       {{sine, 830, 820, 0.4, 0.7},
        {sine, 1370, 1350, 0.3, 0.6},
        {sine, 2210, 2190, 0.2, 0.4},
        {noise, 3000, 2000, 0.04}}},
      {"blast", {{noise, 1400, 70, 1.2, 1.5, 0, 0.004, 17}, {sine, 95, 26, 0.9, 1.4}}},
      {"slam", {{sine, 90, 30, 0.55, 1.5}, {noise, 700, 110, 0.45}, {sine, 610, 590, 0.25, 0.2}}},
      {"warden_step",
       {{sine, 70, 40, 0.2}, {noise, 2600, 2100, 0.1, 0.4, 0.02, 0.003, 60}, {sine, 540, 530, 0.14, 0.12}}},
      {"warden_call", {{saw, 52, 62, 0.8, 1, 0, 0.25, 8, 300}, {sine, 208, 248, 0.8, 0.2, 0, 0.3}}},
      {"warden_death", {{saw, 90, 30, 0.8, 1, 0, 0.03, 11, 320}, {noise, 2400, 900, 0.5, 0.7, 0.4, 0.003, 21}}},
      {"charger_step", {{sine, 85, 45, 0.16}, {noise, 1500, 600, 0.09, 0.7}}},
      {"charger_call", {{saw, 70, 105, 0.75, 1, 0, 0.2, 27, 520}, {noise, 900, 1500, 0.65, 0.35, 0, 0.2, 27}}},
      {"charger_hurt", {{saw, 170, 95, 0.24, 1, 0, 0.01, 35, 650}, {noise, 1300, 500, 0.1, 0.6}}},
      {"charger_death", {{saw, 140, 38, 0.95, 1, 0, 0.04, 19, 480}, {sine, 80, 36, 0.3, 1.3, 0.45}}},
      {"thrower_step", {{noise, 2600, 1500, 0.28, 0.8, 0, 0.1, 40}, {sine, 330, 300, 0.28, 0.3, 0, 0.1}}},
      {"thrower_call", {{saw, 330, 620, 0.65, 1, 0, 0.3, 13, 1700}, {sine, 495, 930, 0.65, 0.4, 0, 0.3, 13}}},
      {"thrower_hurt", {{saw, 760, 480, 0.2, 1, 0, 0.01, 45, 2000}, {noise, 2500, 1200, 0.1, 0.5}}},
      {"thrower_death", {{saw, 720, 90, 0.9, 1, 0, 0.03, 15, 1500}, {noise, 2800, 400, 0.9, 0.5, 0, 0.2}}},
  };
}

Status write_sound(const std::filesystem::path& file, const Recipe& recipe) {
  constexpr double kPeak = 0.8;
  std::vector<double> samples;
  core::Rng rng;
  for (const SoundLayer& layer : recipe) mix(samples, layer, rng);
  const double peak = std::max(std::ranges::max(samples), -std::ranges::min(samples));
  for (double& sample : samples) sample *= kPeak / peak;
  SndfileHandle sound(file.string(), SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_PCM_16, 1, kRate);
  const auto count = static_cast<sf_count_t>(samples.size());
  if (sound.write(samples.data(), count) != count) return Error{sound.strError(), file.string()};
  return {};
}

}  // namespace

Status write_sounds(const std::filesystem::path& folder) {
  for (const auto& [name, recipe] : recipes()) WS_CHECK(write_sound(folder / (name + ".wav"), recipe));
  return {};
}

}  // namespace wallslide::tools
