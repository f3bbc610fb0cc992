#include "platform/input_queue.hpp"

#include <utility>

namespace wallslide::platform {

void InputQueue::press(core::Key key) {
  std::erase(open.down, key);
  open.down.push_back(key);
  open.presses.push_back(key);
  if (!is_captured && !core::on_gamepad(key)) end_frame();
}

void InputQueue::release(core::Key key) {
  const bool was_down = std::erase(open.down, key) > 0;
  if (was_down && !is_captured && key < core::Key::space) end_frame();
}

void InputQueue::scroll(double notches) {
  part_notch_ = part_notch_ * notches < 0 ? notches : part_notch_ + notches;
  const int whole = static_cast<int>(part_notch_ * (1 + 1e-9));  // Ten tenths make a notch.
  part_notch_ -= whole;
  open.wheel += whole;
}

void InputQueue::hold_on_gamepad(std::span<const bool> buttons) {
  for (std::size_t index = 0; index < kGamepadKeys; ++index) {
    const auto key = static_cast<core::Key>(static_cast<std::size_t>(core::Key::pad_a) + index);
    if (index >= buttons.size() || !buttons[index]) {
      release(key);
    } else if (std::ranges::count(open.down, key) == 0) {
      press(key);
    }
  }
}

void InputQueue::end_frame() { ended_.push_back(std::exchange(open, DeviceInput{.down = open.down})); }

DeviceInput InputQueue::next() {
  if (ended_.empty()) end_frame();
  DeviceInput input = std::move(ended_.front());
  ended_.pop_front();
  return input;
}

}  // namespace wallslide::platform
