#include "platform/window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <chrono>
#include <glm/common.hpp>
#include <string_view>
#include <thread>
#include <utility>

#include "core/text.hpp"
#include "platform/desktop/gamepads.hpp"
#include "platform/input_queue.hpp"

namespace wallslide::platform {

struct Window::Backend {
  GLFWwindow* handle = nullptr;
  InputQueue input;
  Gamepads gamepads;
  std::optional<glm::dvec2> pointer;  // Forgotten whenever the system may warp it, or the view would jump.
  bool has_keyboard = false;          // On Wayland, asking for a key's name crashes on a seat with none.
  glm::ivec2 windowed_position{0};
  glm::ivec2 windowed_size{0};
  int frame_cap = 0;
  int refresh_cap = 0;  // In place of vsync.
};

namespace {

using Backend = Window::Backend;

std::string last_failure() {
  const char* text = nullptr;
  glfwGetError(&text);
  return text != nullptr ? text : "no reason given";
}

bool is_wayland() {
#ifdef GLFW_PLATFORM_WAYLAND
  return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
  return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

Backend& owner(GLFWwindow* handle) { return *static_cast<Backend*>(glfwGetWindowUserPointer(handle)); }

/// Pixels for each of the units in which the system counts a window's size: 1 on X11, and more on a HiDPI Wayland.
double pixels_per_unit(GLFWwindow* handle) {
  int pixels = 0;
  int units = 0;
  glfwGetFramebufferSize(handle, &pixels, nullptr);
  glfwGetWindowSize(handle, &units, nullptr);
  return units > 0 && pixels > 0 ? static_cast<double>(pixels) / units : 1;
}

/// Where it was at the event in hand. Asking the system would tell where it has got to since.
void note_pointer(Backend& window) {
  glm::dvec2 position = window.pointer.value_or(glm::dvec2(0.0));
  if (!window.pointer) glfwGetCursorPos(window.handle, &position.x, &position.y);
  if (!window.input.is_captured) window.input.open.pointer = position * pixels_per_unit(window.handle);
}

void on_key(Backend& window, int code, int action) {
  if (code == GLFW_KEY_UNKNOWN) return;
  if (action == GLFW_PRESS) window.input.press(static_cast<core::Key>(code));
  if (action == GLFW_RELEASE) window.input.release(static_cast<core::Key>(code));
}

void on_pointer(Backend& window, glm::dvec2 position) {
  const std::optional<glm::dvec2> before = std::exchange(window.pointer, position);
  if (window.input.is_captured && before) window.input.open.mouse_move += position - *before;
  if (before) note_pointer(window);  // The first move may be the system's own, as it lets the pointer go.
}

// Callbacks catch taps that polling would miss.
void listen(Backend& window) {
  GLFWwindow* const handle = window.handle;
  glfwSetWindowUserPointer(handle, &window);
  glfwSetKeyCallback(handle, [](GLFWwindow* w, int key, int, int action, int) {
    owner(w).has_keyboard = true;
    on_key(owner(w), key, action);
  });
  glfwSetMouseButtonCallback(handle, [](GLFWwindow* w, int button, int action, int) {
    note_pointer(owner(w));
    on_key(owner(w), button, action);
  });
  glfwSetCharCallback(handle,
                      [](GLFWwindow* w, unsigned letter) { core::append_utf8(owner(w).input.open.typed, letter); });
  glfwSetCursorPosCallback(handle, [](GLFWwindow* w, double x, double y) { on_pointer(owner(w), {x, y}); });
  glfwSetScrollCallback(handle, [](GLFWwindow* w, double, double notches) {
    note_pointer(owner(w));
    owner(w).input.scroll(notches);
  });
  glfwSetWindowSizeCallback(handle, [](GLFWwindow* w, int, int) { owner(w).pointer.reset(); });
  glfwSetWindowFocusCallback(handle, [](GLFWwindow* w, int focused) {
    owner(w).pointer.reset();
    owner(w).input.open.lost_focus = focused == GLFW_FALSE;
  });
  glfwSetDropCallback(handle, [](GLFWwindow* w, int count, const char** paths) {
    owner(w).input.open.dropped.assign(paths, paths + count);
  });
}

/// The one that has most of the window. Wayland does not tell where a window is, so there it is the first.
GLFWmonitor* monitor_of(GLFWwindow* handle) {
  if (GLFWmonitor* filled = glfwGetWindowMonitor(handle)) return filled;
  GLFWmonitor* best = glfwGetPrimaryMonitor();
  if (is_wayland()) return best;
  glm::ivec2 corner(0);
  glm::ivec2 size(0);
  glfwGetWindowPos(handle, &corner.x, &corner.y);
  glfwGetWindowSize(handle, &size.x, &size.y);
  int count = 0;
  int most = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  for (GLFWmonitor* monitor : std::span(monitors, count)) {
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    if (mode == nullptr) continue;
    glm::ivec2 origin(0);
    glfwGetMonitorPos(monitor, &origin.x, &origin.y);
    const glm::ivec2 shared =
        glm::max(glm::min(corner + size, origin + glm::ivec2(mode->width, mode->height)) - glm::max(corner, origin), 0);
    if (shared.x * shared.y > most) std::tie(most, best) = std::pair(shared.x * shared.y, monitor);
  }
  return best;
}

const GLFWvidmode* mode_of(GLFWmonitor* monitor) { return monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr; }

void set_hints() {
  constexpr const char* kName = "wallslide";  // Of the .desktop file, by which a desktop finds the window's icon.
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, kName);
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, kName);
#ifdef GLFW_WAYLAND_APP_ID  // From GLFW 3.4.
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, kName);
#endif
}

}  // namespace

Window::Window(std::unique_ptr<Backend> backend) : backend_(std::move(backend)) {}

Result<std::unique_ptr<Window>> Window::open(glm::ivec2 size) {
  if (glfwInit() == GLFW_FALSE) {
    return Error{"there is no display to open a window on (" + last_failure() +
                 "). Start the game from a desktop or with 'ssh -X', or try 'wallslide shot' or 'wallslide sim', "
                 "which need none"};
  }
  std::unique_ptr<Window> window(new Window(std::make_unique<Backend>()));
  Backend& backend = *window->backend_;
  set_hints();
  backend.handle = glfwCreateWindow(size.x, size.y, "Wallslide", nullptr, nullptr);
  if (backend.handle == nullptr)
    return Error{"cannot open a window with OpenGL 3.3 (" + last_failure() + "). " + kGlAdvice};
  glfwMakeContextCurrent(backend.handle);
  if (glfwRawMouseMotionSupported() == GLFW_TRUE) glfwSetInputMode(backend.handle, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
  backend.has_keyboard = !is_wayland();
  backend.input.open.news = add_gamepad_mappings();
  listen(backend);
  return window;
}

Window::~Window() { glfwTerminate(); }

GlLoader Window::gl_loader() { return glfwGetProcAddress; }

KeyLabels Window::key_labels() const {
  KeyLabels labels;
  for (int code = GLFW_KEY_APOSTROPHE; code <= GLFW_KEY_WORLD_2 && backend_->has_keyboard; ++code) {
    const auto key = static_cast<core::Key>(code);
    if (const char* label = core::key_name(key).empty() ? nullptr : glfwGetKeyName(code, 0)) labels[key] = label;
  }
  return labels;
}

DeviceInput Window::poll() {
  GLFWwindow* const handle = backend_->handle;
  glfwPollEvents();
  backend_->gamepads.poll(backend_->input, glfwGetWindowAttrib(handle, GLFW_FOCUSED) == GLFW_TRUE);
  backend_->input.open.close |= glfwWindowShouldClose(handle) == GLFW_TRUE;
  glfwSetWindowShouldClose(handle, GLFW_FALSE);  // The user may think better of it.
  return backend_->input.next();
}

glm::ivec2 Window::pixels() const {
  glm::ivec2 size{0};
  if (glfwGetWindowAttrib(backend_->handle, GLFW_ICONIFIED) == GLFW_FALSE)
    glfwGetFramebufferSize(backend_->handle, &size.x, &size.y);
  return size;
}

bool Window::fullscreen() const { return glfwGetWindowMonitor(backend_->handle) != nullptr; }
void Window::present() { glfwSwapBuffers(backend_->handle); }
void Window::set_title(const std::string& title) { glfwSetWindowTitle(backend_->handle, title.c_str()); }
void Window::set_frame_cap(int cap) { backend_->frame_cap = cap; }
void Window::answer(const PageQueries& /*queries*/) {}

/// On Wayland, a swap with vsync waits for as long as the window is hidden. Nothing tears there, so a cap will do.
void Window::set_vsync(bool on) {
  constexpr int kUsualRate = 60;
  const GLFWvidmode* mode = mode_of(monitor_of(backend_->handle));
  glfwSwapInterval(on && !is_wayland() ? 1 : 0);
  backend_->refresh_cap = !on || !is_wayland()                       ? 0
                          : mode != nullptr && mode->refreshRate > 0 ? mode->refreshRate
                                                                     : kUsualRate;
}

/// GLFW scales only the size that a window opens with.
void Window::set_size(glm::ivec2 size) {
  float scale = 1;
  glfwGetWindowContentScale(backend_->handle, &scale, nullptr);
  size = glm::round(glm::dvec2(size) * (scale / pixels_per_unit(backend_->handle)));
  if (const GLFWvidmode* mode = mode_of(monitor_of(backend_->handle)))
    size = glm::min(size, {mode->width, mode->height});
  backend_->windowed_size = size;
  if (!fullscreen()) glfwSetWindowSize(backend_->handle, size.x, size.y);
}

void Window::set_fullscreen(bool on) {
  if (on == fullscreen()) return;
  Backend& window = *backend_;
  GLFWmonitor* monitor = monitor_of(window.handle);
  const GLFWvidmode* mode = mode_of(monitor);
  if (mode == nullptr) return;
  window.pointer.reset();
  if (on) {
    glfwGetWindowPos(window.handle, &window.windowed_position.x, &window.windowed_position.y);
    glfwGetWindowSize(window.handle, &window.windowed_size.x, &window.windowed_size.y);
    glfwSetWindowMonitor(window.handle, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
  } else {
    glfwSetWindowMonitor(window.handle, nullptr, window.windowed_position.x, window.windowed_position.y,
                         window.windowed_size.x, window.windowed_size.y, GLFW_DONT_CARE);
  }
}

void Window::capture_mouse(bool on) {
  if (std::exchange(backend_->input.is_captured, on) == on) return;
  backend_->pointer.reset();
  glfwSetInputMode(backend_->handle, GLFW_CURSOR, on ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
}

/// Vsync cannot be relied on to limit the rate: drivers may ignore it, and it stops while a window is hidden.
Status Window::run(const std::function<std::optional<Status>()>& frame) {
  for (;;) {
    const auto began = std::chrono::steady_clock::now();
    if (std::optional<Status> end = frame()) return *std::move(end);
    for (const int cap : {backend_->frame_cap, backend_->refresh_cap}) {
      if (cap > 0) std::this_thread::sleep_until(began + std::chrono::duration<double>(1.0 / cap));
    }
  }
}

}  // namespace wallslide::platform
