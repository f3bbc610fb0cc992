#include "view/controls.hpp"

#include <cmath>

namespace wallslide {
namespace {

struct Binding {
  Action action;
  Key key;
};

constexpr Binding kBindings[] = {{Action::forward, Key::w},
                                 {Action::forward, Key::up},
                                 {Action::back, Key::s},
                                 {Action::back, Key::down},
                                 {Action::step_left, Key::a},
                                 {Action::step_right, Key::d},
                                 {Action::turn_left, Key::left},
                                 {Action::turn_right, Key::right},
                                 {Action::jump, Key::space},
                                 {Action::sprint, Key::left_shift},
                                 {Action::sprint, Key::right_shift},
                                 {Action::map, Key::tab},
                                 {Action::map, Key::m},
                                 {Action::pause, Key::escape},
                                 {Action::resume, Key::mouse_left},
                                 {Action::resume, Key::enter},
                                 {Action::retry, Key::r},
                                 {Action::quit, Key::q},
                                 {Action::fullscreen, Key::f11}};

constexpr double kSteepestPitch = 89;

bool active(const Input& input, Action action) {
  return std::ranges::any_of(kBindings,
                             [&](const Binding& bound) { return bound.action == action && input.held(bound.key); });
}

/// From -1 to 1.
double axis(const Input& input, Action more, Action less) {
  return (active(input, more) ? 1 : 0) - (active(input, less) ? 1 : 0);
}

}  // namespace

bool triggered(const Input& input, Action action) {
  return std::ranges::any_of(kBindings,
                             [&](const Binding& bound) { return bound.action == action && input.pressed(bound.key); });
}

void Controls::feed(const Input& input, const InputSettings& settings, double seconds) {
  const glm::dvec2 look = input.mouse_move * settings.mouse_sensitivity;
  yaw_ += look.x + axis(input, Action::turn_right, Action::turn_left) * settings.turn_speed * seconds;
  yaw_ -= 360 * std::floor(yaw_ / 360);
  pitch_ = std::clamp(pitch_ + (settings.invert_mouse ? look.y : -look.y), -kSteepestPitch, kSteepestPitch);
  keys_.down = input.down;
  keys_.presses.insert(keys_.presses.end(), input.presses.begin(), input.presses.end());
}

Command Controls::take_command() {
  const Command command{.forward = axis(keys_, Action::forward, Action::back),
                        .right = axis(keys_, Action::step_right, Action::step_left),
                        .yaw = yaw_,
                        .pitch = pitch_,
                        .jump = active(keys_, Action::jump),
                        .sprint = active(keys_, Action::sprint)};
  keys_.presses.clear();
  return command;
}

}  // namespace wallslide
