#pragma once

#include "render/renderer.hpp"
#include "sim/run.hpp"
#include "view/cast.hpp"

namespace wallslide {

/// The weapon in the player's hand, with its sway, recoil and flash.
void add_weapon(Scene& scene, const Run& run, const VideoSettings& video, ModelId id, const GpuModel& model);

/// The shots in flight, the player's and the throwers'.
void add_shots(Scene& scene, const Run& run);

/// The sparks of recent impacts. They are no part of the game's state.
class Sparks {
 public:
  void note(const Happening& happening, double time);
  void add_to(Scene& scene) const;

 private:
  struct Burst {
    Vec3 position{0.0};
    double time = 0;
    Rgb colour{1.0F};
    double size = 1;
  };
  std::vector<Burst> bursts_;
};

}  // namespace wallslide
