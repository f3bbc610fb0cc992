#include "platform/desktop/gamepads.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <array>
#include <cstdlib>
#include <utility>

#include "core/files.hpp"
#include "core/text.hpp"
#include "platform/folders.hpp"

namespace wallslide::platform {
namespace {

std::filesystem::path mappings_file() { return user_config_folder().value_or("") / "gamecontrollerdb.txt"; }

/// Some keyboards and mice pass for joysticks, but not with two sticks and this many buttons.
bool looks_like_a_gamepad(int id) {
  int axes = 0;
  int buttons = 0;
  glfwGetJoystickAxes(id, &axes);
  glfwGetJoystickButtons(id, &buttons);
  return axes >= 4 && buttons >= 8;
}

}  // namespace

std::string add_gamepad_mappings() {
  std::string news;
  const auto add = [&](const Result<std::string>& bytes, const std::string& origin) {
    const char* complaint = nullptr;
    glfwGetError(nullptr);
    if (bytes) glfwUpdateGamepadMappings(core::decode_text(*bytes).c_str());
    glfwGetError(&complaint);
    if (!bytes) news = core::describe(bytes.error());
    if (complaint != nullptr) news = fmt::format("{}: {}", origin, complaint);
  };
  if (std::error_code ignored; exists(mappings_file(), ignored))
    add(core::read_file(mappings_file()), mappings_file().string());
  if (const char* file = std::getenv("SDL_GAMECONTROLLERCONFIG_FILE")) add(core::read_file(file), file);
  if (const char* lines = std::getenv("SDL_GAMECONTROLLERCONFIG")) add(std::string(lines), "SDL_GAMECONTROLLERCONFIG");
  return news;
}

void Gamepads::poll(InputQueue& input, bool is_heeded) {
  GLFWgamepadstate state{};
  bool has_one = false;
  for (int id = GLFW_JOYSTICK_1; id <= GLFW_JOYSTICK_LAST && !has_one; ++id) {
    has_one = glfwGetGamepadState(id, &state) == GLFW_TRUE;
    const char* guid = has_one ? nullptr : glfwGetJoystickGUID(id);
    if (guid == nullptr || !looks_like_a_gamepad(id) || !told_of_.insert(guid).second) continue;
    input.open.news = fmt::format("The gamepad '{}' has no mapping. Put SDL's line for {} into {}",
                                  glfwGetJoystickName(id), guid, mappings_file().string());
  }
  if (std::exchange(had_one_, has_one) && !has_one) input.open.lost_focus = true;
  if (!has_one || !is_heeded) state = {};
  std::array<bool, kGamepadKeys> down{};
  for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; ++button) down[button] = state.buttons[button] == GLFW_PRESS;
  // A trigger rests at -1, and counts from half way.
  down[GLFW_GAMEPAD_BUTTON_LAST + 1] = state.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] > 0;
  down[GLFW_GAMEPAD_BUTTON_LAST + 2] = state.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > 0;
  input.hold_on_gamepad(down);
  input.open.left_stick = {state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]};
  input.open.right_stick = {state.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], state.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]};
}

}  // namespace wallslide::platform
