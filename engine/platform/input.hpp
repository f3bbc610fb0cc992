#pragma once

#include <algorithm>
#include <filesystem>
#include <glm/vec2.hpp>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/keys.hpp"

namespace wallslide::platform {

/// What is printed on those keys whose label depends on the user's layout.
using KeyLabels = std::map<core::Key, std::string>;

/// What the user did since the last frame.
struct DeviceInput {
  std::vector<core::Key> down;       // Held now.
  std::vector<core::Key> presses;    // Went down, even if they are up again.
  glm::dvec2 mouse_move{0.0};        // Counts to the right and towards the user, while the mouse is captured.
  std::optional<glm::vec2> pointer;  // Pixels from the top left, if it moved or clicked while it was free.
  int wheel = 0;                     // Notches away from the user.
  glm::dvec2 left_stick{0.0};        // From -1 to 1, to the right and towards the user, with no dead zone.
  glm::dvec2 right_stick{0.0};
  std::vector<std::filesystem::path> dropped;
  bool thumbs = false;      // The page shows its touch controls, which act as a gamepad.
  bool lost_focus = false;  // Or the gamepad was unplugged.
  bool close = false;
  std::string news;   // To tell the user, such as that a gamepad has no mapping.
  std::string typed;  // UTF-8.

  [[nodiscard]] bool pressed(core::Key key) const { return std::ranges::count(presses, key) > 0; }
  /// A tap shorter than a frame counts as held for that frame.
  [[nodiscard]] bool held(core::Key key) const { return pressed(key) || std::ranges::count(down, key) > 0; }
  /// Or the Command key of a Mac.
  [[nodiscard]] bool holds_ctrl() const {
    return held_any({core::Key::left_ctrl, core::Key::right_ctrl, core::Key::left_super});
  }
  [[nodiscard]] bool holds_shift() const { return held_any({core::Key::left_shift, core::Key::right_shift}); }
  [[nodiscard]] bool pressed_any(const core::KeyList& keys) const {
    return std::ranges::any_of(keys, [&](core::Key key) { return pressed(key); });
  }
  [[nodiscard]] bool held_any(const core::KeyList& keys) const {
    return std::ranges::any_of(keys, [&](core::Key key) { return held(key); });
  }
};

}  // namespace wallslide::platform
