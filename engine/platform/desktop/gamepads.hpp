#pragma once

#include <set>
#include <string>

#include "platform/input_queue.hpp"

// Gamepads, through GLFW, which must have been started.
namespace wallslide::platform {

/// Adds SDL's mappings to GLFW's own, which lack recent pads: those of gamecontrollerdb.txt in the user's config
/// folder, of the file that SDL_GAMECONTROLLERCONFIG_FILE names, and of SDL_GAMECONTROLLERCONFIG. Returns what to tell.
[[nodiscard]] std::string add_gamepad_mappings();

class Gamepads {
 public:
  /// The first that has a mapping counts, but only while `is_heeded`. One that has none is told of, once.
  void poll(InputQueue& input, bool is_heeded);

 private:
  bool had_one_ = false;
  std::set<std::string> told_of_;  // By GUID.
};

}  // namespace wallslide::platform
