#pragma once

#include <algorithm>
#include <filesystem>
#include <glm/vec2.hpp>
#include <vector>

namespace wallslide {

/// A key, named after its place on a US keyboard, or a mouse button. The values are GLFW's, so keys that have no name
/// here are reported too.
enum class Key {
  mouse_left = 0,
  space = 32,
  a = 65,
  d = 68,
  m = 77,
  q = 81,
  r = 82,
  s = 83,
  w = 87,
  escape = 256,
  enter = 257,
  tab = 258,
  right = 262,
  left = 263,
  down = 264,
  up = 265,
  f11 = 300,
  left_shift = 340,
  right_shift = 344,
};

/// What the user did since the last frame.
struct Input {
  std::vector<Key> down;       // Held now.
  std::vector<Key> presses;    // Went down, even if they are up again.
  glm::dvec2 mouse_move{0.0};  // Counts to the right and towards the user, while the mouse is captured.
  std::vector<std::filesystem::path> dropped;
  bool lost_focus = false;
  bool close = false;

  [[nodiscard]] bool pressed(Key key) const { return std::ranges::count(presses, key) > 0; }
  /// A tap shorter than a frame counts as held for that frame.
  [[nodiscard]] bool held(Key key) const { return pressed(key) || std::ranges::count(down, key) > 0; }
};

}  // namespace wallslide
