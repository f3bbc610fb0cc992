#pragma once

#include <deque>
#include <span>

#include "platform/input.hpp"

namespace wallslide::platform {

/// Turns a back end's events into the input of frames. While the pointer is free, each press, and each release of a
/// mouse button, ends a frame's input. So however slow the frames are, a click lands where it was made, and all is done
/// in its turn.
class InputQueue {
 public:
  /// The frame that is being filled, for events that need no more than storing.
  DeviceInput open;
  bool is_captured = false;

  void press(core::Key key);
  void release(core::Key key);
  /// A touchpad gives fractions of a notch, which add up.
  void scroll(double notches);
  /// Which of the keys from pad_a on are down; none for a gamepad that is gone.
  void hold_on_gamepad(std::span<const bool> buttons);

  [[nodiscard]] DeviceInput next();

 private:
  void end_frame();

  std::deque<DeviceInput> ended_;
  double part_notch_ = 0;
};

inline constexpr std::size_t kGamepadKeys = 17;

}  // namespace wallslide::platform
