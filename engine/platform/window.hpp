#pragma once

#include <deque>
#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <string>

#include "core/result.hpp"
#include "platform/gl_loader.hpp"
#include "platform/input.hpp"

struct GLFWwindow;

namespace wallslide::platform {

/// The one window, with a current OpenGL 3.3 core context. It must outlive every GL object.
class Window {
 public:
  /// `size` is in screen units, which a HiDPI display scales up.
  static Result<std::unique_ptr<Window>> open(glm::ivec2 size);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  [[nodiscard]] static GlLoader gl_loader();
  /// The size to draw at. It is 0 by 0 while the window is minimised.
  [[nodiscard]] glm::ivec2 pixels() const;
  [[nodiscard]] bool fullscreen() const;
  [[nodiscard]] KeyLabels key_labels() const;

  DeviceInput poll();
  void present();
  void set_title(const std::string& title);
  /// In screen units, up to the screen's size. It waits while the window fills the screen.
  void set_size(glm::ivec2 size);
  void set_vsync(bool on);
  void set_fullscreen(bool on);
  /// Hides the pointer and reports its movement without limit.
  void capture_mouse(bool on);

 private:
  Window() = default;
  void listen();
  void on_key(int code, int action);
  void on_button(int code, int action);
  void on_wheel(double notches);
  void end_frame();
  void on_pointer(glm::dvec2 position);
  void note_pointer();
  void poll_gamepad();

  GLFWwindow* handle_ = nullptr;
  DeviceInput input_;
  std::deque<DeviceInput> frames_;  // That came before it, and have not been asked for yet.
  double part_notch_ = 0;
  bool captured_ = false;
  bool had_gamepad_ = false;
  std::optional<glm::dvec2> pointer_;  // Forgotten whenever the system may warp the pointer, or the view would jump.
  glm::ivec2 windowed_position_{0};
  glm::ivec2 windowed_size_{0};
};

}  // namespace wallslide::platform
