#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wallslide::core {

/// A key, named after its place on a US keyboard, or a button of the mouse or a gamepad. Up to the gamepad's, the
/// values are GLFW's. Those that only the config names are in keys.cpp.
enum class Key {
  mouse_left = 0,
  mouse_right = 1,
  mouse_middle = 2,
  space = 32,
  minus = 45,
  digit_1 = 49,  // The digits up to 9 follow.
  equal = 61,
  a = 65,
  c = 67,
  d = 68,
  e = 69,
  f = 70,
  g = 71,
  h = 72,
  m = 77,
  q = 81,
  r = 82,
  s = 83,
  w = 87,
  x = 88,
  y = 89,
  z = 90,
  left_bracket = 91,
  right_bracket = 93,
  escape = 256,
  enter = 257,
  tab = 258,
  backspace = 259,
  del = 261,
  right = 262,
  left = 263,
  down = 264,
  up = 265,
  page_up = 266,
  page_down = 267,
  home = 268,
  end = 269,
  f1 = 290,
  f2 = 291,
  f3 = 292,
  f5 = 294,
  f11 = 300,
  left_shift = 340,
  left_ctrl = 341,
  left_super = 343,
  right_shift = 344,
  right_ctrl = 345,
  pad_a = 400,  // GLFW's gamepad buttons follow in their order, and then the triggers.
  pad_b = 401,
  pad_y = 403,
  pad_rb = 405,
  pad_back = 406,
  pad_start = 407,
  pad_up = 411,
  pad_right = 412,
  pad_down = 413,
  pad_left = 414,
  pad_lt = 415,
  pad_rt = 416,
};

using KeyList = std::vector<Key>;

[[nodiscard]] constexpr bool on_gamepad(Key key) { return key >= Key::pad_a; }

/// Every name that a config may use, such as "w", "left_shift" and "pad_a".
[[nodiscard]] std::vector<std::string_view> key_names();
/// Empty for a key that has none.
[[nodiscard]] std::string_view key_name(Key key);
[[nodiscard]] std::optional<Key> key_named(std::string_view name);

}  // namespace wallslide::core
