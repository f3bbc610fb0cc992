#include "view/controls.hpp"

#include <cmath>
#include <glm/geometric.hpp>

namespace wallslide::view {
namespace {

constexpr double kSteepestPitch = 89;
constexpr double kStickPitchShare = 0.6;  // Of the turning speed. Most targets are near the horizon.

/// From -1 to 1.
double axis(const platform::DeviceInput& input, const core::KeyList& more, const core::KeyList& less) {
  return (input.held_any(more) ? 1 : 0) - (input.held_any(less) ? 1 : 0);
}

/// Degrees to the right and downward.
glm::dvec2 turn_of(const platform::DeviceInput& input, const Settings& settings, double seconds) {
  const settings::InputSettings& feel = settings.input;
  glm::dvec2 mouse = input.mouse_move * feel.mouse_sensitivity;
  if (feel.invert_mouse) mouse.y = -mouse.y;
  glm::dvec2 stick = past_dead_zone(input.right_stick, feel.look_dead_zone);
  stick *= glm::length(stick) * feel.stick_speed;  // Squared, so that a small tilt aims finely.
  stick.y *= feel.invert_stick ? -kStickPitchShare : kStickPitchShare;
  const double keys = axis(input, settings.keys.turn_right, settings.keys.turn_left) * feel.turn_speed;
  return mouse + (stick + glm::dvec2(keys, 0)) * seconds;
}

}  // namespace

glm::dvec2 past_dead_zone(glm::dvec2 stick, double dead_zone) {
  const double tilt = glm::length(stick);
  if (tilt <= dead_zone) return glm::dvec2(0.0);
  return stick / tilt * std::min((tilt - dead_zone) / (1 - dead_zone), 1.0);
}

void Controls::feed(const platform::DeviceInput& input, const Settings& settings, double seconds) {
  const glm::dvec2 turn = turn_of(input, settings, seconds);
  yaw_ += turn.x;
  yaw_ -= 360 * std::floor(yaw_ / 360);
  pitch_ = std::clamp(pitch_ - turn.y, -kSteepestPitch, kSteepestPitch);
  std::erase_if(ignored_, [&](core::Key key) { return input.pressed(key) || !input.held(key); });
  pending_.down = input.down;
  for (const core::Key key : ignored_) std::erase(pending_.down, key);
  pending_.presses.insert(pending_.presses.end(), input.presses.begin(), input.presses.end());
  pending_.wheel += input.wheel;
  pending_.left_stick = past_dead_zone(input.left_stick, settings.input.move_dead_zone);
}

rules::Input Controls::take_input(const Settings& settings) {
  const settings::KeySettings& keys = settings.keys;
  const glm::dvec2 stick = pending_.left_stick;
  const rules::Input command{.forward = std::clamp(axis(pending_, keys.forward, keys.back) - stick.y, -1.0, 1.0),
                             .right = std::clamp(axis(pending_, keys.right, keys.left) + stick.x, -1.0, 1.0),
                             .yaw = yaw_,
                             .pitch = pitch_,
                             .jump = pending_.held_any(keys.jump),
                             .sprint = pending_.held_any(keys.sprint) != settings.input.always_run,
                             .fire = pending_.held_any(keys.fire),
                             .crouch = pending_.held_any(keys.crouch),
                             .next_weapon = pending_.pressed_any(keys.next_weapon) || pending_.wheel != 0};
  pending_.presses.clear();
  pending_.wheel = 0;
  return command;
}

}  // namespace wallslide::view
