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
  space = 32,
  minus = 45,
  equal = 61,
  a = 65,
  c = 67,
  d = 68,
  f = 70,
  h = 72,
  m = 77,
  q = 81,
  r = 82,
  s = 83,
  w = 87,
  x = 88,
  left_bracket = 91,
  right_bracket = 93,
  escape = 256,
  enter = 257,
  tab = 258,
  right = 262,
  left = 263,
  down = 264,
  up = 265,
  f1 = 290,
  f3 = 292,
  f11 = 300,
  left_shift = 340,
  left_ctrl = 341,
  right_shift = 344,
  pad_a = 400,  // GLFW's gamepad buttons follow in their order, and then the triggers.
  pad_b = 401,
  pad_y = 403,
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
