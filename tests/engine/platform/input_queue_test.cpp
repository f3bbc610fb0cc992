#include "platform/input_queue.hpp"

#include <gtest/gtest.h>

#include <array>

#include "support/modules.hpp"

namespace wallslide::test {
namespace {

TEST(InputQueue, SlowScrollingAddsUpToNotches) {
  InputQueue queue;
  int notches = 0;
  for (int frame = 0; frame < 20; ++frame) {
    queue.scroll(0.1);
    notches += queue.next().wheel;
  }
  EXPECT_EQ(notches, 2);
}

TEST(InputQueue, ADragWithinOneFrameBeginsWhereItWasPressed) {
  InputQueue queue;
  queue.open.pointer = glm::vec2(1, 1);
  queue.press(Key::mouse_left);
  queue.open.pointer = glm::vec2(9, 9);
  queue.release(Key::mouse_left);
  const DeviceInput press = queue.next();
  const DeviceInput release = queue.next();
  EXPECT_TRUE(press.pressed(Key::mouse_left) && press.pointer == glm::vec2(1, 1));
  EXPECT_TRUE(!release.held(Key::mouse_left) && release.pointer == glm::vec2(9, 9));
}

TEST(InputQueue, InPlayNothingWaitsForALaterFrame) {
  InputQueue queue;
  queue.is_captured = true;
  queue.press(Key::w);
  queue.hold_on_gamepad(std::array{true});
  queue.hold_on_gamepad(std::array{true});
  EXPECT_EQ(queue.next().presses, (KeyList{Key::w, Key::pad_a}));
  queue.hold_on_gamepad({});
  EXPECT_EQ(queue.next().down, KeyList{Key::w});
}

}  // namespace
}  // namespace wallslide::test
