#pragma once

#include "render/renderer.hpp"
#include "rules/run.hpp"
#include "view/model_set.hpp"

namespace wallslide::view {

/// The weapon in the player's hand, with its sway, recoil and flash.
void add_weapon(render::Scene& scene, const rules::Run& run, const settings::VideoSettings& video, render::ModelId id,
                const render::GpuModel& model);

/// The shots in flight, the player's and the throwers'.
void add_shots(render::Scene& scene, const rules::Run& run);

/// The sparks of recent impacts. They are no part of the game's state.
class Sparks {
 public:
  void note(const rules::Event& event, const rules::Definitions& definitions, double time);
  void add_to(render::Scene& scene) const;

 private:
  struct Burst {
    Vec3 position{0.0};
    double time = 0;
    render::Rgb colour{1.0F};
    double size = 1;
    double seconds = 0.35;
  };
  std::vector<Burst> bursts_;
};

}  // namespace wallslide::view
