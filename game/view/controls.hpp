#pragma once

#include <vector>

#include "platform/input.hpp"
#include "settings/settings.hpp"
#include "sim/command.hpp"

namespace wallslide {

enum class Action {
  forward,
  back,
  step_left,
  step_right,
  turn_left,
  turn_right,
  jump,
  sprint,
  map,
  pause,
  resume,
  retry,
  quit,
  fullscreen
};

/// Whether a key for the action went down since the last frame.
[[nodiscard]] bool triggered(const Input& input, Action action);

/// Turns keys and mouse into commands. The view turns every frame, while the simulation asks once a tick.
class Controls {
 public:
  explicit Controls(double yaw = 0) : yaw_(yaw) {}

  [[nodiscard]] double yaw() const { return yaw_; }
  [[nodiscard]] double pitch() const { return pitch_; }

  /// Takes one frame's input.
  void feed(const Input& input, const InputSettings& settings, double seconds);
  /// For one tick. A tap is kept until a tick has had it, even if a frame has none.
  Command take_command();

 private:
  double yaw_;
  double pitch_ = 0;
  Input keys_;
};

}  // namespace wallslide
