#pragma once

#include <functional>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <memory>
#include <optional>
#include <string>

#include "core/result.hpp"
#include "platform/gl_loader.hpp"
#include "platform/input.hpp"

namespace wallslide::platform {

/// A level as a page hands it on, in the native format.
struct SharedLevel {
  std::string file_name;
  std::string text;
  std::string text_with_settings;  // With all the rules that the user has tuned, for a link.
  bool needs_side_files = false;
};

/// What a page's scripts may ask of the game. A desktop never asks.
struct PageQueries {
  std::function<Result<SharedLevel>()> level;
  std::function<glm::dvec4()> player;  // X, Y and Z of the feet, and the yaw.
};

/// The one window, or a page's canvas, with a current GL context. It must outlive every GL object.
class Window {
 public:
  /// `size` is in screen units, which a HiDPI display scales up. A page has its own size.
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
  /// On the monitor that has most of the window.
  void set_fullscreen(bool on);
  /// Hides the pointer and reports its movement without limit.
  void capture_mouse(bool on);
  /// The most frames a second that run() gives; 0 for no limit.
  void set_frame_cap(int cap);
  void answer(const PageQueries& queries);

  /// Calls `frame` again and again, until that gives how things ended. On a desktop this returns then, with that. A
  /// browser has a loop of its own, so there it returns at once, and `frame` must own all that it uses, this included.
  Status run(const std::function<std::optional<Status>()>& frame);

  struct Backend;

 private:
  explicit Window(std::unique_ptr<Backend> backend);

  std::unique_ptr<Backend> backend_;
};

}  // namespace wallslide::platform
