#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "platform/input.hpp"
#include "view/palette.hpp"

namespace wallslide::view {

struct MenuItem {
  std::string label;
  std::function<void()> choose = {};
  std::string value = {};                // Shown at the right.
  std::function<void(int)> adjust = {};  // Takes -1 for left and 1 for right.
};

/// One page. It is made afresh whenever it is needed, so it never shows a stale value.
struct Menu {
  std::string title;
  std::string line = {};  // Under the title.
  std::vector<MenuItem> items = {};
  std::string footer = {};
  Colour colour = palette::kText;
  bool is_title_page = false;
  std::size_t selected = 0;
  std::vector<std::string> notes = {};  // Lines between the title and the rows.
};

/// What the user asks of a menu in one frame.
struct MenuInput {
  glm::ivec2 step{0};  // To the right and downward.
  bool confirm = false;
  bool back = false;
  bool click = false;
  std::optional<Pixel> pointer = {};
};

/// Reads keys, mouse and gamepad alike. A direction that is held repeats.
class MenuReader {
 public:
  MenuInput read(const platform::DeviceInput& input, double seconds);
  /// What is held now does nothing until it is let go.
  void wait_for_release();

 private:
  glm::ivec2 held_{0};
  double until_repeat_ = 0;  // Seconds.
};

/// Moves the selection, and returns what is to be done, if anything. `size` is the frame's, in pixels.
[[nodiscard]] std::function<void()> operate(Menu& menu, const MenuInput& input, Pixel size);

/// The box round the rows that are shown.
[[nodiscard]] Rect menu_rows(const Menu& menu, Pixel size);

/// Room for messages: to the left of the rows if that is `width` pixels wide, and else above them.
[[nodiscard]] Rect room_beside(const Menu& menu, Pixel size, float width);

void draw_menu(Overlay& overlay, const Menu& menu);

}  // namespace wallslide::view
