#pragma once

#include "platform/input.hpp"
#include "rules/input.hpp"
#include "settings/settings.hpp"

namespace wallslide::view {

/// Zero within `dead_zone` of a stick's middle, and from there growing evenly to a length of 1, in the same direction.
[[nodiscard]] glm::dvec2 past_dead_zone(glm::dvec2 stick, double dead_zone);

/// Turns keys, mouse and gamepad into commands. The view turns every frame, while the simulation asks once a tick.
class Controls {
 public:
  explicit Controls(double yaw = 0) : yaw_(yaw) {}

  [[nodiscard]] double yaw() const { return yaw_; }
  [[nodiscard]] double pitch() const { return pitch_; }

  void turn(double degrees) { yaw_ += degrees; }
  /// So that the click which closes a menu fires no shot.
  void ignore_until_released(core::KeyList keys) { ignored_ = std::move(keys); }
  /// Takes one frame's input.
  void feed(const platform::DeviceInput& input, const Settings& settings, double seconds);
  /// For one tick. A tap is kept until a tick has had it, even if a frame has none.
  rules::Input take_input(const Settings& settings);

 private:
  double yaw_;
  double pitch_ = 0;
  platform::DeviceInput pending_;
  core::KeyList ignored_;
};

}  // namespace wallslide::view
