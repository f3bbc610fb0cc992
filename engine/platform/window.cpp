#include "platform/window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <utility>

#include "core/text.hpp"

namespace wallslide::platform {
namespace {

std::string last_failure() {
  const char* text = nullptr;
  glfwGetError(&text);
  return text != nullptr ? text : "no reason given";
}

/// The first that is plugged in.
std::optional<GLFWgamepadstate> gamepad_state() {
  GLFWgamepadstate state;
  for (int id = GLFW_JOYSTICK_1; id <= GLFW_JOYSTICK_LAST; ++id) {
    if (glfwGetGamepadState(id, &state) == GLFW_TRUE) return state;
  }
  return std::nullopt;
}

Window& owner(GLFWwindow* handle) { return *static_cast<Window*>(glfwGetWindowUserPointer(handle)); }

}  // namespace

Result<std::unique_ptr<Window>> Window::open(glm::ivec2 size) {
  if (glfwInit() == GLFW_FALSE) {
    return Error{"there is no display to open a window on (" + last_failure() +
                 "). Start the game from a desktop or with 'ssh -X', or try 'wallslide shot' or 'wallslide sim', "
                 "which need none"};
  }
  std::unique_ptr<Window> window(new Window);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  window->handle_ = glfwCreateWindow(size.x, size.y, "Wallslide", nullptr, nullptr);
  if (window->handle_ == nullptr) {
    return Error{"cannot open a window with OpenGL 3.3 (" + last_failure() + "). " + kGlAdvice};
  }
  glfwMakeContextCurrent(window->handle_);
  if (glfwRawMouseMotionSupported() == GLFW_TRUE) glfwSetInputMode(window->handle_, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
  window->listen();
  return window;
}

Window::~Window() { glfwTerminate(); }

GlLoader Window::gl_loader() { return glfwGetProcAddress; }

// Callbacks catch taps that polling would miss.
void Window::listen() {
  glfwSetWindowUserPointer(handle_, this);
  glfwSetKeyCallback(handle_, [](GLFWwindow* w, int key, int, int action, int) { owner(w).on_button(key, action); });
  glfwSetMouseButtonCallback(handle_,
                             [](GLFWwindow* w, int button, int action, int) { owner(w).on_button(button, action); });
  glfwSetCharCallback(handle_,
                      [](GLFWwindow* w, unsigned letter) { core::append_utf8(owner(w).input_.typed, letter); });
  glfwSetCursorPosCallback(handle_, [](GLFWwindow* w, double x, double y) { owner(w).on_pointer({x, y}); });
  glfwSetScrollCallback(handle_, [](GLFWwindow* w, double, double notches) { owner(w).on_wheel(notches); });
  glfwSetWindowSizeCallback(handle_, [](GLFWwindow* w, int, int) { owner(w).pointer_.reset(); });
  glfwSetWindowFocusCallback(handle_, [](GLFWwindow* w, int focused) {
    owner(w).pointer_.reset();
    owner(w).input_.lost_focus = focused == GLFW_FALSE;
  });
  glfwSetDropCallback(handle_, [](GLFWwindow* w, int count, const char** paths) {
    owner(w).input_.dropped.assign(paths, paths + count);
  });
}

void Window::on_key(int code, int action) {
  if (code == GLFW_KEY_UNKNOWN || action == GLFW_REPEAT) return;
  const auto key = static_cast<core::Key>(code);
  std::erase(input_.down, key);
  if (action != GLFW_PRESS) return;
  input_.down.push_back(key);
  input_.presses.push_back(key);
}

/// While the pointer is free, each press, and each release of a button, ends a frame's input. So however slow the
/// frames are, a click lands where it was made, and all is done in its turn.
void Window::on_button(int code, int action) {
  const bool is_mouse = code >= 0 && code <= GLFW_MOUSE_BUTTON_LAST;
  on_key(code, action);
  if (is_mouse) note_pointer();
  if (!captured_ && (is_mouse || action == GLFW_PRESS)) end_frame();
}

void Window::end_frame() { frames_.push_back(std::exchange(input_, DeviceInput{.down = input_.down})); }

/// A touchpad gives fractions of a notch, which add up.
void Window::on_wheel(double notches) {
  part_notch_ = part_notch_ * notches < 0 ? notches : part_notch_ + notches;
  const int whole = static_cast<int>(part_notch_);
  part_notch_ -= whole;
  input_.wheel += whole;
  note_pointer();
}

void Window::on_pointer(glm::dvec2 position) {
  const std::optional<glm::dvec2> before = std::exchange(pointer_, position);
  if (captured_ && before) input_.mouse_move += position - *before;
  if (before) note_pointer();  // The first move may be the system's own, as it lets the pointer go.
}

/// Where it was at the event in hand. Asking the system would tell where it has got to since.
void Window::note_pointer() {
  glm::dvec2 position = pointer_.value_or(glm::dvec2(0.0));
  glm::ivec2 units{0};
  if (!pointer_) glfwGetCursorPos(handle_, &position.x, &position.y);
  glfwGetWindowSize(handle_, &units.x, &units.y);
  if (!captured_ && units.x > 0) input_.pointer = position * (static_cast<double>(pixels().x) / units.x);
}

void Window::poll_gamepad() {
  const std::optional<GLFWgamepadstate> pad = gamepad_state();
  if (std::exchange(had_gamepad_, pad.has_value()) && !pad) input_.lost_focus = true;
  const bool heeded = pad && glfwGetWindowAttrib(handle_, GLFW_FOCUSED) == GLFW_TRUE;
  const GLFWgamepadstate state = heeded ? *pad : GLFWgamepadstate{};
  const auto set = [&](core::Key key, int offset, bool down) {
    const int code = static_cast<int>(key) + offset;
    const bool was_down = std::ranges::count(input_.down, static_cast<core::Key>(code)) > 0;
    if (down != was_down) on_key(code, down ? GLFW_PRESS : GLFW_RELEASE);
  };
  for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; ++button) {
    set(core::Key::pad_a, button, state.buttons[button] == GLFW_PRESS);
  }
  // A trigger rests at -1, and counts from half way.
  set(core::Key::pad_lt, 0, state.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] > 0);
  set(core::Key::pad_rt, 0, state.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > 0);
  input_.left_stick = {state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]};
  input_.right_stick = {state.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], state.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]};
}

KeyLabels Window::key_labels() const {
  KeyLabels labels;
  for (int code = GLFW_KEY_APOSTROPHE; code <= GLFW_KEY_WORLD_2; ++code) {
    const auto key = static_cast<core::Key>(code);
    if (const char* label = core::key_name(key).empty() ? nullptr : glfwGetKeyName(code, 0)) labels[key] = label;
  }
  return labels;
}

DeviceInput Window::poll() {
  glfwPollEvents();
  poll_gamepad();
  input_.close |= glfwWindowShouldClose(handle_) == GLFW_TRUE;
  glfwSetWindowShouldClose(handle_, GLFW_FALSE);  // The user may think better of it.
  if (frames_.empty()) end_frame();
  DeviceInput next = std::move(frames_.front());
  frames_.pop_front();
  return next;
}

glm::ivec2 Window::pixels() const {
  glm::ivec2 size{0};
  if (glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_FALSE) glfwGetFramebufferSize(handle_, &size.x, &size.y);
  return size;
}

bool Window::fullscreen() const { return glfwGetWindowMonitor(handle_) != nullptr; }
void Window::present() { glfwSwapBuffers(handle_); }
void Window::set_title(const std::string& title) { glfwSetWindowTitle(handle_, title.c_str()); }
void Window::set_vsync(bool on) { glfwSwapInterval(on ? 1 : 0); }

void Window::set_size(glm::ivec2 size) {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr)
    size = {std::min(size.x, mode->width), std::min(size.y, mode->height)};
  windowed_size_ = size;
  if (!fullscreen()) glfwSetWindowSize(handle_, size.x, size.y);
}

void Window::set_fullscreen(bool on) {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
  if (on == fullscreen() || mode == nullptr) return;
  pointer_.reset();
  if (on) {
    glfwGetWindowPos(handle_, &windowed_position_.x, &windowed_position_.y);
    glfwGetWindowSize(handle_, &windowed_size_.x, &windowed_size_.y);
    glfwSetWindowMonitor(handle_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
  } else {
    glfwSetWindowMonitor(handle_, nullptr, windowed_position_.x, windowed_position_.y, windowed_size_.x,
                         windowed_size_.y, GLFW_DONT_CARE);
  }
}

void Window::capture_mouse(bool on) {
  if (on == captured_) return;
  captured_ = on;
  pointer_.reset();
  glfwSetInputMode(handle_, GLFW_CURSOR, on ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
}

}  // namespace wallslide::platform
